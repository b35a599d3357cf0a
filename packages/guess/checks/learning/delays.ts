import { codeOf } from "@funfair/checks";
import { type Context, type Edit, type Program, printed } from "@funfair/engine";
import type { Prober } from "./prober";

const LITERAL = /(?<![\w.])\d[\d_]*(\.\d*)?(e\d+)?/gi;

/** A game has no use for a number this large, except to count up to it as a delay. */
const LONG_COUNT = 10_000;
const SHORT_COUNT = "999";

/** A dialogue of fewer steps than this can be played hundreds of times as it is. */
const SLOW = 1_000_000;
/** Several seconds of counting. */
const MOST_STEPS = 1e10;

/** A copy of the program with every long count cut short; `undefined` if it has none. */
export async function withShortCounts({ program, source }: Context): Promise<Program | undefined> {
  const edits = source.files.flatMap(({ path, text }) =>
    [...codeOf(text).matchAll(LITERAL)]
      .filter(([digits]) => Number(digits.replaceAll("_", "")) >= LONG_COUNT)
      .map(({ 0: { length }, index }): Edit => {
        // The same length, so that the copy can be edited by the original's offsets.
        return {
          file: path,
          start: index,
          end: index + length,
          text: SHORT_COUNT.padStart(length),
        };
      }),
  );
  return edits.length > 0 ? program.edited(edits) : undefined;
}

/** Whether the original is slow over these lines, and yet says just what the prober's copy says. */
export async function isOnlySlower(
  original: Program,
  prober: Prober,
  lines: readonly string[],
): Promise<boolean> {
  const { transcript: quick } = await prober.type(lines);
  if (quick.ending.kind === "limit") return false;
  const slow = await original.run({ lines, dice: prober.steadyDice(1), steps: MOST_STEPS });
  const alike = slow.ending.kind === quick.ending.kind;
  return slow.steps > SLOW && alike && printed(slow.events) === printed(quick.events);
}
