import { type Context, type Program, printed, withValue } from "@funfair/engine";
import type { Prober } from "./prober";

/** A number from here up may be the end of a count that only passes the time. */
const LONG_COUNT = 10_000;
const SHORT_COUNT = 999;

/** A dialogue of fewer steps than this can be played hundreds of times as it is. */
const SLOW = 1_000_000;
/** Several seconds of counting. */
const MOST_STEPS = 1e10;

/**
 * Learns about a program, or about a quicker copy if it counts to pass the time. The copy has every
 * number of 10,000 or more shortened. It is kept only if the original is slow over one whole
 * `dialogue`, and yet prints just the same.
 *
 * @example
 * ```ts
 * const learn = async (played) => ({ prober: new Prober(played) });
 * const { prober } = await withoutDelays(context, learn, () => ["3"]);
 * prober.program === program; // => true
 * ```
 */
export async function withoutDelays<Learned extends { prober: Prober }>(
  { program, source }: Context,
  learn: (program: Program) => Promise<Learned>,
  dialogue: (learned: Learned) => readonly string[],
): Promise<Learned> {
  const counts = source.files.flatMap(({ numbers }) => numbers);
  const edits = counts
    .filter(({ value }) => value >= LONG_COUNT)
    .map((n) => withValue(n, SHORT_COUNT));
  const copy = edits.length > 0 ? await program.edited(edits) : undefined;
  if (!copy) return learn(program);
  const learned = await learn(copy);
  const lines = dialogue(learned);
  const { transcript: quick } = await learned.prober.type(lines);
  if (quick.ending.kind === "limit") return learn(program);
  const slow = await program.run({ lines, dice: learned.prober.steadyDice(1), steps: MOST_STEPS });
  const alike =
    slow.ending.kind === quick.ending.kind && printed(slow.events) === printed(quick.events);
  return slow.steps > SLOW && alike ? learned : learn(program);
}
