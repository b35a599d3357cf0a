import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { partsOf } from "@funfair/engine/score";
import { UserError } from "@funfair/support/user-error";
import { type Download, readDownload } from "../class/download/read";
import type { Gradebook } from "../class/gradebook/read";
import { rosterOf } from "../class/gradebook/roster";
import { type JudgedClass, judgeClass, type Progress } from "../class/judge-class";
import { factsOfDownload } from "../class/record-download";
import { readReviewSheet } from "../class/review/sheet";
import { rollOf } from "../class/roll";
import type { Share } from "../class/share";
import type { Settings } from "../class/store/facts";
import { type MarksFolder, openMarksFolder } from "../class/store/marks-folder";
import { migrate } from "../class/store/migrate";
import { markUpToDate } from "../class/store/out-of-date";
import { OUTPUTS } from "../class/store/outputs";
import type { FoundAssignment } from "../exercises";
import { feedbackNames } from "../report/feedback-names";
import { startJudge } from "./judge";
import { checkIds, type Outcome, publish } from "./publish";
import {
  checkGradebookPlace,
  isSameFile,
  pointsOf,
  type SettingsOptions,
  settingsFor,
  settingsNotices,
  shownPath,
  storedGradebook,
} from "./settings";
import { similaritySettings } from "./similarity-settings";

/** One call of `funfair grade`. */
export interface ClassOptions extends SettingsOptions {
  assignment: FoundAssignment;
  download: string;
  /** Whether to start over, and keep the folder's marks aside. */
  fresh?: boolean;
  seed?: number;
  /** The part of the class that this machine grades; all of it by default. */
  shard?: Share;
  jobs: number;
  progress: Progress;
}

/** What a grading came to. */
export interface Run extends Outcome {
  /** How many students' submissions had to be run. A merge runs none. */
  ran?: number;
  /** How many students are in the record, but not in this download. */
  fromEarlier: number;
  /** Where `fresh` put the earlier marks. */
  aside?: string;
}

function downloadFor(
  options: ClassOptions,
  { gradebook, earlier = [] }: Settings,
  book?: Gradebook,
): Promise<Download> {
  const { download, out, assignment } = options;
  return readDownload(download, {
    entryNames: partsOf(assignment).map(({ exercise }) => exercise.entry),
    titles: [assignment.id, assignment.title],
    roster: book && rosterOf(book),
    except: [out, ...[gradebook ?? [], earlier].flat().map(({ file }) => shownPath(out, file))],
  });
}

function judge(
  folder: MarksFolder,
  settings: Settings,
  options: ClassOptions,
): Promise<JudgedClass> {
  const { jobs, progress, shard } = options;
  const { close, ...judge } = startJudge(folder, settings, options);
  return judgeClass(folder.record, { ...judge, jobs, progress, shard }).finally(close);
}

/** Adds the download and the settings to the record, unless any part of the call must be refused. */
async function recordCall(
  folder: MarksFolder,
  options: ClassOptions,
): Promise<{ settings: Settings; students: number }> {
  const { record, path } = folder;
  const settings = {
    ...(await settingsFor(options, folder)),
    ...(await similaritySettings(options, folder)),
  };
  const book = await storedGradebook(folder, settings);
  await readReviewSheet(join(path, OUTPUTS.review), checkIds(settings));
  const download = await downloadFor(options, settings, book);
  try {
    const from = relative(path, options.download);
    const [batch, ...attempts] = await factsOfDownload(
      download,
      from,
      record.copies,
      options.shard,
    );
    // A due time that cannot apply is refused here, before it is remembered.
    rollOf(record, settings, book, attempts);
    await folder.claim();
    await record.add([settings, batch, ...attempts]);
    return { settings, students: attempts.length };
  } finally {
    download.close();
  }
}

/** Tries the call on an empty folder, so that a mistake in it sets no marks aside. */
async function checkFreshCall(options: ClassOptions): Promise<void> {
  const trial = await mkdtemp(join(tmpdir(), "funfair-"));
  const folder = await openMarksFolder(trial, options.assignment.id);
  try {
    await recordCall(folder, options);
  } finally {
    await folder.release();
    await rm(trial, { recursive: true });
  }
}

/** Adds a download to a folder of marks. All that can be refused is, before anything is graded. */
export async function gradeClass(options: ClassOptions): Promise<Run> {
  const { assignment, download, out } = options;
  if (isSameFile(download, out)) {
    throw new UserError(`${out} is the download itself.`, "Choose another folder with --out.");
  }
  checkGradebookPlace(options);
  if (options.fresh) await checkFreshCall(options);
  const folder = await openMarksFolder(out, assignment.id, options);
  try {
    const usual = { title: assignment.title, points: pointsOf(assignment) };
    await migrate(folder, usual, feedbackNames);
    const { settings, students } = await recordCall(folder, options);
    // An unsound reference is refused here, once, and the workers find its cases in the cache.
    await options.assignment.declared?.record(folder.seed);
    const { gradings, ran } = await judge(folder, settings, options);
    const outcome = await publish(folder, gradings, await settingsNotices(options, settings));
    await markUpToDate(out);
    const { students: graded, ungraded } = outcome.results;
    const everyone = [...graded, ...ungraded.filter(({ kind }) => kind !== "stray")];
    return {
      ...outcome,
      ran,
      aside: folder.aside,
      fromEarlier: everyone.length - students,
    };
  } finally {
    await folder.release();
  }
}
