import { FLEAS, type Grid, SIZE, SQUARES, transposed } from "../grid/grid";
import { item } from "../item";

type Column = readonly number[];

/** The ways in which a longer list can hold a number for each square or each flea. */
function columnsIn(values: Column): Column[] {
  if (values.length === FLEAS) return [values];
  const columns: Column[] = [];
  const pick = (index: (square: number) => number): void => {
    columns.push(SQUARES.map((square) => item(values, index(square))));
  };
  const side = Math.sqrt(values.length);
  if (Number.isInteger(side) && side > SIZE) {
    // A grid with a border, or counted from 1.
    for (const edge of new Set([0, 1, Math.floor((side - SIZE) / 2)])) {
      pick((square) => (Math.floor(square / SIZE) + edge) * side + (square % SIZE) + edge);
    }
  }
  const layers = values.length / FLEAS;
  if (Number.isInteger(layers)) {
    // A history, or two lists in one: laid end to end, or interleaved.
    for (const layer of new Set([0, layers - 2, layers - 1])) {
      pick((square) => layer * FLEAS + square);
      pick((square) => square * layers + layer);
    }
  } else if (values.length > FLEAS && values.length <= 1000) {
    for (const first of [0, 1]) pick((square) => first + square);
  }
  return columns;
}

function range(column: Column): number {
  return Math.max(...column) - Math.min(...column);
}

/** Counts the fleas on each square. A flea that is off the grid is not counted. */
function tally(squareOf: (flea: number) => number): Grid {
  const grid = new Array<number>(FLEAS).fill(0);
  for (let flea = 0; flea < FLEAS; flea++) {
    const square = squareOf(flea);
    if (square >= 0 && square < FLEAS) grid[square] = item(grid, square) + 1;
  }
  return grid;
}

/** The grids that come of taking columns for the fleas' places, counted from 0 or from 1. */
function fromPlaces(columns: readonly Column[]): Grid[] {
  const numbered = columns.filter((column) => Math.abs(range(column) - FLEAS) < 200);
  const axes = columns.filter((column) => range(column) >= 20 && range(column) < 90).slice(0, 12);
  const inside = (place: number): number => (place >= 0 && place < SIZE ? place : Number.NaN);
  return [0, 1].flatMap((base) => [
    ...numbered.map((squares) => tally((flea) => item(squares, flea) - base)),
    ...axes.flatMap((rows, index) =>
      axes
        .slice(index + 1)
        .map((across) =>
          tally(
            (flea) => inside(item(rows, flea) - base) * SIZE + inside(item(across, flea) - base),
          ),
        ),
    ),
  ]);
}

function distinct<T extends Column>(lists: readonly T[], twin?: (list: T) => T): T[] {
  const kept: T[] = [];
  const same = (a: T, b: T): boolean => a.every((value, index) => value === b[index]);
  for (const list of lists) {
    const other = twin?.(list) ?? list;
    if (!kept.some((known) => same(known, list) || same(known, other))) kept.push(list);
  }
  return kept;
}

/** A sorted copy has the right counts on the wrong squares. */
function isSorted(column: Column): boolean {
  const ordered = (sign: number): boolean =>
    column.every((value, index) => index === 0 || sign * (value - item(column, index - 1)) >= 0);
  return ordered(1) !== ordered(-1);
}

/** Every grid that these lists of numbers could stand for. Most are not the one that matters. */
export function keptGrids(lists: readonly Column[]): Grid[] {
  const columns = distinct(lists.flatMap(columnsIn));
  const counts = columns.filter((column) => Math.min(...column) >= -9 && !isSorted(column));
  return distinct([...counts, ...fromPlaces(columns)], transposed);
}
