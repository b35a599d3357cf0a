import { expect, it } from "vitest";
import { quickRandom } from "../src/quick-random";

it("gives every pair of neighbouring draws its even share, and nothing out of range", () => {
  const pairs = new Array(9).fill(0);
  for (let drawn = 0; drawn < 90_000; drawn++) pairs[3 * quickRandom(3) + quickRandom(3)] += 1;
  expect(Object.keys(pairs)).toHaveLength(9);
  // Ten standard deviations.
  for (const count of pairs) expect(Math.abs(count - 10_000)).toBeLessThan(950);
});

it("reaches the upper half of a bound beyond 32 bits", () => {
  const draws = Array.from({ length: 100 }, () => quickRandom(2 ** 40));
  expect(Math.max(...draws)).toBeGreaterThan(2 ** 39);
});
