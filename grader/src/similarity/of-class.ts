import { join } from "node:path";
import { entryOf } from "@funfair/engine/dialect";
import type { SourceText } from "@funfair/engine/source";
import { languages } from "@funfair/runners/languages";
import { nameOf } from "../class/results";
import { writeAtomically } from "../class/store/atomic";
import type { StoredSubmission } from "../class/store/copies";
import { digest } from "../class/store/digest";
import type { ReadFolder } from "../class/store/marks-folder";
import { RECORD } from "../class/store/outputs";
import { readJson } from "../class/store/read-json";
import type { Verdicts } from "../class/verdicts";
import { type Comparison, compare } from "./compare";
import { earlierWorks } from "./earlier";
import { findMatches, type Matches } from "./matches";
import type { Work } from "./profile";
import type { Pair } from "./score";

/** It rises with any change to the method or to this format, and the class is then compared anew. */
const VERSION = 1;

/** How many pairs the report shows side by side. Their matching parts are saved with the scores. */
export const PAIRS_SHOWN = 25;

/** The file in the record that holds the latest comparison. */
export const SAVED_AS = "similarity.json";

/** A comparison, with what is needed to show it. */
interface Compared extends Comparison, Pick<Similarity, "fault"> {
  /** For the first pairs, in their order. */
  matches: Matches[];
}

/** What that file holds. */
interface Saved extends Compared {
  version: number;
  /** A hash of all that the comparison depends on. */
  key: string;
}

/** Whose work one side of a pair is. */
export interface Author {
  id: string;
  name: string;
  /** The name of the earlier term that they belong to, if they are not in this class. */
  term?: string;
}

/** All that is needed to show a pair side by side. */
export interface PairDetail {
  pair: Pair;
  a: Author & { files: readonly SourceText[] };
  b: Author & { files: readonly SourceText[] };
  matches: Matches;
}

/** How alike a class's work is. It is for staff alone. */
export interface Similarity extends Pick<Comparison, "pairs" | "usual"> {
  /** Why the work could not be compared, in which case there are no pairs. */
  fault?: string;
  authorOf(id: string): Author;
  /** Reads the source of one of `pairs`, and finds its matching parts unless they are saved. */
  detailOf(pair: Pair): Promise<PairDetail>;
}

type Entrant = Author & Omit<Work, "files"> & { copy: string };

function entrantsOf(
  { path, record }: ReadFolder,
  judged: Verdicts["judged"],
  groups: ReadonlyMap<string, string[]>,
): Entrant[] {
  const now = judged.map((student) => ({
    id: student.id,
    name: nameOf(student),
    copy: student.copy,
    language: entryOf(student.result.language, languages)?.id,
    groups: groups.get(student.id) ?? [],
    wrongAnswers: student.result.checks
      .filter(({ status }) => status === "fail")
      .map(({ id, message }) => ({ check: id, message })),
  }));
  const before = earlierWorks(record.settings?.earlier ?? [], path, record.copies).map((work) => ({
    language: undefined,
    ...work,
    groups: [],
    wrongAnswers: [],
    earlier: true,
  }));
  return [...now, ...before];
}

/** No mark depends on the comparison, so a fault in it must not keep the marks from being written. */
function notCompared(error: Error): Compared {
  return { pairs: [], discounted: [], matches: [], fault: error.message };
}

/**
 * Compares the work in a marks folder, or reads the saved comparison if nothing that it rests on
 * has changed. `judged` holds the grader's own verdicts, so a marker's decision changes nothing.
 */
export async function similarityOf(
  folder: ReadFolder,
  judged: Verdicts["judged"],
  groups: ReadonlyMap<string, string[]>,
): Promise<Similarity> {
  const { copies, settings } = folder.record;
  const entrants = entrantsOf(folder, judged, groups);
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const copied = (key = ""): StoredSubmission =>
    copies.submission(key) ?? { files: [], problems: [] };
  const sourceOf = (id: string): StoredSubmission => ({
    ...copied(byId.get(id)?.copy),
    language: byId.get(id)?.language,
  });
  const matchesOf = ({ a, b, typos }: Pair, discounted: readonly number[]): Promise<Matches> =>
    findMatches(sourceOf(a), sourceOf(b), new Set(discounted), typos);

  const key = digest([settings?.given, entrants.map(({ name, ...compared }) => compared)]);
  const path = join(folder.path, RECORD, SAVED_AS);
  const compareAndSave = async (): Promise<Saved> => {
    const works = entrants.map((each) => ({ ...each, files: () => copied(each.copy).files }));
    const comparison = await compare(works, copied(settings?.given).files);
    const matches: Matches[] = [];
    for (const pair of comparison.pairs.slice(0, PAIRS_SHOWN)) {
      matches.push(await matchesOf(pair, comparison.discounted));
    }
    const saved = { version: VERSION, key, ...comparison, matches };
    await writeAtomically(path, JSON.stringify(saved));
    return saved;
  };
  const found = readJson<Saved>(path);
  const isCurrent = found?.version === VERSION && found.key === key;
  const { pairs, usual, discounted, matches, fault } = isCurrent
    ? (found as Saved)
    : await compareAndSave().catch(notCompared);

  const authorOf = (id: string): Author => ({
    id,
    name: byId.get(id)?.name || id,
    term: byId.get(id)?.term,
  });
  const detailOf = async (pair: Pair): Promise<PairDetail> => ({
    pair,
    a: { ...authorOf(pair.a), files: sourceOf(pair.a).files },
    b: { ...authorOf(pair.b), files: sourceOf(pair.b).files },
    matches: matches[pairs.indexOf(pair)] ?? (await matchesOf(pair, discounted)),
  });
  return { pairs, usual, fault, authorOf, detailOf };
}
