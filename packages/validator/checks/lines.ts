import type { Value } from "@funfair/engine";

/** A line to type at a prompt. */
export interface Line {
  line: string;
  /** Shared by the methods that are likely to get it wrong through one helper. */
  cause?: string;
}

/** A line that a method must refuse. `why` ends the sentence "… should refuse it, which". */
export type BadLine = Line & { why: string };

/** A line that a method must accept. */
export type GoodLine = Line & { value: Value };

/** `getIntWithinRange` often calls `getInt`, so a fault in reading whole numbers is charged once. */
export const WHOLE = "reading whole numbers";
/** The same for blank lines and spaces, since `getChoice` and `getYesNo` often call `getString`. */
export const SPACES = "reading text";

export function refused(
  why: string,
  lines: readonly (string | number)[],
  cause?: string,
): BadLine[] {
  return lines.map((line) => ({ line: String(line), why, cause }));
}

export function blanks(cause?: string): BadLine[] {
  return refused("is blank", ["", "   ", "\t"], cause);
}

const INEXACT = ["9007199254740993", "-9007199254740993", "9007199254740992"];

/** What `getInt` must refuse. Each would be in range if it were read carelessly. */
export const NOT_WHOLE = [
  ...blanks(WHOLE),
  ...refused("is not a whole number", ["12abc", "1.5", "abc", "x7", "1 2", "-", "4-"], WHOLE),
  ...refused("is not written in plain digits", ["1e3", "0x10", "0b11", "Infinity"], WHOLE),
  ...refused("is too large to be held exactly", [...INEXACT, "1234567890".repeat(3)], WHOLE),
];

export const NOT_FINITE = [
  ...blanks(),
  ...refused("is not a number", ["abc", "1.5abc", "x1.5", "1.2.3", "1 2", ".", "-", "NaN"]),
  ...refused("is not finite", ["Infinity", "-Infinity", "1e999", "9".repeat(310)]),
];

export const NEITHER_YES_NOR_NO = [
  ...blanks(SPACES),
  ...refused("starts with neither y nor n", ["maybe", "okay", "unsure", "?"]),
];

/** Numbers just past the ends of a range. */
export function outside(min: number, max: number, by: number): BadLine[] {
  return [
    ...refused(`is below the minimum, ${min}`, [min - by]),
    ...refused(`is above the maximum, ${max}`, [max + by]),
  ];
}

/** A value, typed plainly. */
export function typed(value: number | string): GoodLine {
  return { line: String(value), value };
}

/** The same answer with spaces around it. */
export function padded(good: GoodLine, cause?: string): GoodLine {
  return { ...good, line: `  ${good.line} `, cause };
}
