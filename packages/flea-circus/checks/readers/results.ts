import { linesOf, nth, shapeOf, shownIn } from "@funfair/checks";
import type { RunEvent } from "@funfair/engine";

/** Fewer draws than this pick a greeting or the like; more mean that fleas are jumping. */
export const FEW_DRAWS = 20;

/** A whole number in the results. */
export interface Figure {
  value: number;
  /** The shape of the text between the figure before and this one. */
  lead: string;
  line: string;
  /** Lines that are built alike and stand together, as in a list, share a block. */
  block: number;
}

/** What a round printed once the fleas had jumped. */
export interface Results {
  lines: readonly string[];
  figures: readonly Figure[];
}

const EMPTY_WORDING = /unn?oc|empty|vacant|no fleas?|without/i;

/** An entry of a list may take up this many lines. */
const ENTRY_LINES = 3;

export function readResults(lines: readonly string[]): Results {
  const figures: Figure[] = [];
  const shapes = lines.map(shapeOf);
  let block = 0;
  let lead = "";
  for (const [index, line] of lines.entries()) {
    const shape = nth(shapes, index);
    const isHeader = !shape.includes("#") && /\p{L}/u.test(line);
    const recent = shapes.slice(Math.max(0, index - ENTRY_LINES), index);
    if (isHeader || !recent.includes(shape)) block += 1;
    const pieces = line.split(/(\d+)/);
    for (let at = 1; at < pieces.length; at += 2) {
      figures.push({
        value: Number(pieces[at]),
        lead: lead + shapeOf(nth(pieces, at - 1)),
        line,
        block,
      });
      lead = "";
    }
    lead += `${shapeOf(nth(pieces, pieces.length - 1))}\n`;
  }
  return { lines, figures };
}

/** The results among a round's events: what follows the jumps, less what the menu prints anyway. */
export function resultsIn(events: readonly RunEvent[], menuText: string): Results {
  let later = 0;
  const lastJumps = events.findLastIndex((event) => {
    if (event.kind === "draws") later += event.count;
    return later > FEW_DRAWS;
  });
  const menu = new Set(linesOf(menuText).map((line) => line.trim()));
  const lines = linesOf(shownIn(events.slice(lastJumps + 1)));
  return readResults(lines.filter((line) => !(menu.has(line.trim()) && /\d/.test(line))));
}

export function shows({ figures }: Results, value: number): boolean {
  return figures.some((figure) => figure.value === value);
}

/** Whether a number could be the empty squares after any rings at all. */
export function couldBeUnoccupied(value: number): boolean {
  return value >= 200 && value < 900;
}

/** The figure that is meant as the number of empty squares, going by its size and its wording. */
export function unoccupiedFigure({ figures }: Results): Figure | undefined {
  const worded = figures.filter(({ line }) => EMPTY_WORDING.test(line));
  const likely = ({ value }: Figure): boolean => couldBeUnoccupied(value);
  return worded.find(likely) ?? figures.find(likely) ?? worded.at(-1);
}
