import { nth } from "@funfair/checks";
import type { Transcript, Trial, Value } from "@funfair/engine";
import fc from "fast-check";
import {
  type BadLine,
  blanks,
  type GoodLine,
  NEITHER_YES_NOR_NO,
  NOT_FINITE,
  NOT_WHOLE,
  outside,
  padded,
  refused,
  SPACES,
  typed,
  WHOLE,
} from "./lines";

/** The prompt that every method is given. */
export const PROMPT = "Your answer? ";

/** One call of a method, and what the user types at it: bad lines, a good one and a spare one. */
export interface Question {
  method: string;
  /** The arguments after the prompt. */
  args: Value[];
  bad: BadLine[];
  good: GoodLine;
  /** A further good line, which should be left unread. */
  spare: string;
}

/** One way to call a method, with all the lines that it must refuse and accept. */
type Setting = Omit<Question, "good"> & { good: GoodLine[] };

/**
 * Tries every line alone in each listed setting, and then runs of lines in generated ones. A case
 * that does not apply to the language has no transcript.
 */
function trial(
  name: string,
  settings: readonly Setting[],
  generated: fc.Arbitrary<Setting> = fc.constantFrom(...settings),
): Trial<Question, Transcript | undefined> {
  const examples = settings.flatMap(({ bad, good, ...call }) => [
    ...good.map((line) => ({ ...call, bad: [], good: line })),
    ...bad.map((line) => ({ ...call, bad: [line], good: nth(good, 0) })),
  ]);
  const cases = generated.chain((setting) => {
    const bad = fc.array(fc.constantFrom(...setting.bad), { maxLength: 8 });
    const lines = fc.record({ bad, good: fc.constantFrom(...setting.good) });
    return lines.map((chosen) => ({ ...setting, ...chosen }));
  });
  return {
    name,
    examples,
    cases,
    runs: 12,
    async play({ program, language }, { method, args, bad, good, spare }) {
      // Java's int cannot hold the largest whole numbers that TypeScript must accept.
      if (language === "java" && Math.abs(Number(good.value)) >= 2 ** 31) return undefined;
      return program.run({
        calls: [{ owner: "Validator", method, args: [PROMPT, ...args] }],
        lines: [...bad.map(({ line }) => line), good.line, spare],
      });
    },
  };
}

function wholes(values: readonly number[]): GoodLine[] {
  const plain = values.map((value) => ({ ...typed(value), cause: value > 0 ? undefined : WHOLE }));
  return [...plain, padded(nth(plain, 0), WHOLE)];
}

function anyInt(...values: number[]): Setting {
  return { method: "getInt", args: [], bad: NOT_WHOLE, good: wholes(values), spare: "8642" };
}

function intRange(min: number, max: number, malformed: readonly BadLine[] = []): Setting {
  const middle = Math.floor((min + max) / 2);
  const bad = [...outside(min, max, 1), ...outside(min, max, 100), ...malformed];
  const good = wholes([middle, min, max]);
  const spare = String(Math.min(middle + 1, max));
  return { method: "getIntWithinRange", args: [min, max], bad, good, spare };
}

function anyDouble(...values: number[]): Setting {
  const good = [...values.map(typed), { line: "2.50", value: 2.5 }, padded(typed(2.5))];
  return { method: "getDouble", args: [], bad: NOT_FINITE, good, spare: "86.5" };
}

function doubleRange(min: number, max: number, malformed: readonly BadLine[] = []): Setting {
  const bad = [...outside(min, max, 0.125), ...malformed];
  const good = [min + 0.25, min, max].map(typed);
  return { method: "getDoubleWithinRange", args: [min, max], bad, good, spare: String(min + 0.5) };
}

function anyText(...values: string[]): Setting {
  const good = values.map(typed).flatMap((line) => [line, padded(line, SPACES)]);
  return { method: "getString", args: [], bad: blanks(SPACES), good, spare: "spare" };
}

function choice(...options: string[]): Setting {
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
  return { method: "getChoice", args: [options], bad, good, spare: last };
}

function yesOrNo(value: boolean, words: readonly string[], bad: BadLine[]): Setting {
  const plain = words.map((line) => ({ line, value }));
  const good = [...plain, padded(nth(plain, 0), SPACES)];
  return { method: "getYesNo", args: [], bad, good, spare: value ? "n" : "y" };
}

export const ints = trial(
  "ints",
  [anyInt(7, 0, -7, 120, 3_000_000_000, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER)],
  fc.integer({ min: -5000, max: 5000 }).map((value) => anyInt(value)),
);

export const intRanges = trial(
  "int-ranges",
  [intRange(1, 10), intRange(5, 5), intRange(-9, -2), intRange(0, 2000, NOT_WHOLE)],
  fc
    .tuple(fc.integer({ min: -50, max: 50 }), fc.nat(100))
    .map(([min, width]) => intRange(min, min + width)),
);

export const doubles = trial("doubles", [
  anyDouble(2.5, 3, 0, -0.75, 1234.5678),
  doubleRange(0, 20, NOT_FINITE),
  doubleRange(-2.5, 1.5),
]);

export const texts = trial("texts", [anyText("fair", "Big  Wheel", "x", "0")]);

export const choices = trial("choices", [
  choice("Rock", "paper", "SCISSORS"),
  choice("Ice Cream Cone", "Ice", "Popcorn"),
  yesOrNo(true, ["y", "Y", "yes", "Yeah"], NEITHER_YES_NOR_NO),
  yesOrNo(false, ["n", "N", "No", "nay"], NEITHER_YES_NOR_NO.slice(0, 1)),
]);
