import { copyFile, readdir, rename, stat } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "@funfair/support/user-error";
import { rollOf } from "../class/roll";
import type { Decision } from "../class/store/changes";
import { digest } from "../class/store/digest";
import type { Settings } from "../class/store/facts";
import {
  holdsMarks,
  openMarksFolder,
  type ReadFolder,
  readMarksFolder,
  reopenMarksFolder,
  settingsOf,
} from "../class/store/marks-folder";
import { markOutOfDate, markUpToDate } from "../class/store/out-of-date";
import { RECORD } from "../class/store/outputs";
import { type Outcome, publish, readSheetChanges } from "./publish";
import { storedGradebook } from "./settings";

/** The journal goes last, so that no fact ever points to a file that has not come yet. */
const PARTS = ["copies", "saved", "journal"];

/** What a merge came to. */
export interface Merged extends Outcome {
  /** How many things that markers said were new to the folder. */
  changes: number;
}

/** Settings without the paths that they were read from, which differ from machine to machine. */
function substanceOf({ module, rubricFile, gradebook, earlier, ...rest }: Settings): string {
  return digest([rest, gradebook?.copy, earlier?.map(({ copy }) => copy)]);
}

function hasHad({ record }: ReadFolder, other: ReadFolder): boolean {
  return record.allSettings.map(substanceOf).includes(substanceOf(settingsOf(other)));
}

function checkBelongTogether(a: ReadFolder, b: ReadFolder): void {
  const both = `${a.path} and ${b.path}`;
  if (a.exercise !== b.exercise) {
    throw new UserError(
      `${both} hold the marks for different exercises: ${a.exercise} and ${b.exercise}.`,
      "Merge only copies of one marks folder, or the shards of one grading.",
    );
  }
  if (a.seed !== b.seed) {
    throw new UserError(
      `${both} were graded with different seeds, so they are not copies of one folder.`,
      `If they are for one class, grade ${b.path} again with the --seed that is in ${join(a.path, "results.json")}.`,
    );
  }
  if (hasHad(a, b) || hasHad(b, a)) return;
  throw new UserError(
    `${both} were each given a different rubric, gradebook or due time.`,
    "Grade one of them again with the other's options, and then merge.",
  );
}

/** The decisions that are in a folder's `review.csv`, and not in its record yet. */
async function unreadDecisions(folder: ReadFolder): Promise<Decision[]> {
  const settings = settingsOf(folder);
  const roll = rollOf(folder.record, settings, await storedGradebook(folder, settings));
  return (await readSheetChanges(folder, settings, roll)).decisions;
}

/** Copies the files that `to` lacks. Each appears whole, so a stopped merge can be run again. */
async function copyMissing(from: string, to: string): Promise<void> {
  const had = new Set(await readdir(to));
  for (const name of (await readdir(from)).sort()) {
    if (name.startsWith(".") || had.has(name) || !(await stat(join(from, name))).isFile()) continue;
    const part = join(to, `.${name}.part`);
    await copyFile(join(from, name), part);
    await rename(part, join(to, name));
  }
}

/** Adds other marks folders to one, which may be new, and writes its files. The others stay as they are. */
export async function mergeMarks(
  out: string,
  paths: readonly [string, ...string[]],
): Promise<Merged> {
  const others = paths.map(readMarksFolder) as [ReadFolder, ...ReadFolder[]];
  const isNew = !holdsMarks(out);
  const own = isNew ? [] : [readMarksFolder(out)].filter(({ record }) => record.settings);
  const all = [...own, ...others];
  for (const [at, a] of all.entries()) for (const b of all.slice(at + 1)) checkBelongTogether(a, b);
  const unread = await Promise.all(all.map(unreadDecisions));

  const [{ exercise, seed }] = others;
  const folder = await (isNew ? openMarksFolder(out, exercise, { seed }) : reopenMarksFolder(out));
  try {
    const before = folder.record.changes.size;
    await folder.claim();
    await markOutOfDate(out);
    for (const part of PARTS) {
      for (const { path } of others)
        await copyMissing(join(path, RECORD, part), join(out, RECORD, part));
    }
    // Read afresh, the facts of all the folders are in the order of their times.
    const merged = { ...folder, record: readMarksFolder(out).record };
    await merged.record.add(unread.slice(own.length).flat());
    const outcome = await publish(merged);
    await markUpToDate(out);
    return { ...outcome, changes: merged.record.changes.size - before };
  } finally {
    await folder.release();
  }
}
