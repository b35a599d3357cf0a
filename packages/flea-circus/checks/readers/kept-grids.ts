import { nth, pairsOf } from "@funfair/checks";
import type { RunEvent } from "@funfair/engine";
import { FLEAS, type Grid, gridOf, SIZE, SQUARES, transposed } from "../grid/grid";

type Column = readonly number[];

/** The ways in which a longer list can hold a number for each square or each flea. */
function columnsIn(values: Column): Column[] {
  if (values.length === FLEAS) return [values];
  const columns: Column[] = [];
  const pick = (index: (square: number) => number): void => {
    columns.push(SQUARES.map((square) => nth(values, index(square))));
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

function spread(column: Column): number {
  return Math.max(...column) - Math.min(...column);
}

/** The grids that come of taking columns for the fleas' places, counted from 0 or from 1. */
function fromPlaces(columns: readonly Column[]): Grid[] {
  const numbered = columns.filter((column) => Math.abs(spread(column) - FLEAS) < 200);
  const axes = columns.filter((column) => spread(column) >= 20 && spread(column) < 90).slice(0, 12);
  const inside = (place: number): number => (place >= 0 && place < SIZE ? place : Number.NaN);
  return [0, 1].flatMap((base) => [
    ...numbered.map((squares) => gridOf(squares.map((square) => square - base))),
    ...pairsOf(axes).map(([rows, across]) =>
      gridOf(rows.map((row, flea) => inside(row - base) * SIZE + inside(nth(across, flea) - base))),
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
    column.every((value, index) => index === 0 || sign * (value - nth(column, index - 1)) >= 0);
  return ordered(1) !== ordered(-1);
}

/** Every grid that these lists of numbers could stand for. Most are not the one that matters. */
export function keptGrids(lists: readonly Column[]): Grid[] {
  const columns = distinct(lists.flatMap(columnsIn));
  const counts = columns.filter((column) => Math.min(...column) >= -9 && !isSorted(column));
  return distinct([...counts, ...fromPlaces(columns)], transposed);
}

/** Every grid that the program's memory could stand for. */
export function gridsIn(events: readonly RunEvent[]): Grid[] {
  const lists = events.flatMap((event) => (event.kind === "memory" ? event.lists : []));
  return keptGrids(lists.map(({ values }) => values));
}
