import type { GridPicture } from "@funfair/engine";
import { columnOf, type Grid, rowOf, SIZE, toRows } from "./grid";

const MARGIN = 2;

/** Names a square as code would index it, whichever way the program counts when it prints. */
export function named(square: number): string {
  return `[${rowOf(square)}][${columnOf(square)}]`;
}

function span(places: readonly number[]): [from: number, to: number] {
  if (places.length === 0) return [0, SIZE];
  return [Math.max(0, Math.min(...places) - MARGIN), Math.max(...places) + MARGIN + 1];
}

/** The same cutting of each grid: the marked squares and their surroundings, or else all of it. */
export function picture(
  ...grids: { title: string; grid: Grid; marked?: readonly number[] }[]
): GridPicture {
  const focus = grids.flatMap(({ marked = [] }) => marked);
  const [top, bottom] = span(focus.map(rowOf));
  const [left, right] = span(focus.map(columnOf));
  return {
    kind: "grid",
    grids: grids.map(({ title, grid, marked = [] }) => ({
      title,
      top,
      left,
      cells: toRows(grid)
        .slice(top, bottom)
        .map((row) => row.slice(left, right)),
      marked: marked.map((square) => ({ row: rowOf(square), column: columnOf(square) })),
    })),
  };
}
