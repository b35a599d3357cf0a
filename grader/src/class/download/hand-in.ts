import type { Refusal, TreeFile } from "../../submission/tree";
import type { WorksheetTimes } from "../gradebook/system";
import type { Person } from "../results";
import { isWork, type Owned, programName } from "./entries";
import type { Attempt } from "./layout";
import { chooseUploads, serialOf } from "./uploads";

/** The attempt of one student that counts. */
export interface HandIn extends Person {
  logins: string[];
  /** The system that it came from, in a class that several downloads make up. */
  system?: string;
  files: TreeFile[];
  refused: Refusal[];
  /** The source files and archives that earlier attempts hold and this one does not. */
  earlierOnly: string[];
  /** When it was made, where the download says; see {@link Attempt.time}. */
  time?: string;
  /** What the gradebook says about when it came. It is worked out, and never recorded. */
  worksheet?: WorksheetTimes;
  /** The highest of its upload numbers, which grow with time, where the download has them. */
  serial?: number;
  /** The paths of all the student's entries in the download, those of earlier attempts included. */
  entries: string[];
  /**
   * How the download's name for this attempt starts, such as `quillada_4101_88231_` or
   * `Ada Quill_5521_assignsubmission_file`. Feedback is returned under it.
   */
  prefix?: string;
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

/** Why it is not certain that all of this is one student's work for one assignment. */
function doubtsOf(owned: readonly Owned[]): string[] {
  const assignments = [...new Set(owned.flatMap(({ claim }) => claim.assignment ?? []))];
  const mixed = `The download holds their work for several assignments (${assignments.join(", ")}).`;
  const doubts = owned.flatMap(({ claim }) => claim.doubt || []);
  return [...new Set(doubts), ...(assignments.length > 1 ? [mixed] : [])];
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
export async function handInOf(owned: readonly [Owned, ...Owned[]]): Promise<HandIn> {
  const attempts = attemptsOf(owned);
  const latest = attempts.at(-1);
  const counted = owned.filter(({ claim }) => claim.attempt?.label === latest?.label);
  const uploads = counted.filter(({ claim }) => !claim.typed);
  const { uploads: chosen, notes, doubts } = await chooseUploads(uploads);
  const files = chosen.flatMap(({ entry: { file }, path }) => (file ? [{ ...file, path }] : []));
  const refused = uploads.flatMap(({ entry: { refusal }, path }) =>
    refusal ? [{ path, reason: refusal }] : [],
  );
  const { id, name, late = false, logins = [] } = (counted[0] ?? owned[0]).claim;
  const main = chosen.findLast(({ entry }) => isWork(entry)) ?? counted[0];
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
    files,
    refused,
    earlierOnly,
    time: latest?.time,
    serial: serialOf(counted) || undefined,
    entries: owned.map(({ entry }) => entry.path),
    prefix: main?.claim.prefix,
    notes,
    doubts: [...doubtsOf(owned), ...doubts],
    problem,
  };
}
