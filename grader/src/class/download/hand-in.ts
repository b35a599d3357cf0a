import type { Refusal, TreeFile } from "../../submission/tree";
import type { Person } from "../results";
import { isWork, type Owned, programName } from "./entries";
import type { Attempt } from "./layout";

/** The attempt of one student that counts. */
export interface HandIn extends Person {
  logins: string[];
  /** The paths of all of the student's entries in the download, as it names them. */
  entries: string[];
  /** The highest upload number, where the download has them. A later upload's is higher. */
  serial?: number;
  /** The system that it came from, in a class that several downloads make up. */
  system?: string;
  files: TreeFile[];
  refused: Refusal[];
  /** The source files and archives that earlier attempts hold and this one does not. */
  earlierOnly: string[];
  /** When it was made, where the download says. */
  time?: string;
  notes: string[];
  /** Why it is not certain whose work this is, or which work counts. A marker must decide. */
  doubts?: string[];
  /** Why it cannot be graded, where the download alone shows that. */
  problem?: string;
}

function attemptsOf(owned: readonly Owned[]): Attempt[] {
  const attempts = owned.flatMap(({ claim }) => claim.attempt ?? []);
  const distinct = new Map(attempts.map((attempt) => [attempt.label, attempt]));
  return [...distinct.values()].sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
}

/** Of several uploads under one name, the newest is kept. */
function filesOf(uploads: readonly Owned[]): { files: TreeFile[]; repeated: string[] } {
  const files = new Map<string, TreeFile>();
  const repeated = new Set<string>();
  const oldestFirst = uploads.toSorted((a, b) => (a.claim.serial ?? 0) - (b.claim.serial ?? 0));
  for (const { entry, path } of oldestFirst) {
    if (!entry.file) continue;
    if (files.has(path)) repeated.add(path);
    files.set(path, { ...entry.file, path });
  }
  return { files: [...files.values()], repeated: [...repeated] };
}

function earlierOnlyOf(owned: readonly Owned[], files: readonly TreeFile[]): string[] {
  const nameOf = ({ path }: { path: string }): string => programName(path) ?? path;
  const kept = new Set(files.map(nameOf));
  const dropped = owned.filter((each) => isWork(each.entry) && !kept.has(nameOf(each)));
  return [...new Set(dropped.map(({ path }) => path))];
}

function problemOf(attempts: Attempt[], counted: Owned[], uploaded: boolean): string | undefined {
  if (attempts.length > 1 && attempts.some(({ order }) => order === undefined)) {
    const labels = attempts.map(({ label }) => label).join("; ");
    return `It is not clear which attempt is the latest (${labels}). Remove the others from the download.`;
  }
  if (uploaded) return undefined;
  return counted.some(({ claim, entry }) => claim.typed && entry.file)
    ? "No file was uploaded: there is only online text, a link or a receipt."
    : "No file was handed in.";
}

/** Takes everything in a download that is one student's. The latest attempt counts. */
export function handInOf(owned: readonly [Owned, ...Owned[]]): HandIn {
  const attempts = attemptsOf(owned);
  const latest = attempts.at(-1);
  const counted = owned.filter(({ claim }) => claim.attempt?.label === latest?.label);
  const uploads = counted.filter(({ claim }) => !claim.typed);
  const { files, repeated } = filesOf(uploads);
  const refused = uploads.flatMap(({ entry: { refusal }, path }) =>
    refusal ? [{ path, reason: refusal }] : [],
  );
  const { id, name, late = false, logins = [] } = (counted[0] ?? owned[0]).claim;
  const notes = repeated.map((path) => `${path} is there more than once; the last one counts.`);
  if (attempts.length > 1) {
    notes.unshift(`The latest of ${attempts.length} attempts counts (${latest?.label}).`);
  }
  const problem = problemOf(attempts, counted, files.length + refused.length > 0);
  const earlierOnly = earlierOnlyOf(owned, files);
  return {
    id,
    name,
    late,
    logins,
    entries: owned.map(({ entry }) => entry.path),
    serial: uploads.reduce((most, { claim }) => Math.max(most, claim.serial ?? 0), 0) || undefined,
    files,
    refused,
    earlierOnly,
    time: latest?.time,
    notes,
    problem,
  };
}
