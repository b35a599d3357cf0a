import { expect, test } from "vitest";
import { forgetsOldLimit } from "../src/index";

function statusOf(text: string) {
  const events = [{ kind: "output" as const, text }];
  return forgetsOldLimit({ events, ending: { kind: "waiting" }, steps: 0 }, 100, "one hundred")
    .status;
}

test.each([
  "Pick from 1-100.",
  "If you think of a number between 1 and 100, I will find it.",
  "Range: [1, 100]",
  "Think of a number between 1 and\n100 and I will guess it.",
  "between 1 (inclusive) and 100",
  "Any number from 1...100",
  "from one to one hundred",
  "Denk aan een getal van 1 tot 100.",
  "Загадайте число от 1 до 100",
  "any number 1 through 100",
  "PICK A NUMBER FROM 1 TO 100",
])("the old range fails, in any words: %j", (text) => {
  expect(statusOf(text)).toBe("fail");
});

test.each([
  "Nothing higher than 100!",
  "The maximum number is 100.",
  "Lab 1 section 100",
  "LAB 1 CS 100",
  "My odds are 1 in 100.",
  "Stay within 100.",
  "My IQ is more than 100!",
  "No number from 1 to 100 escapes me.",
])("a person decides what the number means in %j", (text) => expect(statusOf(text)).toBe("review"));

test.each([
  "I am 100% sure.",
  "Lab 1 CS 100",
  "Project 1, 100 points",
  "I need under 100 guesses.",
  "I have played more than 100 games today.",
  "Guess 1: 100",
  "between 1 and 1000",
  "For example, from 1 to 100 I need 7 guesses.",
])("the number is no limit in %j", (text) => {
  expect(statusOf(text)).toBe("pass");
});
