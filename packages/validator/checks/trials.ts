import { type AskingCall, askingMethod, type BadLine, type GoodLine, nth } from "@funfair/checks";
import fc from "fast-check";

/** `getIntWithinRange` often calls `getInt`, so a fault in reading whole numbers is charged once. */
const WHOLE = "reading whole numbers";
/** The same for blank lines and spaces, since `getChoice` and `getYesNo` often call `getString`. */
const SPACES = "reading text";

function refused(why: string, lines: readonly (string | number)[], cause?: string): BadLine[] {
  return lines.map((line) => ({ line: String(line), why, cause }));
}

function blanks(cause?: string): BadLine[] {
  return refused("is blank", ["", "   ", "\t"], cause);
}

const INEXACT = ["9007199254740993", "-9007199254740993", "9007199254740992"];

/** What `getInt` must refuse. Each would be in range if it were read carelessly. */
const NOT_WHOLE = [
  ...blanks(WHOLE),
  ...refused("is not a whole number", ["12abc", "1.5", "abc", "x7", "1 2", "-", "4-"], WHOLE),
  ...refused("is not written in plain digits", ["1e3", "0x10", "0b11", "Infinity"], WHOLE),
  ...refused("is too large to be held exactly", [...INEXACT, "1234567890".repeat(3)], WHOLE),
];

const NOT_FINITE = [
  ...blanks(),
  ...refused("is not a number", ["abc", "1.5abc", "x1.5", "1.2.3", "1 2", ".", "-", "NaN"]),
  ...refused("is not finite", ["Infinity", "-Infinity", "1e999", "9".repeat(310)]),
];

const NEITHER_YES_NOR_NO = [
  ...blanks(SPACES),
  ...refused("starts with neither y nor n", ["maybe", "okay", "unsure", "?"]),
];

/** Numbers just past the ends of a range. */
function outside(min: number, max: number, by: number): BadLine[] {
  return [
    ...refused(`is below the minimum, ${min}`, [min - by]),
    ...refused(`is above the maximum, ${max}`, [max + by]),
  ];
}

/** A value, typed plainly. */
function typed(value: number | string): GoodLine {
  return { line: String(value), value };
}

/** The same answer with spaces around it. */
function padded(good: GoodLine, cause?: string): GoodLine {
  return { ...good, line: `  ${good.line} `, cause };
}

/** What all the calls have in common. */
const ASKING = { owner: "Validator", prompt: "Your answer? ", args: [] };

function wholes(values: readonly number[]): GoodLine[] {
  const plain = values.map((value) => ({ ...typed(value), cause: value > 0 ? undefined : WHOLE }));
  return [...plain, padded(nth(plain, 0), WHOLE)];
}

function anyInt(...values: number[]): AskingCall {
  return { ...ASKING, method: "getInt", bad: NOT_WHOLE, good: wholes(values), spare: "8642" };
}

function intRange(min: number, max: number, malformed: readonly BadLine[] = []): AskingCall {
  const middle = Math.floor((min + max) / 2);
  const bad = [...outside(min, max, 1), ...outside(min, max, 100), ...malformed];
  const good = wholes([middle, min, max]);
  const spare = String(Math.min(middle + 1, max));
  return { ...ASKING, method: "getIntWithinRange", args: [min, max], bad, good, spare };
}

function anyDouble(...values: number[]): AskingCall {
  const good = [...values.map(typed), { line: "2.50", value: 2.5 }, padded(typed(2.5))];
  return { ...ASKING, method: "getDouble", bad: NOT_FINITE, good, spare: "86.5" };
}

function doubleRange(min: number, max: number, malformed: readonly BadLine[] = []): AskingCall {
  const bad = [...outside(min, max, 0.125), ...malformed];
  const good = [min + 0.25, min, max].map(typed);
  return {
    ...ASKING,
    method: "getDoubleWithinRange",
    args: [min, max],
    bad,
    good,
    spare: String(min + 0.5),
  };
}

function anyText(...values: string[]): AskingCall {
  const good = values.map(typed).flatMap((line) => [line, padded(line, SPACES)]);
  return { ...ASKING, method: "getString", bad: blanks(SPACES), good, spare: "spare" };
}

function choice(...options: string[]): AskingCall {
  const [first, last] = [nth(options, 0), nth(options, -1)];
  const spelled = (value: string): GoodLine[] =>
    [value, value.toUpperCase(), value.toLowerCase()].map((line) => ({ line, value }));
  const good = [
    ...options.slice(0, -1).flatMap(spelled),
    typed(last),
    padded(typed(first), SPACES),
  ];
  const others = ["other", `${first}s`, options.join(" "), options.join(","), first.slice(1)];
  const bad = [...blanks(SPACES), ...refused("is not one of the options", others)];
  return { ...ASKING, method: "getChoice", args: [options], bad, good, spare: last };
}

function yesOrNo(value: boolean, words: readonly string[], bad: BadLine[]): AskingCall {
  const plain = words.map((line) => ({ line, value }));
  const good = [...plain, padded(nth(plain, 0), SPACES)];
  return { ...ASKING, method: "getYesNo", bad, good, spare: value ? "n" : "y" };
}

export const ints = askingMethod(
  "ints",
  [anyInt(7, 0, -7, 120, 3_000_000_000, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER)],
  fc.integer({ min: -5000, max: 5000 }).map((value) => anyInt(value)),
);

export const intRanges = askingMethod(
  "int-ranges",
  [intRange(1, 10), intRange(5, 5), intRange(-9, -2), intRange(0, 2000, NOT_WHOLE)],
  fc
    .tuple(fc.integer({ min: -50, max: 50 }), fc.nat(100))
    .map(([min, width]) => intRange(min, min + width)),
);

export const doubles = askingMethod("doubles", [
  anyDouble(2.5, 3, 0, -0.75, 1234.5678),
  doubleRange(0, 20, NOT_FINITE),
  doubleRange(-2.5, 1.5),
]);

export const texts = askingMethod("texts", [anyText("fair", "Big  Wheel", "x", "0")]);

export const choices = askingMethod("choices", [
  choice("Rock", "paper", "SCISSORS"),
  choice("Ice Cream Cone", "Ice", "Popcorn"),
  yesOrNo(true, ["y", "Y", "yes", "Yeah"], NEITHER_YES_NOR_NO),
  yesOrNo(false, ["n", "N", "No", "nay"], NEITHER_YES_NOR_NO.slice(0, 1)),
]);
