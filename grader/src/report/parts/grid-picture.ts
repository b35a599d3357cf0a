import type { GridPicture } from "@funfair/engine/verdict";
import { type Html, html } from "../html";

type Grid = GridPicture["grids"][number];
type Square = NonNullable<Grid["marked"]>[number];

/** The numbers of the rows or columns to draw. `undefined` stands for a stretch of empty ones. */
type Axis = (number | undefined)[];

const CELL = 26;
const LONGEST_AXIS = 34;
const LONGEST_WHOLE_AXIS = 9;
const MOST_SPOKEN = 12;
const HOTTEST = 4;

function countAt({ cells, top = 0, left = 0 }: Grid, { row, column }: Square): number | undefined {
  return cells[row - top]?.[column - left];
}

function isMarked({ marked = [] }: Grid, { row, column }: Square): boolean {
  return marked.some((mark) => mark.row === row && mark.column === column);
}

/** The squares that hold something or are marked. */
function busySquares(grid: Grid): Square[] {
  const { cells, top = 0, left = 0 } = grid;
  return cells
    .flatMap((row, down) => row.map((_, across) => ({ row: top + down, column: left + across })))
    .filter((square) => countAt(grid, square) !== 0 || isMarked(grid, square));
}

/** A long axis keeps its ends and what is near a busy line, so one flea does not fill a screen. */
function axis(first: number, length: number, busy: ReadonlySet<number>): Axis {
  const all = Array.from({ length }, (_, at) => first + at);
  if (length <= LONGEST_WHOLE_AXIS) return all;
  const near = (line: number): boolean =>
    line === first || line === all.at(-1) || [-1, 0, 1].some((step) => busy.has(line + step));
  const kept = all.flatMap((line): Axis => {
    if (near(line) || (near(line - 1) && near(line + 1))) return [line];
    return near(line - 1) ? [undefined] : [];
  });
  return kept.length > LONGEST_AXIS ? [...kept.slice(0, LONGEST_AXIS), undefined] : kept;
}

/** Text in the middle of a place. Place 0 of each axis holds the other's numbers. */
function label(text: string | number, down: number, across: number): Html {
  return html`<text x="${(across + 0.5) * CELL}" y="${(down + 0.5) * CELL}">${text}</text>`;
}

function cell(grid: Grid, square: Square, down: number, across: number): Html | undefined {
  const count = countAt(grid, square);
  if (count === undefined) return undefined;
  const box = (kind: string): Html =>
    html`<rect class="${kind}" x="${across * CELL + 1}" y="${down * CELL + 1}"
      width="${CELL - 2}" height="${CELL - 2}" rx="4"/>`;
  return html`${box(`heat${count > 0 ? Math.min(Math.ceil(count), HOTTEST) : 0}`)}
    ${isMarked(grid, square) && box("marked")}${count !== 0 && label(count, down, across)}`;
}

function spoken(grid: Grid): string {
  const marksFirst = (a: Square, b: Square): number =>
    Number(isMarked(grid, b)) - Number(isMarked(grid, a));
  const squares = busySquares(grid)
    .sort(marksFirst)
    .map((square) => {
      const mark = isMarked(grid, square) ? ", marked" : "";
      return `${countAt(grid, square)} at row ${square.row}, column ${square.column}${mark}`;
    });
  const more = squares.length > MOST_SPOKEN ? ["and more"] : [];
  return [...squares.slice(0, MOST_SPOKEN), ...more].join("; ") || "Empty";
}

function gridFigure(grid: Grid, busy: readonly Square[]): Html {
  const { title, cells, top = 0, left = 0 } = grid;
  const widest = Math.max(0, ...cells.map(({ length }) => length));
  const rows = axis(top, cells.length, new Set(busy.map(({ row }) => row)));
  const columns = axis(left, widest, new Set(busy.map(({ column }) => column)));
  const [width, height] = [columns, rows].map(({ length }) => (length + 1) * CELL + 2);
  const squares = rows.map((row, down) =>
    columns.map((column, across) =>
      row === undefined || column === undefined
        ? undefined
        : cell(grid, { row, column }, down + 1, across + 1),
    ),
  );
  return html`<figure><figcaption>${title}</figcaption>
    <svg class="grid" role="img" aria-label="${spoken(grid)}" width="${width}"
      viewBox="0 0 ${width} ${height}"><g class="axis">
      ${columns.map((column, at) => label(column ?? "⋯", 0, at + 1))}
      ${rows.map((row, at) => label(row ?? "⋮", at + 1, 0))}</g>${squares}</svg></figure>`;
}

/** Grids side by side and folded alike: fuller squares are darker, and those that matter ringed. */
export function gridPicture({ grids }: GridPicture): Html {
  const busy = grids.flatMap(busySquares);
  return html`<div class="pictures">${grids.map((grid) => gridFigure(grid, busy))}</div>`;
}
