import { drawsIn } from "@funfair/checks";
import { broke, type Context, type Player, type Verdict } from "@funfair/engine";
import { type Animation, readAnimation } from "./reader/animation";

/**
 * What is drawn at random can turn out badly in one run, so such a fault counts only when it shows
 * in every one of this many short runs. Assumed of a correct program, in each run:
 *
 * - With a chance of at least 0.4, all five balls move on the panel, two given balls differ, and
 *   the run differs from the first. 53 such facts are judged: 53 x 0.6^56 < 3e-11.
 * - Each of five values comes up for a ball with a chance of at least 0.1, which is half its share
 *   of the smallest palette that will do. 25 values are looked for: 25 x 0.9^(5 x 56) < 4e-12.
 */
const SHORT_RUNS = 56;
const SHORT_FRAMES = 16;
/** Some 500 frames of an ordinary program. */
const USUAL_CALLS = 8_000;
const FEWEST_FRAMES = 100;

/** Gets past "Press Enter" or "How many balls?". */
const player: Player = ({ typed }) => (typed < 3 ? "5" : undefined);

/** The runs of one program that the checks share, all with fair dice. */
export class Runs {
  /** A long run. */
  first!: Animation;
  /** The failure for the first run that crashed or ran away. */
  crash: Verdict | undefined;
  /** The most balls that moved in any run so far. */
  mostBalls = 0;
  private readonly played: Animation[] = [];

  private constructor(private readonly context: Context) {}

  /** Plays the first run. Pass it to `Context.once`. */
  static async start(context: Context): Promise<Runs> {
    const runs = new Runs(context);
    const first = await runs.play("long", 0, USUAL_CALLS);
    const crowded = first.calls >= USUAL_CALLS && first.frames.length < FEWEST_FRAMES;
    runs.first = crowded ? await runs.play("long", 0, 10 * USUAL_CALLS) : first;
    return runs;
  }

  /** Whether the program draws random numbers, without which every run is the same. */
  get varies(): boolean {
    return drawsIn(this.first.transcript.events) > 0;
  }

  /** The first run, then short ones with other dice for as long as they are wanted. */
  async *many(): AsyncGenerator<Animation> {
    yield this.first;
    const early = this.first.balls.flatMap(({ track }) =>
      [...track.values()].slice(0, SHORT_FRAMES),
    );
    const calls = Math.max(200, ...early.map(({ call }) => call));
    for (let index = 0; this.varies && index < SHORT_RUNS; index++) {
      this.played[index] ??= await this.play("glimpse", index, calls);
      yield this.played[index] as Animation;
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
    const animation = readAnimation(await this.context.program.run({ dice, player, stopAfter }));
    this.crash ??= broke(animation.transcript);
    this.mostBalls = Math.max(this.mostBalls, animation.straight.length);
    return animation;
  }
}
