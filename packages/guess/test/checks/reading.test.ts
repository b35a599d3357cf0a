import { describe, expect, it } from "vitest";
import { type Hint, narrow } from "../../checks/range";
import { fitReader } from "../../checks/reading/fit";
import { BY_WORDING } from "../../checks/reading/reader";
import { staleMaximumIn } from "../../checks/reading/stale-maximum";

describe("by wording alone", () => {
  it.each([
    ["Try 3, between 13 and 24. My guess: 18", 18],
    ["Is 50 your number? (1=higher 2=lower)", 50],
    ["Guess #1: 50", 50],
    ["Guess 2: 25", 25],
    ["I guess 18 (13-24), 4 tries left", 18],
    ["Higher than 50, eh? How about 75?", 75],
    ["My 2nd guess is 25.\n1. Higher\n2. Lower\n3. Correct", 25],
    ["If I guess 40 and yours is 62, type h.\n50", 50],
    ["My guess:-1", -1],
    ["my guess is50 \r\n", 50],
    ["Think of a number between 1 and 100, then press Enter.", undefined],
  ])("reads %j as %s", (text, guess) => {
    expect(BY_WORDING.guessIn(text)).toBe(guess);
  });
});

describe("by behaviour", () => {
  type Wording = (guess: number, low: number, high: number, turn: number, last: number) => string;
  const scripts = ["hlh", "lhl", "hhl", "llh"].map((script) =>
    [...script].map((letter): Hint => (letter === "h" ? "higher" : "lower")),
  );

  function sketch(hints: Hint[], wording: Wording) {
    let range = { low: 1, high: 100 };
    let last = 0;
    const texts = [...hints, "lower" as const].map((hint, turn) => {
      const guess = Math.floor((range.low + range.high) / 2);
      const text = wording(guess, range.low, range.high, turn + 1, last);
      [range, last] = [narrow(range, guess, hint), guess];
      return text;
    });
    return { hints, texts };
  }

  it.each<[string, Wording]>([
    ["before its bounds", (guess, low, high) => `${guess} lo ${low} hi ${high}`],
    ["before a counter", (guess, _low, _high, turn) => `${guess}, my number ${turn}`],
    ["before the last guess", (guess, _l, _h, _t, last) => `${guess} now. Last guess: ${last}`],
    ["among bare numbers", (guess, low, high, turn) => `${turn} ${low} ${guess} ${high}`],
  ])("finds a guess %s", (_name, wording) => {
    const { reader, follows } = fitReader(scripts.map((hints) => sketch(hints, wording)));
    expect(follows).toBe(true);
    expect(reader.guessIn(wording(18, 13, 24, 4, 12))).toBe(18);
  });

  it("finds a guess in a wording that it has not seen, beside numbers that it has", () => {
    const wording: Wording = (guess, low, high) => `Maybe ${guess}! Odds: 1 in ${high - low + 1}`;
    const { reader } = fitReader(scripts.map((hints) => sketch(hints, wording)));
    expect(reader.guessIn("The stars spell out 18! Odds: 1 in 12")).toBe(18);
  });

  it("does not take a counter for a guess that never moves", () => {
    const wording: Wording = (_guess, _low, _high, turn) => `Guess #${turn}: 50`;
    const { reader, follows } = fitReader(scripts.map((hints) => sketch(hints, wording)));
    expect([follows, reader.guessIn("Guess #4: 50")]).toEqual([false, 50]);
  });
});

describe("a maximum that was written out", () => {
  it.each([
    "Pick from 1-100.",
    "If you think of a number between 1 and 100, I will find it.",
    "Range: [1, 100]",
    "Think of a number between 1 and\n100 and I will guess it.",
    "between 1 (inclusive) and 100",
    "Any number from 1...100",
    "from one to one hundred",
    "Nothing higher than 100!",
    "The maximum number is 100.",
  ])("is found in %j", (text) => {
    expect(staleMaximumIn(text)).toBeDefined();
  });

  it.each([
    "I am 100% sure.",
    "Lab 1 CS 100",
    "Project 1, 100 points",
    "I need under 100 guesses.",
    "Guess 1: 100",
    "between 1 and 1000",
    "For example, from 1 to 100 I need 7 guesses.",
  ])("is not found in %j", (text) => {
    expect(staleMaximumIn(text)).toBeUndefined();
  });
});
