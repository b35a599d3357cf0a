import { expect, test } from "vitest";
import { counted, numbersIn, textsOf, upTo } from "../../src";

test.each([
  ["[3][14] total: -2", [3, 14, -2]],
  ["from 1-6, die-2 --5", [1, 6, 2, 5]],
  ["1,2.3", [1, 2, 3]],
  ["none - at all", []],
])("numbersIn reads %j", (text, numbers) => {
  expect(numbersIn(text)).toEqual(numbers);
});

test("a run is split, and cut short, at its lines of input", () => {
  const events = ["Dice? ", "2", "3 4\nAgain? ", "no"].map((text, at) => ({
    kind: at % 2 ? "input" : "output",
    text,
  }));
  const transcript = { events, ending: { kind: "finished" }, steps: 0 };
  expect(textsOf(transcript)).toEqual(["Dice? ", "3 4\nAgain? ", ""]);
  expect(upTo(transcript, 1)).toMatchObject({
    events: events.slice(0, 3),
    ending: { kind: "stopped" },
  });
  expect(upTo(transcript, 2)).toEqual(transcript);
});

test("a count agrees with its noun, and is rounded as marks are", () => {
  expect([counted(1, "die", "dice"), counted(0, "die", "dice"), counted(1.005, "point")]).toEqual([
    "1 die",
    "0 dice",
    "1.01 points",
  ]);
});
