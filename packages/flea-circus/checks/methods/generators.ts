import fc from "fast-check";
import { SIZE, SQUARES } from "../grid/grid";

/** A grid as the squares of its fleas, which shrinks towards one flea. */
export type Fleas = number[];

/** Mistakes live at the walls, and in the last row and column. */
const place = fc.oneof(
  { withCrossShrink: true },
  fc.integer({ min: 0, max: SIZE - 1 }),
  fc.constantFrom(0, 1, SIZE - 2, SIZE - 1),
);

const square = fc.tuple(place, place).map(([row, column]) => row * SIZE + column);

/** Up to a dozen heaps of fleas. Heaps are small, so that they often tie. */
export const heaps: fc.Arbitrary<Fleas> = fc
  .array(fc.tuple(square, fc.integer({ min: 1, max: 3 })), { minLength: 1, maxLength: 12 })
  .map((all) => all.flatMap(([where, fleas]) => new Array<number>(fleas).fill(where)));

const LAST = SIZE - 1;
const MIDDLE = SIZE / 2;

/** The corners, the middle of each wall, and the centre. */
export const LANDMARKS: readonly number[] = [0, MIDDLE, LAST].flatMap((row) =>
  [0, MIDDLE, LAST].map((column) => row * SIZE + column),
);

/**
 * Five sets of squares that cover the grid. No two squares of a set share a neighbour, so where
 * each one's fleas went can be read from a single ring.
 */
export const LATTICES: readonly (readonly number[])[] = [0, 1, 2, 3, 4].map((offset) =>
  SQUARES.filter((at) => (Math.floor(at / SIZE) + 2 * (at % SIZE)) % 5 === offset),
);

/** All 900 fleas, five to each square of a lattice. */
export function crowd(lattice: readonly number[]): Fleas {
  return lattice.flatMap((at) => [at, at, at, at, at]);
}
