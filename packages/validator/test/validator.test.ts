import { expect, it } from "vitest";
import { Validator } from "../src";
import { typing } from "./keyboard";

it.each([
  ["getInt", () => Validator.getInt("? "), "1.5", "-7", -7],
  ["getIntWithinRange", () => Validator.getIntWithinRange("? ", 1, 9), "10", "9", 9],
  ["getDouble", () => Validator.getDouble("? "), "NaN", "2.5", 2.5],
  ["getDoubleWithinRange", () => Validator.getDoubleWithinRange("? ", 0, 1), "1.5", "1", 1],
  ["getString", () => Validator.getString("? "), " ", " hi ", "hi"],
  ["getChoice", () => Validator.getChoice("? ", ["Up", "Down"]), "left", "up", "Up"],
  ["getYesNo", () => Validator.getYesNo("? "), "maybe", "No", false],
])("%s explains a bad line, asks again, and reads no further", (_name, ask, bad, good, value) => {
  const { result, screen, unread } = typing<unknown>([bad, good, "spare"], ask);
  expect(result).toBe(value);
  expect(screen.split("\n")).toEqual([`? ${bad}`, expect.stringMatching(/\.$/), `? ${good}`, ""]);
  expect(unread).toEqual(["spare"]);
});

it.each([
  () => Validator.getIntWithinRange("? ", 2, 1),
  () => Validator.getDoubleWithinRange("? ", 2, 1),
  () => Validator.getChoice("? ", []),
  () => Validator.getRandomIntWithinRange(2, 1),
  () => Validator.getRandomIntWithinRange(0.5, 1.5),
])("throws before it prompts when no answer could do (%#)", (ask) => {
  expect(typing([], () => expect(ask).toThrow(RangeError)).screen).toBe("");
});

it("maps the draws one to one onto a range", () => {
  const pick = () => Validator.getRandomIntWithinRange(-1, 1);
  const results = [0, 1, 2].map((draw) => typing([], pick, (bound) => draw % bound).result);
  expect(results).toEqual([-1, 0, 1]);
  expect(typing([], pick, (bound) => bound - 1).result).toBe(1);
});
