import type { BadLine, GoodLine } from "./question";

/** `getIntWithinRange` often calls `getInt`, so a fault in reading whole numbers is charged once. */
export const WHOLE_NUMBERS = "reading whole numbers";

/** The same for blank lines and spaces, since `getChoice` and `getYesNo` often call `getString`. */
export const SPACES = "reading text";

function refused(why: string, lines: readonly string[], cause?: string): BadLine[] {
  return lines.map((line) => ({ line, why, cause }));
}

/** Lines that hold nothing. */
export function blanks(cause?: string): BadLine[] {
  return refused("is blank", ["", "   ", "\t"], cause);
}

/** What `getInt` must refuse. Each would be in range if it were read carelessly. */
export const NOT_WHOLE: readonly BadLine[] = [
  ...blanks(WHOLE_NUMBERS),
  ...refused(
    "is not a whole number",
    ["12abc", "1.5", "abc", "x7", "1 2", "-", "4-"],
    WHOLE_NUMBERS,
  ),
  ...refused("is not written in plain digits", ["1e3", "0x10", "0b11", "Infinity"], WHOLE_NUMBERS),
  ...refused(
    "is too large to be held exactly",
    ["9007199254740993", "-9007199254740993", "9007199254740992", "123456789012345678901234567890"],
    WHOLE_NUMBERS,
  ),
];

/** What `getDouble` must refuse. */
export const NOT_FINITE: readonly BadLine[] = [
  ...blanks(),
  ...refused("is not a number", ["abc", "1.5abc", "x1.5", "1.2.3", "1 2", ".", "-", "NaN"]),
  ...refused("is not finite", ["Infinity", "-Infinity", "1e999", "9".repeat(310)]),
];

/** What `getYesNo` must refuse. */
export const NEITHER_YES_NOR_NO: readonly BadLine[] = [
  ...blanks(SPACES),
  ...refused("starts with neither y nor n", ["maybe", "okay", "unsure", "?"]),
];

/** Numbers just past the ends of a range. */
export function outside(min: number, max: number, by: number): BadLine[] {
  return [
    { line: String(min - by), why: `is below the minimum, ${min}` },
    { line: String(max + by), why: `is above the maximum, ${max}` },
  ];
}

/** What `getChoice` must refuse. */
export function notAmong(options: readonly string[]): BadLine[] {
  const [first = ""] = options;
  const lines = ["other", `${first}s`, options.join(" "), options.join(",")];
  return [...blanks(SPACES), ...refused("is not one of the options", [...lines, first.slice(1)])];
}

/** A number, typed plainly. */
export function typed(value: number, cause?: string): GoodLine {
  return { line: String(value), value, cause };
}

/** The same answer with spaces around it. */
export function padded(good: GoodLine, cause?: string): GoodLine {
  return { ...good, line: `  ${good.line} `, cause };
}
