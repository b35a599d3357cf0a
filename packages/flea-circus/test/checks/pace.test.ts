import { describe, expect, it } from "vitest";
import { FRESH } from "../../checks/grid/grid";
import { Pairing } from "../../checks/grid/pairing";
import { drawsForExtraRings, outOfStep } from "../../checks/rounds/pace";
import { AT_A_WALL, walk } from "./walks";

const tail = (rings, factor) => Math.exp(-450 * rings * (factor - 1 - Math.log(factor)));

describe("comparisons of draws", () => {
  it.each([
    ["extra rings", drawsForExtraRings, [1.11, 0.93], 2e-11],
    ["too many draws", outOfStep, [0.85, 1.13], 1e-13],
    ["too few draws", outOfStep, [1.26, 0.83], 1e-30],
  ])("keep the stated false-alarm chance for %s", (_, comparison, factors, stated) => {
    const { rings, seeds, arises } = comparison;
    for (const drift of [1 / 1.05, 1.05]) {
      const [shorter, longer] = rings.map((count, at) => 1000 * count * factors[at]);
      expect(arises(shorter, longer * drift)).toBe(false);
    }
    const once = tail(rings[0], factors[0]) + tail(rings[1], factors[1]);
    expect(once ** seeds).toBeLessThan(stated);
  });

  it("doubt one ring too many, rounds of rounds, and a number that is ignored", () => {
    expect(drawsForExtraRings.arises(2 * 940, 3 * 940)).toBe(true);
    expect(outOfStep.arises(4 * 940, 16 * 940)).toBe(true);
    expect(outOfStep.arises(50 * 940, 50 * 940)).toBe(true);
  });
});

describe("the assumption behind a round that starts over", () => {
  it.each(Object.keys(AT_A_WALL))("holds for a flea that will %s", (name) => {
    const stranded = Array.from(
      { length: 60 },
      (_, seed) => new Pairing(FRESH, walk(seed + 1, 4, AT_A_WALL[name])[4]).stranded,
    );
    const average = (values) => values.reduce((sum, value) => sum + value) / values.length;
    const mean = average(stranded);
    const deviation = Math.sqrt(average(stranded.map((value) => (value - mean) ** 2)));
    expect(mean / deviation).toBeGreaterThan(5);
  });
});
