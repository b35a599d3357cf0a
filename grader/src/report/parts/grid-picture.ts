import type { GridPicture } from "../../engine/verdict";
import { type Html, html } from "../html";

type Grid = GridPicture["grids"][number];

const CELL = 26;
const MOST_CELLS_A_SIDE = 34;
const HOTTEST = 4;

function centre(index: number): number {
  return (index + 1.5) * CELL;
}

function square(row: number, column: number, kind: string): Html {
  return html`<rect class="${kind}" x="${(column + 1) * CELL + 1}" y="${(row + 1) * CELL + 1}"
    width="${CELL - 2}" height="${CELL - 2}" rx="4"/>`;
}

function cell(count: number, row: number, column: number): Html {
  const heat = count > 0 ? Math.min(Math.ceil(count), HOTTEST) : 0;
  const label = html`<text x="${centre(column)}" y="${centre(row)}">${count}</text>`;
  return html`${square(row, column, `heat${heat}`)}${count !== 0 && label}`;
}

function gridFigure({ title, cells, top = 0, left = 0, marked = [] }: Grid): Html {
  const rows = cells.slice(0, MOST_CELLS_A_SIDE).map((row) => row.slice(0, MOST_CELLS_A_SIDE));
  const columns = Math.max(0, ...rows.map((row) => row.length));
  const cut = cells.length > rows.length || cells.some((row) => row.length > columns);
  const [width, height] = [(columns + 1) * CELL + 2, (rows.length + 1) * CELL + 2];
  const marks = marked.filter(({ row, column }) => rows[row - top]?.[column - left] !== undefined);
  const spoken = [
    title,
    ...(columns <= 8 ? rows.map((row, at) => `Row ${top + at}: ${row.join(" ")}`) : []),
    ...marks.slice(0, 8).map(({ row, column }) => `Marked: row ${row}, column ${column}`),
  ];
  const across = Array.from(
    { length: columns },
    (_, at) => html`<text x="${centre(at)}" y="${CELL / 2}">${left + at}</text>`,
  );
  const down = rows.map(
    (_, at) => html`<text x="${CELL / 2}" y="${centre(at)}">${top + at}</text>`,
  );
  return html`<figure><figcaption>${title}${cut && " (the first part)"}</figcaption>
    <svg class="grid" role="img" aria-label="${spoken.join(". ")}" width="${width}"
      viewBox="0 0 ${width} ${height}"><g class="axis">${across}${down}</g>
      ${rows.map((row, at) => row.map((count, column) => cell(count, at, column)))}
      ${marks.map(({ row, column }) => square(row - top, column - left, "marked"))}</svg></figure>`;
}

/** Grids side by side: fuller squares are darker, and those that matter are ringed. */
export function gridPicture({ grids }: GridPicture): Html {
  return html`<div class="pictures">${grids.map(gridFigure)}</div>`;
}
