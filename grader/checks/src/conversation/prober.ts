import type { Dice, Program, Transcript } from "@funfair/engine";
import { drawsIn, typedIn } from "../text/events";
import { type Attempt, attempt, type Exploration, explore, type Goal } from "./explore";

/** For this many draws a random program gets the middle number, and so can be compared with itself. */
const MIDDLING_DRAWS = 200;

/** A line that the program may not understand gets this many steps beyond a few times the usual. */
const SPARE_STEPS = 10_000;

/** No introduction draws or sleeps this often before it reads: that is an endless animation. */
const BEFORE_READING = { drawCalls: 20_000, sleeps: 20_000 };

/**
 * Compares what different lines do to a program. Its dice make a random program steady, so a
 * difference comes from the lines alone. The same lines are run only once.
 *
 * @example
 * ```ts
 * const prober = new Prober(program);
 * (await prober.type(["2"])).waiting; // => false
 * (await prober.tryUnknown(["two"])).waiting; // => true
 * ```
 */
export class Prober {
  /** Whether the program has been seen to draw a random number. */
  random = false;
  private readonly runs = new Map<string, { transcript: Transcript; cutShort: boolean }>();
  /** The most steps that the program has been seen to need. */
  private longest = 0;

  /** A program that draws until it gets a new number needs fewer `middlingDraws`, such as 1. */
  constructor(
    /** The program that it runs. */
    readonly program: Program,
    private readonly middlingDraws = MIDDLING_DRAWS,
  ) {}

  /** The dice under which this program is most predictable. */
  steadyDice(seed: number): Dice {
    const load = { toward: 0.5, strength: 1, draws: this.middlingDraws };
    return this.random ? { seed, load } : { seed };
  }

  /** Types lines that the program ought to understand. */
  type(lines: readonly string[], seed = 1): Promise<Attempt> {
    return attempt(
      this.steadied(() => this.steadyDice(seed), true),
      lines,
    );
  }

  /** Types lines that it may not understand. Many programs loop on those, so it is not waited for. */
  tryUnknown(lines: readonly string[], dice?: Dice): Promise<Attempt> {
    return attempt(
      this.steadied(() => dice ?? this.steadyDice(1), false),
      lines,
    );
  }

  /** Searches the prompts as {@link explore} does, with this prober's dice. */
  async explore(goal: Omit<Goal, "options">): Promise<Exploration> {
    await this.type(goal.start ?? []);
    return explore(
      this.steadied(() => this.steadyDice(1), false),
      goal,
    );
  }

  /**
   * Tries answers after the lines `start`, and keeps the first for each different effect. An answer
   * to which `effectOf` gives an empty text is left out, as is one after which nothing is asked.
   */
  async distinctAnswers<Answer extends readonly string[]>(
    start: readonly string[],
    answers: readonly Answer[],
    effectOf: (attempt: Attempt) => string,
  ): Promise<Answer[]> {
    const effects = new Map<string, Answer>();
    for (const answer of answers) {
      const made = await this.tryUnknown([...start, ...answer]);
      const effect = made.waiting ? effectOf(made) : "";
      if (effect !== "" && !effects.has(effect)) effects.set(effect, answer);
    }
    return [...effects.values()];
  }

  private steadied(dice: () => Dice, patient: boolean): Program {
    return { ...this.program, run: ({ lines = [] } = {}) => this.run(lines, dice, patient) };
  }

  private async run(
    lines: readonly string[],
    diceNow: () => Dice,
    patient: boolean,
  ): Promise<Transcript> {
    const dice = diceNow();
    const keyOf = (read: number): string => JSON.stringify([lines.slice(0, read), dice]);
    for (let read = 0; read <= lines.length; read++) {
      const known = this.runs.get(keyOf(read));
      // No further line can change a run that did not wait for one.
      const holds = read === lines.length || known?.transcript.ending.kind !== "waiting";
      if (known && holds && !(patient && known.cutShort)) return known.transcript;
    }
    const steps = patient ? undefined : SPARE_STEPS + 4 * this.longest;
    const stopAfter = lines.length === 0 ? BEFORE_READING : undefined;
    let transcript = await this.program.run({ lines, dice, steps, stopAfter });
    if (!this.random && drawsIn(transcript.events) > 0) {
      this.random = true;
      return this.run(lines, diceNow, patient);
    }
    if (patient && dice.load && transcript.ending.kind === "limit") {
      // Only under fair dice is a slow program told from an endless one.
      transcript = await this.program.run({ lines, dice: { seed: dice.seed }, stopAfter });
    }
    const ranAway = transcript.ending.kind === "limit";
    if (!ranAway) this.longest = Math.max(this.longest, transcript.steps);
    this.runs.set(keyOf(typedIn(transcript.events).length), {
      transcript,
      cutShort: ranAway && !patient,
    });
    return transcript;
  }
}
