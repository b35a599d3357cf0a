import type { Edit } from "./program";
import type { ConstantFact, SourceFile } from "./source";
import type { NumberFact } from "./syntax";

/**
 * The edit that gives a constant, or a number in the code, another value. A shorter value is padded,
 * so that the copy can be edited again by the original's offsets.
 *
 * @example
 * ```ts
 * // What `source.entry.constants` holds for `const MAX = 100;`, in part.
 * const max = { file: "Guess.ts", range: { start: 12, end: 15 } };
 * const edit = withValue(max, 50);
 * edit; // => { file: "Guess.ts", start: 12, end: 15, text: " 50" }
 * const copy = await program.edited([edit]);
 * ```
 */
export function withValue({ file, range }: ConstantFact | NumberFact, value: number): Edit {
  return { file, ...range, text: String(value).padStart(range.end - range.start) };
}

/**
 * The ways to make a program go on after a crash in this line, those that leave out least first: the
 * line's own statements, and then each block around it. Some may not build.
 *
 * @example
 * ```ts
 * // What `source.entry` holds for a file with one statement, in part.
 * const catching = [{ file: "Dice.ts", start: 0, end: 7, text: "try { roll(); } catch {}" }];
 * const file = { statements: [{ kind: "action", line: 1, endLine: 1, catching }] };
 * const [gentlest = []] = catchesAt(file, 1);
 * gentlest; // => catching
 * const copy = await program.edited(gentlest);
 * ```
 */
export function catchesAt({ statements }: SourceFile, line: number): Edit[][] {
  // The last comes first, which keeps two insertions at one offset in order.
  const around = statements.filter((each) => each.line <= line && line <= each.endLine).reverse();
  const actions = around.filter(({ kind }) => kind === "action");
  const blocks = around.filter((each) => each.kind === "block" && each.line < line);
  const ways = [actions.flatMap((each) => each.catching), ...blocks.map((each) => each.catching)];
  return ways.filter((edits) => edits.length > 0);
}
