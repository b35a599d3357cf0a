/**
 * Works out from many runs of one program which of its numbers come from the same statement. Lines
 * that read alike but for their numbers are a family. A slot is one place in a family's lines, and
 * holds a single number, a list or a column of a table.
 */
import type { Notation, PrintedNumber } from "../text/numbers";
import { allSame, groupBy } from "./groups";
import { type Line, linesIn, singular } from "./lines";

/** How the lines of one family are cut into slots. */
type Cut = "columns" | "lists" | "each line" | "headed table";

/** What has been learned of one program's output. It is plain JSON data. */
export interface Layout {
  notation: Notation;
  /** The program's own words. Any other word is data, such as a name that was typed. */
  words: string[];
  /** Wording that stands between the items of a list, as "x" does in "2 x 2 x 3". */
  separators: string[];
  /** Lines that come at most once in a run, each with whether it comes in every run. */
  headings: [shape: string, always: boolean][];
  cuts: [family: string, cut: Cut][];
}

/** A number of the output, with where it stands. */
export interface Cell extends PrintedNumber {
  family: string;
  slot: string;
  line: Line;
  /** Its place among the numbers of its line. */
  column: number;
  /** Which of its line's runs of numbers it is in. Wording ends a run, and a separator does not. */
  run: number;
  /** The line above it, where that could be its label. */
  above?: Line;
}

/** A line, with its wording and the run that each of its numbers is in. */
interface Shaped {
  line: Line;
  shape: string;
  runs: number[];
}

type Placed = Shaped & { family: string; above?: Line };

/** A word that fewer runs than this share is data. */
const FEWEST_RUNS = 3;

function wordingOf(tokens: readonly string[], words: ReadonlySet<string>): string {
  const known = tokens.map(singular).map((token) => (words.has(token) ? token : "?"));
  return known.filter((token, at) => token !== "?" || known[at - 1] !== "?").join(" ");
}

function shaper(layout: Pick<Layout, "words" | "separators">): (line: Line) => Shaped {
  const [words, separators] = [new Set(layout.words), new Set(layout.separators)];
  return (line) => {
    const [first = "", ...later] = line.tokens.map((tokens) => wordingOf(tokens, words));
    const parts = [first];
    const runs = later.map((wording, at) => {
      const run = parts.length - 1;
      // In "1: 5, 2: 7", the comma parts two pairs, and does not make a list of 5 and 2.
      const partsPairs =
        later[at - 1] === later[at + 1] &&
        !separators.has(later[at - 1] ?? "") &&
        at < later.length - 2;
      if (partsPairs || !separators.has(wording)) parts.push(wording);
      else if (at === later.length - 1) parts.push("");
      return run;
    });
    return { line, shape: parts.join("#"), runs };
  };
}

/** The same statement under another heading prints another family, as before and after a sort. */
function placed(lines: readonly Shaped[], headings: ReadonlyMap<string, boolean>): Placed[] {
  let [section, nearest] = ["", ""];
  let above: Line | undefined;
  return lines.flatMap((shaped) => {
    const { line, shape } = shaped;
    const isWorded = /[\p{L}?]/u.test(shape);
    const heading = isWorded || line.numbers.length === 0 ? headings.get(shape) : undefined;
    const under = heading !== undefined ? "" : isWorded ? section : nearest;
    if (heading !== undefined) nearest = shape;
    if (heading) section = shape;
    const over = above;
    // Only a line that ends in words labels the next, and it labels no later one.
    if (isWorded || line.numbers.length > 0)
      above = /[\p{L}:]/u.test(line.gaps.at(-1) ?? "") ? line : undefined;
    const family = `${under}/${shape}`;
    return line.numbers.length === 0 ? [] : [{ ...shaped, family, above: over }];
  });
}

/** `byRun` has the family's lines in each run that printed any. */
function cutOf(byRun: readonly Placed[][]): Cut {
  const widths = byRun.map((lines) => lines.map(({ runs }) => runs.length));
  const most = Math.max(...widths.map(({ length }) => length));
  const even = allSame(byRun.flat().map(({ runs }) => runs.join()));
  if (most === 1) return "lists";
  const headed = widths.every(([head = 0, ...rows]) => rows.every((width) => width === head + 1));
  if (headed && most > 2) return "headed table";
  const fixed = allSame(widths.map(({ length }) => length));
  const varies = !allSame(widths.map(String));
  if (fixed && (most === 2 || (most === 3 && varies))) return "each line";
  return even ? "columns" : "lists";
}

/** Learns a program's layout from the lines of its runs. */
export function learnLayout(runs: readonly Line[][], notation: Notation): Layout {
  const wordsOfRuns = runs.flatMap((lines) => [
    ...new Set(lines.flatMap(({ tokens }) => tokens.flat()).map(singular)),
  ]);
  const fewest = Math.min(FEWEST_RUNS, Math.ceil(runs.length / 10));
  const words = [...groupBy(wordsOfRuns, String)]
    .filter(([, uses]) => uses.length >= fewest)
    .map(([word]) => word);
  const known = new Set(words);
  const repeated = runs.flat().flatMap(({ tokens }) => {
    const inner = tokens.slice(1, -1).map((each) => wordingOf(each, known));
    return inner.filter((wording, at) => wording === inner[at + 1]);
  });
  const separators = [...new Set(["", "and", ...repeated])];
  const shape = shaper({ words, separators });
  const shaped = runs.map((lines) => lines.map(shape));
  const shapes = shaped.flatMap((lines) => [...groupBy(lines, (line) => line.shape)]);
  const headings = [...groupBy(shapes, ([each]) => each)]
    .filter(([, uses]) => uses.every(([, lines]) => lines.length === 1))
    .map(([each, uses]): [string, boolean] => [each, uses.length === runs.length]);
  const isHeading = new Map(headings);
  const families = shaped.flatMap((lines) => [
    ...groupBy(placed(lines, isHeading), ({ family }) => family),
  ]);
  const cuts = [...groupBy(families, ([family]) => family)].map(([family, uses]): [string, Cut] => [
    family,
    cutOf(uses.map(([, lines]) => lines)),
  ]);
  return { notation, words, separators, headings, cuts };
}

/** Gives the function that cuts the lines of any run into cells. */
export function cellReader(layout: Layout): (lines: readonly Line[]) => Cell[] {
  const [shape, headings, cuts] = [shaper(layout), new Map(layout.headings), new Map(layout.cuts)];
  return (lines) => {
    const seen = new Map<string, number>();
    return placed(lines.map(shape), headings).flatMap(({ line, runs, above, family: kin }) => {
      const row = seen.get(kin) ?? 0;
      seen.set(kin, row + 1);
      const cut = cuts.get(kin);
      const isApart = cut === "each line" || (cut === "headed table" && row === 0);
      const family = isApart ? `${kin} line ${row}` : kin;
      return line.numbers.map((number, column): Cell => {
        const run = runs[column] ?? 0;
        const isRowLabel = cut === "headed table" && row > 0 && column === 0;
        const place = cut === "columns" || isRowLabel ? `column ${column}` : `run ${run}`;
        return { ...number, family, slot: `${family} ${place}`, line, column, run, above };
      });
    });
  };
}

/** Reads the runs of one program: its layout, their cells, and a way to read any further run. */
export function readRuns(
  runs: readonly (readonly string[])[],
  notation: Notation,
): { layout: Layout; cells: Cell[][]; read(texts: readonly string[]): Cell[] } {
  const lines = runs.map((texts) => linesIn(texts, notation));
  const layout = learnLayout(lines, notation);
  const cellsOf = cellReader(layout);
  const known = new Map(runs.map((texts, at) => [texts, cellsOf(lines[at] ?? [])]));
  return {
    layout,
    cells: runs.map((texts) => known.get(texts) ?? []),
    read: (texts) => known.get(texts) ?? cellsOf(linesIn(texts, notation)),
  };
}
