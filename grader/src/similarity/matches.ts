import type { StoredSubmission } from "../class/store/copies";
import { printsIn, type Reading, RUN, readingOf, type Wording } from "./reading";

/** A passage needs this many unusual fingerprints, since shorter ones match by chance. */
const SHORTEST_PASSAGE = 4;

/** How many places with the same fingerprint are tried. It bounds the work on repetitive code. */
const MOST_TRIED = 20;

/** The lines of one file that match the other student's work. */
export interface FileMatches {
  /** The number of the passage that a line is in, by line. Both sides use the same numbers. */
  passages: Record<number, number>;
  /** The lines that have unusual wording in common. */
  wording: number[];
}

/** The matching parts of a pair, for each file of each student. */
export interface Matches {
  a: FileMatches[];
  b: FileMatches[];
}

/** A fingerprint, with the line of its middle token and the passage that it turns out to be in. */
interface Run {
  print: number;
  file: number;
  line: number;
  passage?: number;
}

interface Side {
  readings: Reading[];
  runs: Run[];
}

async function sideOf({ files, language }: StoredSubmission): Promise<Side> {
  const readings = await Promise.all(files.map((file) => readingOf(file, language)));
  const runs = readings.flatMap(({ code, lines }, file) =>
    code.map((print, token) => ({ print, file, line: lines[token + RUN / 2] ?? 0 })),
  );
  return { readings, runs };
}

/** Goes through `a`, and each time takes the longest passage of `b` that is still free. */
function findPassages(a: Run[], b: Run[], discounted: ReadonlySet<number>): void {
  const places = new Map<number | undefined, number[]>();
  for (const [at, { print }] of b.entries()) {
    if (!places.get(print)?.push(at)) places.set(print, [at]);
  }
  const stretchFrom = (start: number, other: number): [Run, Run][] => {
    const stretch: [Run, Run][] = [];
    for (;;) {
      const [own, twin] = [a[start + stretch.length], b[other + stretch.length]];
      if (!own || own.print !== twin?.print || twin.passage) return stretch;
      stretch.push([own, twin]);
    }
  };
  for (let start = 0, passage = 1; start < a.length; ) {
    const tried = (places.get(a[start]?.print) ?? []).slice(0, MOST_TRIED);
    const [longest = []] = tried
      .map((place) => stretchFrom(start, place))
      .sort((x, y) => y.length - x.length);
    const unusual = longest.filter(([{ print }]) => !discounted.has(print));
    if (unusual.length >= SHORTEST_PASSAGE) {
      for (const run of unusual.flat()) run.passage = passage;
      passage++;
    }
    start += Math.max(longest.length, 1);
  }
}

/** A line belongs to a passage when at least half of it matches. */
function passagesIn(runs: readonly Run[]): FileMatches["passages"] {
  const byLine = new Map<number, Run[]>();
  for (const run of runs) if (!byLine.get(run.line)?.push(run)) byLine.set(run.line, [run]);
  const passages: FileMatches["passages"] = {};
  for (const [line, own] of byLine) {
    const matching = own.flatMap(({ passage }) => passage ?? []);
    if (2 * matching.length >= own.length) passages[line] = matching[matching.length >> 1] ?? 0;
  }
  return passages;
}

/** Finds the lines of two works that match, leaving out what is `discounted`. */
export async function findMatches(
  first: StoredSubmission,
  second: StoredSubmission,
  discounted: ReadonlySet<number>,
  typos: readonly string[],
): Promise<Matches> {
  const [a, b] = [await sideOf(first), await sideOf(second)];
  findPassages(a.runs, b.runs, discounted);
  const marksOf = (own: Side, other: Side): FileMatches[] => {
    const theirs = new Set(other.readings.flatMap(printsIn));
    const isShared = ({ phrases, words }: Wording): boolean => {
      const shared = phrases.filter((print) => theirs.has(print) && !discounted.has(print));
      const isMost = shared.length > 0 && 2 * shared.length >= phrases.length;
      return isMost || words.some((word) => typos.includes(word));
    };
    return own.readings.map(({ wording }, file) => ({
      passages: passagesIn(own.runs.filter((run) => run.file === file)),
      wording: wording.filter(isShared).map(({ line }) => line),
    }));
  };
  return { a: marksOf(a, b), b: marksOf(b, a) };
}
