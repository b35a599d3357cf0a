import { nth, range, sum } from "@funfair/checks";
export const SIZE = 30;
export const FLEAS: number = SIZE * SIZE;

/** The fleas on each square, row after row. A square is its index here. */
export type Grid = readonly number[];

export const SQUARES: readonly number[] = range(0, FLEAS - 1);
export const FRESH: Grid = SQUARES.map(() => 1);

export const rowOf = (square: number): number => Math.floor(square / SIZE);
export const columnOf = (square: number): number => square % SIZE;

export const DIRECTIONS = ["up", "down", "left", "right"] as const;

/** A move is `4 * square + direction`. This holds where each lands, or -1 beyond a wall. */
export const LANDINGS: readonly number[] = SQUARES.flatMap((square) => [
  rowOf(square) > 0 ? square - SIZE : -1,
  rowOf(square) < SIZE - 1 ? square + SIZE : -1,
  columnOf(square) > 0 ? square - 1 : -1,
  columnOf(square) < SIZE - 1 ? square + 1 : -1,
]);

export const landingOf = (move: number): number => LANDINGS[move] ?? -1;

/** Every move that stays on the grid. */
export const MOVES: readonly number[] = [...LANDINGS.keys()].filter((move) => landingOf(move) >= 0);

export const startOf = (move: number): number => move >> 2;
export const directionOf = (move: number): (typeof DIRECTIONS)[number] => nth(DIRECTIONS, move & 3);

export function neighboursOf(square: number): number[] {
  return LANDINGS.slice(4 * square, 4 * square + 4).filter((landing) => landing >= 0);
}

export function unoccupied(grid: Grid): number {
  return grid.filter((fleas) => fleas === 0).length;
}

/** The highest count, and the squares that have it. */
export function fullest(grid: Grid): { fleas: number; squares: number[] } {
  const fleas = Math.max(...grid);
  return { fleas, squares: SQUARES.filter((square) => grid[square] === fleas) };
}

/** The grid with a flea on each of these squares. A flea that is off the grid is not counted. */
export function gridOf(fleas: readonly number[]): Grid {
  const grid = new Array<number>(FLEAS).fill(0);
  for (const square of fleas)
    if (square >= 0 && square < FLEAS) grid[square] = nth(grid, square) + 1;
  return grid;
}

export function isFresh(grid: Grid): boolean {
  return grid.every((fleas) => fleas === 1);
}

/** The same grid with rows for columns. */
export function transposed(grid: Grid): Grid {
  return SQUARES.map((square) => grid[columnOf(square) * SIZE + rowOf(square)] ?? 0);
}

/** The fleas on one colour of a chessboard. Legal jumps keep half of all fleas there. */
export function onWhite(grid: Grid): number {
  return sum(grid.filter((_, square) => (rowOf(square) + columnOf(square)) % 2 === 0));
}

/** As students' methods take it. */
export function toRows(grid: Grid): number[][] {
  return Array.from({ length: SIZE }, (_, row) => grid.slice(row * SIZE, (row + 1) * SIZE));
}

/** The grid that a method returned, if it is one. */
export function fromRows(value: unknown): Grid | undefined {
  const isLine = (line: unknown): line is unknown[] => Array.isArray(line) && line.length === SIZE;
  if (!isLine(value) || !value.every(isLine)) return undefined;
  const cells = value.flat();
  return cells.every(Number.isInteger) ? (cells as number[]) : undefined;
}
