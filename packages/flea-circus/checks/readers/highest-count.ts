/** Printing the highest count of fleas is optional, but a count that is printed must be true. */
import { linesOf, nth, shownIn } from "@funfair/checks";
import { columnOf, fullest, type Grid, rowOf, SIZE } from "../grid/grid";
import type { Round } from "../rounds/round";
import { FEW_DRAWS, type Figure, shows } from "./results";

/** Another figure does not keep step with the highest count through this many rounds. */
const FEWEST_ROUNDS = 5;
/** A number this close to the highest count can pass for it. */
const NEAR = 6;

const COUNT_WORDING = [
  /(?<![\d.])(\d+)\s+fleas?\b/gi,
  /\b(?:fleas|count|max\w*)\b[a-z ]*?(?:[:=(]|\bis|\bwas)\s*(\d+)(?!\s*[,\d]\s*\d)/gi,
];

/** Every number that a fullest square can be written with. */
function coordinatesOf(grid: Grid): number[] {
  return fullest(grid).squares.flatMap((square) => {
    const [row, column] = [rowOf(square), columnOf(square)];
    return [row, column, square, column * SIZE + row].flatMap((value) => [value, value + 1]);
  });
}

/** The small figures that nothing else explains, where the true count is nowhere. */
export function possibleCounts({ results, rings }: Round, grid: Grid): Figure[] {
  const { fleas, squares } = fullest(grid);
  if (shows(results, fleas)) return [];
  const explained = new Set([0, 1, rings, SIZE, squares.length, ...coordinatesOf(grid)]);
  return results.figures.filter(({ value }) => value < 200 && !explained.has(value));
}

/** Whether a figure heads the fullest squares, and was printed upon the only draw since the jumps. */
export function isDrawn(
  figure: Figure,
  { events, results: { figures } }: Round,
  grid: Grid,
): boolean {
  const draws = events.filter((event) => event.kind === "draws");
  const [jumps = 0, last = 0] = draws.slice(-2).map(({ count }) => count);
  if (jumps <= FEW_DRAWS || last !== 1) return false;
  const [line] = linesOf(shownIn(events.slice(events.indexOf(nth(draws, -1)))));
  const next = figures[figures.indexOf(figure) + 1]?.value ?? -1;
  return line === figure.line && coordinatesOf(grid).includes(next);
}

/**
 * Whether a figure stands where the program prints the highest count. Its value there varies, and
 * in all of these rounds it is that count, or always one more, or always one less. One that was
 * drawn at random need only keep near the count.
 */
export function followsCount(figure: Figure, rounds: readonly Round[], drawn: boolean): boolean {
  const labelOf = ({ lead }: Figure): string | undefined => lead.split("\n").at(-1);
  const seen = rounds.flatMap(({ grid, results }) => {
    const values = results.figures.filter((other) => labelOf(other) === labelOf(figure));
    return grid ? values.map(({ value }) => ({ value, error: value - Math.max(...grid) })) : [];
  });
  if (seen.length < FEWEST_ROUNDS || seen.every(({ value }) => value === figure.value))
    return false;
  if (drawn) return seen.every(({ error }) => Math.abs(error) <= NEAR);
  return [-1, 0, 1].some((usual) => seen.every(({ error }) => error === usual));
}

/** Whether a figure is worded as a number of fleas. That is a reason to look, and no proof. */
export function soundsLikeCount({ line, value }: Figure): boolean {
  const matches = COUNT_WORDING.flatMap((wording) => [...line.matchAll(wording)]);
  return matches.some(([, digits]) => Number(digits) === value);
}
