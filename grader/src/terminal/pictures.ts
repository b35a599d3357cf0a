import type { GridPicture, PathsPicture, Picture } from "@funfair/engine/verdict";
import { plain } from "@funfair/support/plain";

const MAP = { columns: 48, rows: 14 };

function drawGrid({
  title,
  cells,
  top = 0,
  left = 0,
  marked = [],
}: GridPicture["grids"][number]): string[] {
  const columns = cells[0] ?? [];
  const widest = Math.max(left + columns.length - 1, ...cells.flat());
  const width = String(widest).length;
  const cell = (text: string, mark = false): string =>
    mark ? `[${text.padStart(width)}]` : ` ${text.padStart(width)} `;
  const rows = cells.map((row, r) => {
    const drawn = row.map((count, c) =>
      cell(
        count === 0 ? "·" : String(count),
        marked.some((mark) => mark.row === top + r && mark.column === left + c),
      ),
    );
    return `${String(top + r).padStart(2)} │${drawn.join("")}`;
  });
  return [plain(title), `    ${columns.map((_, c) => cell(String(left + c))).join("")}`, ...rows];
}

/** Grids stand side by side where they fit. */
function drawGrids({ grids }: GridPicture, width: number): string[] {
  const blocks = grids.map(drawGrid);
  const widths = blocks.map((lines) => Math.max(...lines.map(({ length }) => length)) + 4);
  if (widths.reduce((sum, each) => sum + each, 0) > width) {
    return blocks.flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
  }
  return Array.from({ length: Math.max(0, ...blocks.map(({ length }) => length)) }, (_, row) =>
    blocks
      .map((lines, index) => (lines[row] ?? "").padEnd(widths[index] ?? 0))
      .join("")
      .trimEnd(),
  );
}

function drawPaths({ width, height, paths }: PathsPicture): string[] {
  const map = Array.from({ length: MAP.rows }, () => Array<string>(MAP.columns).fill(" "));
  const scale = (value: number, whole: number, cells: number): number =>
    Math.max(0, Math.min(cells - 1, Math.floor((value / whole) * cells) || 0));
  const markedLast = paths.toSorted((a, b) => Number(a.marked ?? 0) - Number(b.marked ?? 0));
  for (const { points, marked } of markedLast) {
    points.forEach(([x, y], index) => {
      const [toX, toY] = points[index + 1] ?? [x, y];
      for (let step = 0; step <= 2 * MAP.columns; step++) {
        const share = step / (2 * MAP.columns);
        const row = map[scale(y + (toY - y) * share, height, MAP.rows)] ?? [];
        row[scale(x + (toX - x) * share, width, MAP.columns)] = marked ? "#" : "·";
      }
    });
  }
  const edge = "─".repeat(MAP.columns);
  const key = paths.some(({ marked }) => marked) ? "; # marks those at fault" : "";
  const framed = [`┌${edge}┐`, ...map.map((row) => `│${row.join("")}│`), `└${edge}┘`];
  return [`Where the shapes went on the ${width} × ${height} panel${key}`, ...framed];
}

/** A picture in text, for a terminal this wide. */
export function drawPicture(picture: Picture, width: number): string[] {
  return picture.kind === "grid" ? drawGrids(picture, width) : drawPaths(picture);
}
