import type { Transcript, Trial } from "@funfair/engine";
import fc from "fast-check";
import {
  blanks,
  NEITHER_YES_NOR_NO,
  NOT_FINITE,
  NOT_WHOLE,
  notAmong,
  outside,
  padded,
  SPACES,
  typed,
  WHOLE_NUMBERS,
} from "./lines";
import { asking, type BadLine, type GoodLine, type Question } from "./question";

/** One way to call a method, with the lines that it must refuse and accept. */
type Setting = Pick<Question, "method" | "args" | "spare"> & {
  bad: readonly BadLine[];
  good: readonly GoodLine[];
};

/** Tries every line alone in each listed setting, and then runs of lines in generated ones. */
function trial(
  name: string,
  settings: readonly Setting[],
  generated: fc.Arbitrary<Setting> = fc.constantFrom(...settings),
): Trial<Question, Transcript> {
  const examples = settings.flatMap(({ bad, good, ...call }) => [
    ...good.map((line) => ({ ...call, bad: [], good: line })),
    ...bad.map((line) => ({ ...call, bad: [line], good: good[0] as GoodLine })),
  ]);
  const cases = generated.chain(({ bad, good, ...call }) =>
    fc
      .record({
        bad: fc.array(fc.constantFrom(...bad), { maxLength: 8 }),
        good: fc.constantFrom(...good),
      })
      .map((lines) => ({ ...call, ...lines })),
  );
  return asking(name, examples, cases);
}

function wholes(values: readonly number[]): GoodLine[] {
  const plain = values.map((value) => typed(value, value > 0 ? undefined : WHOLE_NUMBERS));
  return [...plain, padded(plain[0] as GoodLine, WHOLE_NUMBERS)];
}

function anyInt(values: readonly number[]): Setting {
  return { method: "getInt", args: [], bad: NOT_WHOLE, good: wholes(values), spare: "8642" };
}

function intRange(min: number, max: number, malformed: readonly BadLine[] = []): Setting {
  const middle = Math.floor((min + max) / 2);
  return {
    method: "getIntWithinRange",
    args: [min, max],
    bad: [...outside(min, max, 1), ...outside(min, max, 100), ...malformed],
    good: wholes([middle, min, max]),
    spare: String(Math.min(middle + 1, max)),
  };
}

function doubleRange(min: number, max: number, malformed: readonly BadLine[] = []): Setting {
  return {
    method: "getDoubleWithinRange",
    args: [min, max],
    bad: [...outside(min, max, 0.125), ...malformed],
    good: [min + 0.25, min, max].map((value) => typed(value)),
    spare: String(min + 0.5),
  };
}

function choosing(options: readonly string[]): Setting {
  const spellings = options
    .slice(0, -1)
    .flatMap((value) =>
      [value, value.toUpperCase(), value.toLowerCase()].map((line) => ({ line, value })),
    );
  const last = options.at(-1) ?? "";
  const good = [
    ...spellings,
    { line: last, value: last },
    padded(spellings[0] as GoodLine, SPACES),
  ];
  return { method: "getChoice", args: [[...options]], bad: notAmong(options), good, spare: last };
}

function yesOrNo(value: boolean, words: readonly string[], bad: readonly BadLine[]): Setting {
  const good: GoodLine[] = words.map((line) => ({ line, value }));
  good.push(padded(good[0] as GoodLine, SPACES));
  return { method: "getYesNo", args: [], bad, good, spare: value ? "n" : "y" };
}

const LARGEST = Number.MAX_SAFE_INTEGER;

export const ints = trial(
  "ints",
  [anyInt([7, 0, -7, 120, 3_000_000_000, LARGEST, -LARGEST])],
  fc.integer({ min: -5000, max: 5000 }).map((value) => anyInt([value])),
);

export const intRanges = trial(
  "int-ranges",
  [intRange(1, 10), intRange(5, 5), intRange(-9, -2), intRange(0, 2000, NOT_WHOLE)],
  fc
    .tuple(fc.integer({ min: -50, max: 50 }), fc.nat(100))
    .map(([min, width]) => intRange(min, min + width)),
);

export const doubles = trial("doubles", [
  {
    method: "getDouble",
    args: [],
    bad: NOT_FINITE,
    good: [
      ...[2.5, 3, 0, -0.75, 1234.5678].map((value) => typed(value)),
      { line: "2.50", value: 2.5 },
      padded(typed(2.5)),
    ],
    spare: "86.5",
  },
  doubleRange(0, 20, NOT_FINITE),
  doubleRange(-2.5, 1.5),
]);

export const texts = trial("texts", [
  {
    method: "getString",
    args: [],
    bad: blanks(SPACES),
    good: ["fair", "Big  Wheel", "x", "0"]
      .map((line): GoodLine => ({ line, value: line }))
      .flatMap((good) => [good, padded(good, SPACES)]),
    spare: "spare",
  },
]);

export const choices = trial("choices", [
  choosing(["Rock", "paper", "SCISSORS"]),
  choosing(["Ice Cream Cone", "Ice", "Popcorn"]),
  yesOrNo(true, ["y", "Y", "yes", "Yeah"], NEITHER_YES_NOR_NO),
  yesOrNo(false, ["n", "N", "No", "nay"], NEITHER_YES_NOR_NO.slice(0, 1)),
]);

/** Every trial that types at a prompt. */
export const everyPrompt = [ints, intRanges, doubles, texts, choices];
