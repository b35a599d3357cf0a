import { expect, it } from "vitest";
import { setHost, terminalHost } from "../src/host";
import { Random } from "../src/index";

// Printed by java.util.Random on OpenJDK 17.
it.each([
  [42, [30, 0, 0.6832234717598454, false, -248792245, 595021505]],
  [-7, [62, 3, 0.6731811902798038, true, 628894175, 677675436]],
  [1_700_000_000_000, [65, 2, 0.46245922747090773, false, 797657009, 1193831167]],
])("gives Java's numbers for the seed %i", (seed, expected) => {
  const random = new Random(seed);
  expect([
    random.nextInt(100),
    random.nextInt(4),
    random.nextDouble(),
    random.nextBoolean(),
    random.nextInt(),
    random.nextInt(1_500_000_000),
  ]).toEqual(expected);
});

it.each([
  [1, 5, [2, 4, 2, 1]],
  [1, 7, [3, 4, 1, 3]],
  [-8, 8, [-3, -1, -7, 0]],
  [-2e9, 2e9, [-1170105035, 234785527, -1360544799, 205897768]],
  [-(2 ** 31), 0, [-1170105035, -1912698121, -1360544799, -1941585880]],
])("gives Java's numbers from %i up to %i", (origin, bound, expected) => {
  const random = new Random(42);
  expect(expected.map(() => random.nextInt(origin, bound))).toEqual(expected);
});

it("draws from the host unless seeded, and then only tells it", () => {
  const told = [];
  setHost({ ...terminalHost(), random: (bound) => bound - 1, seededDraw: (it) => told.push(it) });
  expect([new Random().nextInt(6), new Random().nextInt(10, 20)]).toEqual([5, 19]);
  expect(new Random(42).nextInt(100)).toBe(30);
  expect(told).toEqual([100]);
});

it.each([0, -1, 2.5, Number.NaN, undefined])("refuses the bound %s", (bound) => {
  expect(() => new Random().nextInt(bound)).toThrow(RangeError);
});
