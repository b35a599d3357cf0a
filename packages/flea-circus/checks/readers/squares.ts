import { nth } from "@funfair/checks";
import { columnOf, FLEAS, fullest, type Grid, rowOf, SIZE, unoccupied } from "../grid/grid";
import type { Figure, Results } from "./results";

/** How the printed squares compare with the fullest squares of a grid. */
export interface Naming {
  /** Fullest squares that are not named. */
  missing: number[];
  /** Other squares that are listed along with them. */
  extra: number[];
  /** How the results write a square, where they name a fullest one at all. */
  notation?: Notation;
}

/** A way of writing a square: as one figure (`gap` 0), or as two that are `gap` figures apart. */
interface Notation {
  gap: number;
  base: number;
  columnFirst: boolean;
}

/** A place where the results may name a square. The mentions of one list share a `list`. */
interface Mention {
  at: number;
  square: number;
  list: string;
}

/** A block with more other squares than this is a map, where a fullest one turns up by chance. */
const MOST_OTHERS = 100;

function notations(ties: number): Notation[] {
  // The last gap is for all the rows in one list, and all the columns in another.
  return [...new Set([1, 0, 2, Math.min(ties, 60)])].flatMap((gap) =>
    [0, 1].flatMap((base) => [false, true].map((columnFirst) => ({ gap, base, columnFirst }))),
  );
}

function mentions(figures: readonly Figure[], { gap, base, columnFirst }: Notation): Mention[] {
  const found: Mention[] = [];
  for (let at = 0; at + gap < figures.length; at++) {
    const [first, second] = [nth(figures, at).value - base, nth(figures, at + gap).value - base];
    if (Math.min(first, second) < 0 || Math.max(first, second) >= (gap ? SIZE : FLEAS)) continue;
    const [major, minor] = gap ? [first, second] : [rowOf(first), columnOf(first)];
    const square = columnFirst ? minor * SIZE + major : major * SIZE + minor;
    found.push({ at, square, list: `${nth(figures, at).block} ${nth(figures, at + gap).lead}` });
  }
  return found;
}

function compare({ figures }: Results, grid: Grid, notation: Notation, facts: Facts): Naming {
  const all = mentions(figures, notation);
  const found = all.filter(({ square }) => nth(grid, square) === facts.fleas);
  if (found.length === 0) return { missing: facts.squares, extra: [] };
  const used = new Set(found.flatMap(({ at }) => [at, at + notation.gap]));
  const isTaken = (at: number): boolean =>
    used.has(at) || [facts.fleas, facts.empty].includes(nth(figures, at).value);
  const others = all.filter(({ at }) => !isTaken(at) && !isTaken(at + notation.gap));
  const blockOf = ({ at }: Mention): number => nth(figures, at).block;
  const hits = found.filter(
    (hit) => others.filter((other) => blockOf(other) === blockOf(hit)).length <= MOST_OTHERS,
  );
  // A table of the top few squares is fine, if it starts at the top and gives each its own count.
  const isRunnerUp = ({ at, square, list }: Mention): boolean =>
    nth(grid, square) >= facts.fleas - 2 &&
    hits.every((hit) => hit.list !== list || hit.at < at) &&
    [figures[at - 1], figures[at + notation.gap + 1]].some(
      (near) => near?.line === nth(figures, at).line && near.value === nth(grid, square),
    );
  const lists = new Set(hits.map(({ list }) => list));
  const strays = others.filter((other) => lists.has(other.list) && !isRunnerUp(other));
  const spoilt = new Set(strays.map(({ list }) => list));
  const named = new Set(hits.map(({ square }) => square));
  const cleanly = new Set(hits.flatMap(({ list, square }) => (spoilt.has(list) ? [] : [square])));
  return {
    missing: facts.squares.filter((square) => !named.has(square)),
    extra: cleanly.size === named.size ? [] : strays.map(({ square }) => square),
    notation,
  };
}

type Facts = ReturnType<typeof fullest> & { empty: number };

/** Reads the results in every notation, and keeps the reading that is kindest to the program. */
export function readSquares(results: Results, grid: Grid): Naming {
  const facts = { ...fullest(grid), empty: unoccupied(grid) };
  let best: Naming = { missing: facts.squares, extra: [] };
  for (const notation of notations(facts.squares.length)) {
    const naming = compare(results, grid, notation, facts);
    if (naming.missing.length + naming.extra.length === 0) return naming;
    if (naming.missing.length < best.missing.length) best = naming;
  }
  return best;
}

/** Whether the results name all the fullest squares of a grid, and no other. */
export function namesFullest(results: Results, grid: Grid): boolean {
  const { missing, extra } = readSquares(results, grid);
  return missing.length + extra.length === 0;
}

/** A square in the program's own order and counting. */
export function written(square: number, { gap, base, columnFirst }: Notation): string {
  const [row, column] = [rowOf(square), columnOf(square)];
  const [major, minor] = columnFirst ? [column, row] : [row, column];
  return gap ? `(${major + base}, ${minor + base})` : `square ${major * SIZE + minor + base}`;
}
