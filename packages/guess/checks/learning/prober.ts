import { type Dice, type Program, type Transcript, textsOf } from "@funfair/engine";

/** What a program made of some lines. */
export interface Reply {
  transcript: Transcript;
  /** What it printed before each line, and after the last that it read. */
  texts: string[];
  /** What it printed after the last line; empty if it ended before reading that. */
  text: string;
  /** Whether it read every line and wants another. */
  waiting: boolean;
  /** Whether it read every line and then ended in good order. */
  finished: boolean;
}

/** For this many draws a random strategy picks the middle number, and so can be compared with itself. */
const MIDDLING_DRAWS = 200;

const SPARE_STEPS = 10_000;

/** No introduction draws or sleeps this often before it reads: that is an endless animation. */
const BEFORE_READING = { drawCalls: 20_000, sleeps: 20_000 };

/** Types fixed lines at a program to see what they do. The same lines are only tried once. */
export class Prober {
  private readonly replies = new Map<string, Reply>();
  /** Runaways, by their dice and the lines that they read. No further line can change one. */
  private readonly runaways = new Map<string, Transcript>();
  /** Whether the program has been seen to draw a random number. */
  random = false;
  /** The most steps that it has been seen to need. */
  private longest = 0;

  constructor(
    readonly program: Program,
    private readonly middlingDraws = MIDDLING_DRAWS,
  ) {}

  /** The dice under which this program is most predictable. */
  steadyDice(seed: number): Dice {
    const load = { toward: 0.5, strength: 1, draws: this.middlingDraws };
    return this.random ? { seed, load } : { seed };
  }

  /** Types lines that the program ought to understand. */
  type(lines: readonly string[], seed = 1): Promise<Reply> {
    return this.run(lines, () => this.steadyDice(seed), undefined);
  }

  /** Types lines that it may not understand. Many programs loop on those, so it is not waited for. */
  venture(lines: readonly string[], dice?: Dice): Promise<Reply> {
    return this.run(lines, () => dice ?? this.steadyDice(1), SPARE_STEPS + 4 * this.longest);
  }

  private async run(
    lines: readonly string[],
    diceNow: () => Dice,
    steps: number | undefined,
  ): Promise<Reply> {
    const dice = diceNow();
    const key = JSON.stringify([lines, dice]);
    const known = this.replies.get(key);
    if (known) return known;
    let transcript = await this.transcriptOf(lines, dice, steps);
    if (!this.random && transcript.events.some(({ kind }) => kind === "draws")) {
      this.random = true;
      return this.run(lines, diceNow, steps);
    }
    if (dice.load && !steps && transcript.ending.kind === "limit") {
      // Only under fair dice is a slow program told from an endless one.
      transcript = await this.transcriptOf(lines, { seed: dice.seed });
    }
    const texts = textsOf(transcript);
    const { kind } = transcript.ending;
    if (kind !== "limit") this.longest = Math.max(this.longest, transcript.steps);
    const text = texts[lines.length];
    const finished = text !== undefined && kind === "finished";
    const reply = { transcript, texts, text: text ?? "", waiting: kind === "waiting", finished };
    this.replies.set(key, reply);
    return reply;
  }

  private async transcriptOf(
    lines: readonly string[],
    dice: Dice,
    steps?: number,
  ): Promise<Transcript> {
    const keyOf = (read: number): string => JSON.stringify([lines.slice(0, read), dice]);
    for (let read = 0; read <= lines.length; read++) {
      const known = this.runaways.get(keyOf(read));
      if (known) return known;
    }
    const stopAfter = lines.length === 0 ? BEFORE_READING : undefined;
    const transcript = await this.program.run({ lines, dice, steps, stopAfter });
    if (transcript.ending.kind === "limit" && !steps) {
      this.runaways.set(keyOf(textsOf(transcript).length - 1), transcript);
    }
    return transcript;
  }
}
