import type { PathsPicture } from "@funfair/engine/verdict";
import { type Html, html } from "../html";

type Path = PathsPicture["paths"][number];

const MOST_PATHS = 24;
const MOST_POINTS = 300;
const FARTHEST = 100_000;

/** A program chose these numbers, so they may be anything. */
function within(value: number, least: number, most: number): number {
  return Number.isFinite(value) ? Math.round(Math.min(Math.max(value, least), most)) : least;
}

/** Only `#rrggbb` reaches the page. Transparency is dropped, or a path could be invisible. */
function colourOf({ color }: Path): string {
  return /^(#[\da-f]{6})([\da-f]{2})?$/i.exec(color)?.[1] ?? "#666666";
}

function tidy(path: Path): Path {
  const points = path.points
    .filter((point) => point.every(Number.isFinite))
    .slice(0, MOST_POINTS)
    .map(([x, y]): [number, number] => [
      within(x, -FARTHEST, FARTHEST),
      within(y, -FARTHEST, FARTHEST),
    ]);
  return { ...path, color: colourOf(path), size: within(path.size, 4, 2000), points };
}

/** Where the view starts along one axis, and its length: the panel, and some of what left it. */
function extent(paths: readonly Path[], axis: 0 | 1, length: number): [number, number] {
  const edges = paths.flatMap(({ points, size }) =>
    points.flatMap((point) => [point[axis] - size / 2, point[axis] + size / 2]),
  );
  const margin = Math.ceil(length / 50);
  const start = within(Math.min(0, ...edges), -length / 3, 0) - margin;
  return [start, within(Math.max(length, ...edges), length, (length * 4) / 3) + margin - start];
}

function track({ color, size, points, marked }: Path, faint: boolean): Html | undefined {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return undefined;
  const line = points.join(" ");
  return html`<g class="${marked ? "culprit" : faint && "faint"}">
    <polyline class="halo" points="${line}"/><polyline points="${line}" stroke="${color}"/>
    <circle class="start" cx="${first[0]}" cy="${first[1]}" r="${size / 2}"/>
    <circle class="end" cx="${last[0]}" cy="${last[1]}" r="${size / 2}" fill="${color}"/></g>`;
}

/** The panel, with each shape's track drawn over it and beyond its edge. */
export function pathsPicture(picture: PathsPicture): Html {
  const width = within(picture.width, 1, FARTHEST);
  const height = within(picture.height, 1, FARTHEST);
  const paths = picture.paths
    .toSorted((a, b) => Number(a.marked ?? false) - Number(b.marked ?? false))
    .slice(-MOST_PATHS)
    .map(tidy);
  const [[left, across], [top, down]] = [extent(paths, 0, width), extent(paths, 1, height)];
  const singled = paths.some(({ marked }) => marked);
  return html`<div class="pictures"><figure>
    <svg class="paths" role="img" aria-label="The paths of the shapes on the panel"
      viewBox="${left} ${top} ${across} ${down}">
      <rect class="panel" width="${width}" height="${height}"/>
      ${paths.map((path) => track(path, singled))}</svg>
    <figcaption>The ${width} × ${height} panel. Each shape set off at a dashed ring and was last
      seen where it is filled in.${singled && " Look at what is drawn in bold."}</figcaption>
    </figure></div>`;
}
