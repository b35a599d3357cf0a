import fc from "fast-check";
import { expect, it } from "vitest";
import { type Balloon, complaints, grid, symbol } from "./puppet";
import { STYLES } from "./styles";

it("charges a fixed seed to random alone, whatever the deal and the style", async () => {
  const charged = fc.asyncProperty(
    fc.constantFrom(3, 3, 3, 2, 1),
    fc.constantFrom(...Object.keys(STYLES)),
    fc.nat(),
    async (version, name, seed) => {
      expect(await complaints(version, { ...STYLES[name], seed })).toEqual([
        expect.stringMatching(/^random fail/),
      ]);
    },
  );
  await fc.assert(charged, { seed: 1, numRuns: 20, endOnFailure: true });
});

it.each<[string, (balloon: Balloon) => string]>([
  ["swapped", (balloon) => (symbol(balloon) === "P" ? "$" : "P")],
  ["all $", () => "$"],
  ["all P", () => "P"],
])("charges see-through symbols that are %s to board alone", async (_, cell) => {
  expect(await complaints(1, { board: grid(cell) })).toEqual([
    expect.stringMatching(/^board fail: Balloon \d+ held/),
  ]);
});
