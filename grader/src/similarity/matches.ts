import type { StoredSubmission } from "../class/store/copies";
import { type Reading, RUN, readingOf } from "./reading";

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

/** A fingerprint, with the file and the token at which it starts. */
interface Run {
  print: number;
  file: number;
  token: number;
}

interface Side {
  readings: Reading[];
  runs: Run[];
  marks: FileMatches[];
}

async function sideOf({ files, language }: StoredSubmission): Promise<Side> {
  const readings = await Promise.all(files.map((file) => readingOf(file, language)));
  const runs = readings.flatMap(({ code }, file) =>
    code.map((print, token) => ({ print, file, token })),
  );
  return { readings, runs, marks: files.map(() => ({ passages: {}, wording: [] })) };
}

function mark({ runs, readings, marks }: Side, at: number, passage: number): void {
  const { file, token } = runs[at] as Run;
  const { passages } = marks[file] as FileMatches;
  // The tokens at each end often belong to a line that does not match as a whole.
  for (const line of readings[file]?.lines.slice(token + 1, token + RUN - 1) ?? []) {
    passages[line] ??= passage;
  }
}

/** Goes through `a`, and each time takes the longest passage of `b` that is still free. */
function markPassages(a: Side, b: Side, discounted: ReadonlySet<number>): void {
  const places = new Map<number, number[]>();
  for (const [at, { print }] of b.runs.entries()) {
    if (!places.get(print)?.push(at)) places.set(print, [at]);
  }
  const taken = new Set<number>();
  const lengthFrom = (start: number, other: number): number => {
    let length = 0;
    while (start + length < a.runs.length && !taken.has(other + length)) {
      if (a.runs[start + length]?.print !== b.runs[other + length]?.print) break;
      length++;
    }
    return length;
  };
  for (let start = 0, passage = 1; start < a.runs.length; ) {
    const [other = 0, length = 0] =
      (places.get((a.runs[start] as Run).print) ?? [])
        .slice(0, MOST_TRIED)
        .map((place) => [place, lengthFrom(start, place)] as const)
        .sort((x, y) => y[1] - x[1])[0] ?? [];
    const steps = Array.from({ length }, (_, step) => step);
    const unusual = steps.filter((step) => !discounted.has((a.runs[start + step] as Run).print));
    if (unusual.length >= SHORTEST_PASSAGE) {
      for (const step of unusual) {
        mark(a, start + step, passage);
        mark(b, other + step, passage);
        taken.add(other + step);
      }
      passage++;
    }
    start += Math.max(length, 1);
  }
}

function markWording(
  own: Side,
  other: Side,
  discounted: ReadonlySet<number>,
  typos: readonly string[],
): void {
  const theirs = new Set(other.readings.flatMap((r) => r.wording.flatMap((w) => w.phrases)));
  for (const [file, { wording }] of own.readings.entries()) {
    for (const { line, phrases, words } of wording) {
      const shared = phrases.filter((print) => theirs.has(print) && !discounted.has(print));
      const isAlike = shared.length > 0 && 2 * shared.length >= phrases.length;
      if (isAlike || words.some((word) => typos.includes(word)))
        own.marks[file]?.wording.push(line);
    }
  }
}

/** Finds the lines of two works that match, leaving out what is `discounted`. */
export async function findMatches(
  first: StoredSubmission,
  second: StoredSubmission,
  discounted: ReadonlySet<number>,
  typos: readonly string[],
): Promise<Matches> {
  const [a, b] = [await sideOf(first), await sideOf(second)];
  markPassages(a, b, discounted);
  markWording(a, b, discounted, typos);
  markWording(b, a, discounted, typos);
  return { a: a.marks, b: b.marks };
}
