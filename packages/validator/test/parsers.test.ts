import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseChoice, parseDouble, parseInteger, parseText, parseYesNo } from "../src";

const seeded = { seed: 1, numRuns: 200 };
const accepted = (value: unknown) => ({ ok: true, value });
const refused = (reason: string) => ({ ok: false, reason: expect.stringContaining(reason) });

describe("parseInteger", () => {
  it("reads back every safe integer, plain or grouped", () => {
    const property = fc.property(fc.maxSafeInteger(), (value) => {
      expect(parseInteger(` ${value} `)).toEqual(accepted(value));
      expect(parseInteger(value.toLocaleString("en-US"))).toEqual(accepted(value));
    });
    fc.assert(property, seeded);
  });

  it.each(["", " ", "12abc", "1.5", "1e3", "0x10", "1 2", "-", "1,000.5"])("refuses %j", (line) => {
    expect(parseInteger(line)).toEqual(refused("whole number"));
  });

  it.each(["1,5", "1,0000", "0,100", "1000,000"])("explains the comma in %j", (line) => {
    expect(parseInteger(line)).toEqual(refused("thousands"));
  });

  it("refuses what cannot be held exactly", () => {
    expect(parseInteger("9007199254740992")).toEqual(refused("too high"));
    expect(parseInteger("-9007199254740993")).toEqual(refused("too low"));
  });

  it("includes both bounds, and names the one that was passed", () => {
    expect(["0", "1", "4", "5"].map((line) => parseInteger(line, 1, 4))).toEqual([
      refused("lowest allowed is 1"),
      accepted(1),
      accepted(4),
      refused("highest allowed is 4"),
    ]);
  });

  it("gives plain zero for -0", () => {
    expect(parseInteger("-0")).toEqual(accepted(0));
  });

  it.each([
    [2, 1],
    [Number.NaN, 1],
    [1.2, 1.8],
  ])("throws for the empty range %d to %d", (min, max) => {
    expect(() => parseInteger("1", min, max)).toThrow(RangeError);
  });
});

describe("parseDouble", () => {
  it("reads back every finite number", () => {
    const property = fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
      expect(parseDouble(String(value))).toEqual(accepted(value + 0));
    });
    fc.assert(property, seeded);
  });

  it("takes a bare fraction and grouped digits", () => {
    expect([".5", "1,250.75"].map((line) => parseDouble(line))).toEqual(
      [0.5, 1250.75].map(accepted),
    );
  });

  it.each(["", "NaN", "Infinity", "1e999", "0x10", "1.2.3", ".", "1,5"])("refuses %j", (line) => {
    expect(parseDouble(line).ok).toBe(false);
  });
});

describe("words", () => {
  it("trims text, and refuses a blank", () => {
    expect([" a  b ", " \t"].map(parseText)).toEqual([accepted("a  b"), refused("something")]);
  });

  it("gives a choice as listed, preferring an exact match", () => {
    expect(parseChoice(" ROCK", ["Rock", "Paper"])).toEqual(accepted("Rock"));
    expect(parseChoice("mb", ["MB", "mb"])).toEqual(accepted("mb"));
    expect(parseChoice("Ro", ["Rock", "Paper"])).toEqual(refused("Rock, Paper"));
  });

  it("reads yes and no by the first letter", () => {
    const expected = [accepted(true), accepted(false), refused("yes or no")];
    expect([" Yup", "nay", "okay"].map(parseYesNo)).toEqual(expected);
  });
});
