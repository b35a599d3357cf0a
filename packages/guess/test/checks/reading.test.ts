import { NumberReader } from "@funfair/checks";
import { describe, expect, it } from "vitest";
import { type Hint, narrow } from "../../checks/game";
import { readGuesses } from "../../checks/learning/guesses";
import { likenessToGuess } from "../../checks/learning/wording";

const byWording = new NumberReader(likenessToGuess);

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
    expect(byWording.numberIn(text)).toBe(guess);
  });
});

describe("by behaviour", () => {
  type Wording = (guess: number, low: number, high: number, turn: number, last: number) => string;
  const scripts = ["hlh", "lhl", "hhl", "llh"].map((script) =>
    [...script].map((letter): Hint => (letter === "h" ? "higher" : "lower")),
  );

  function shortGame(hints: Hint[], wording: Wording) {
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

  const read = (wording: Wording) =>
    readGuesses(
      scripts.map((hints) => shortGame(hints, wording)),
      byWording,
    );

  it.each<[string, Wording]>([
    ["before its bounds", (guess, low, high) => `${guess} lo ${low} hi ${high}`],
    ["before a counter", (guess, _low, _high, turn) => `${guess}, my number ${turn}`],
    ["before the last guess", (guess, _l, _h, _t, last) => `${guess} now. Last guess: ${last}`],
    ["among bare numbers", (guess, low, high, turn) => `${turn} ${low} ${guess} ${high}`],
  ])("finds a guess %s", (_name, wording) => {
    const { reader, follows } = read(wording);
    expect(follows).toBe(true);
    expect(reader.numberIn(wording(18, 13, 24, 4, 12))).toBe(18);
  });

  it("finds a guess in a wording that it has not seen, beside numbers that it has", () => {
    const wording: Wording = (guess, low, high) => `Maybe ${guess}! Odds: 1 in ${high - low + 1}`;
    const { reader } = read(wording);
    expect(reader.numberIn("The stars spell out 18! Odds: 1 in 12")).toBe(18);
  });

  it("does not take a counter for a guess that never moves", () => {
    const wording: Wording = (_guess, _low, _high, turn) => `Guess #${turn}: 50`;
    const { reader, follows } = read(wording);
    expect([follows, reader.numberIn("Guess #4: 50")]).toEqual([false, 50]);
  });
});
