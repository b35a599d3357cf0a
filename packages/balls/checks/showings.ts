import { broke, type Context, type Player, type Verdict } from "@funfair/engine";
import { type Animation, allBalls, readAnimation } from "./reader/animation";

/**
 * What is drawn at random can turn out badly in one run, so such a fault counts only when it shows
 * in every one of this many short runs. Assumed of a correct program, in each run:
 *
 * - With a chance of at least 0.4, all five balls move on the panel, two given balls differ, and
 *   the run differs from the first. 53 such facts are judged: 53 x 0.6^56 < 3e-11.
 * - Each of five values comes up for a ball with a chance of at least 0.1, which is half its share
 *   of the smallest palette that will do. 25 values are looked for: 25 x 0.9^(5 x 56) < 4e-12.
 *
 * With the 4e-11 of `bounce`, the chance of a false alarm is under 1e-10.
 */
export const GLIMPSES = 56;
const GLIMPSE_FRAMES = 16;
/** Some 500 frames of an ordinary program. */
const USUAL_CALLS = 8_000;
const FEWEST_FRAMES = 100;
export const MOST_CALLS = 200_000;

/** Gets past "Press Enter" or "How many balls?". */
const player: Player = ({ typed }) => (typed < 3 ? "5" : undefined);

/** The runs of one program that the checks share, all with fair dice. */
export class Showings {
  /** The failure for the first run that crashed or ran away. */
  mishap: Verdict | undefined;
  /** The most balls that moved in any run so far. */
  mostBalls = 0;
  private readonly glimpsed: Animation[] = [];
  private opening!: Animation;

  private constructor(private readonly context: Context) {}

  /** Plays the first run. Pass it to `Context.once`. */
  static async open(context: Context): Promise<Showings> {
    const showings = new Showings(context);
    let first = await showings.play("long", 0, USUAL_CALLS);
    const crowded = first.calls >= USUAL_CALLS && first.frames < FEWEST_FRAMES;
    if (crowded) first = await showings.play("long", 0, 10 * USUAL_CALLS);
    showings.opening = first;
    return showings;
  }

  /** A long run. */
  get first(): Animation {
    return this.opening;
  }

  /** Whether the program draws random numbers, without which every run is the same. */
  get varies(): boolean {
    return this.first.transcript.events.some(({ kind }) => kind === "draws");
  }

  /** The first run, then short ones with other dice for as long as they are wanted. */
  async *glimpses(): AsyncGenerator<Animation> {
    yield this.first;
    const settled = allBalls(this.first).flatMap(({ track }) =>
      [...track.values()].slice(0, GLIMPSE_FRAMES).map(({ call }) => call),
    );
    const calls = Math.max(200, ...settled);
    for (let index = 0; this.varies && index < GLIMPSES; index++) {
      const glimpse = this.glimpsed[index] ?? (await this.play("glimpse", index, calls));
      this.glimpsed[index] = glimpse;
      yield glimpse;
    }
  }

  /** A run as long as the first, which is number 0, or else of so many drawing calls. */
  async long(index: number, calls?: number): Promise<Animation> {
    if (index === 0 && calls === undefined) return this.first;
    return this.play("long", index, calls ?? Math.max(USUAL_CALLS, this.first.calls));
  }

  private async play(label: string, index: number, drawCalls: number): Promise<Animation> {
    const dice = { seed: this.context.seed(label, index) };
    const stopAfter = { drawCalls, sleeps: 4 * drawCalls };
    const transcript = await this.context.program.run({ dice, player, stopAfter });
    const animation = readAnimation(transcript);
    this.mishap ??= broke(transcript);
    this.mostBalls = Math.max(
      this.mostBalls,
      animation.vertical.length + animation.horizontal.length,
    );
    return animation;
  }
}
