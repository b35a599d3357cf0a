import fc from "fast-check";
import { expect, test } from "vitest";
import { CHOICES, complaints, isReadable } from "./animator";

const choices = Object.entries(CHOICES);
const plainest = Object.fromEntries(choices.map(([name, [first]]) => [name, first]));
const styles = fc
  .record(Object.fromEntries(choices.map(([name, values]) => [name, fc.constantFrom(...values)])))
  .filter(isReadable);

test("a correct animation passes every check, in any mixture of styles", async () => {
  const passes = async (style, seed) => {
    expect(await complaints(style, seed)).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(styles, fc.nat(), passes), {
    seed: 1,
    numRuns: 15,
    endOnFailure: true,
  });
});

test.each([
  ["chance matches among shuffled balls", { order: "shuffled", color: "palette", size: "fixed" }],
  ["fast balls that start on one spot", { start: "one-spot", speed: "fast", trim: "border" }],
  [
    "a grey ball among grey erasers",
    { erase: "each-large-oval", loop: "ball-by-ball", color: "palette" },
  ],
])("%s mislead no check", async (_, style) => {
  for (const seed of [1, 2]) expect(await complaints({ ...plainest, ...style }, seed)).toEqual([]);
});

test.each([
  [
    13,
    {
      erase: "each-large-oval",
      loop: "five-by-five",
      turn: "corner",
      color: "at-bounce",
      speed: "fractions",
      trim: "scenery",
    },
  ],
  [
    39,
    {
      erase: "each-oval",
      loop: "ball-by-ball",
      start: "grid",
      color: "each-frame",
      speed: "one-to-five",
      trim: "outline",
    },
  ],
])("balls that keep changing size are counted once each, with seed %i", async (seed, style) => {
  expect(await complaints({ ...plainest, size: "each-frame", ...style }, seed)).toEqual([]);
});

test("balls that keep changing size in one lane go to a person, and do not fail", async () => {
  const style = {
    erase: "each-oval",
    loop: "sleep-erase-draw",
    start: "one-spot",
    turn: "before",
    color: "palette",
    speed: "one-to-five",
    size: "each-frame",
  };
  expect(await complaints({ ...plainest, ...style }, 88)).toEqual([
    expect.stringMatching(/^bounce review: .* may have been mixed up/),
  ]);
});
