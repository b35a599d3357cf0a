import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Confinement } from "@funfair/engine/language";
import type { Rubric } from "@funfair/engine/result";
import { checksUnder, optionsOf, partsOf, rescore, total } from "@funfair/engine/score";
import { UserError } from "@funfair/support/user-error";
import type { HandIn } from "../class/download/hand-in";
import { type Download, readDownload } from "../class/download/read";
import { type Gradebook, readGradebook } from "../class/gradebook/read";
import { type JudgedClass, type Judging, judgeClass, type Progress } from "../class/judge-class";
import { withDeadline, withLateRows } from "../class/lateness";
import { readReviewSheet } from "../class/review/sheet";
import { graderFingerprint } from "../class/store/fingerprint";
import { type MarksFolder, OUTPUTS, openMarksFolder } from "../class/store/marks-folder";
import { SavedResults } from "../class/store/saved-results";
import { uploadReview } from "../class/whole-upload";
import { WorkerPool } from "../class/workers/pool";
import type { FoundAssignment } from "../exercises";
import { type Outcome, publish } from "./publish";

/** One call of `funfair grade`. */
export interface ClassOptions {
  assignment: FoundAssignment;
  rubric: Rubric;
  confinement: Confinement;
  download: string;
  out: string;
  gradebook?: string;
  column?: string;
  due?: string;
  seed?: number;
  jobs: number;
  progress: Progress;
}

function isSame(path: string, other: string): boolean {
  return existsSync(path) && existsSync(other) && realpathSync(path) === realpathSync(other);
}

async function gradebookFor(options: ClassOptions, max: number): Promise<Gradebook | undefined> {
  const { gradebook, column, out, assignment } = options;
  if (gradebook === undefined) {
    if (column === undefined) return undefined;
    throw new UserError("--column picks a column of the gradebook.", "Give --gradebook FILE too.");
  }
  if (Object.values(OUTPUTS).some((name) => isSame(gradebook, join(out, name)))) {
    throw new UserError(
      `${gradebook} would be overwritten by this grading.`,
      `Give --gradebook your system's own export, and keep that outside ${out}.`,
    );
  }
  if (max === 0) {
    throw new UserError("The rubric leaves no points to scale.", "Give some check points.");
  }
  return readGradebook(gradebook, { column, names: [assignment.id, assignment.title] });
}

function downloadFor({ download, out, gradebook, assignment }: ClassOptions): Promise<Download> {
  if (isSame(download, out)) {
    throw new UserError(`${out} is the download itself.`, "Choose another folder with --out.");
  }
  return readDownload(download, {
    entryNames: partsOf(assignment).map(({ exercise }) => exercise.entry),
    except: [out, gradebook ?? out],
  });
}

function judge(
  handIns: HandIn[],
  folder: MarksFolder,
  options: ClassOptions,
): Promise<JudgedClass> {
  const { assignment, rubric, confinement, jobs, progress } = options;
  const { seed } = folder;
  const chosen = Object.entries(optionsOf(assignment)).map(
    ([name, [usual]]) => rubric.options[name] ?? usual,
  );
  const circumstances = [
    graderFingerprint(assignment),
    assignment.id,
    chosen,
    seed,
    confinement.name,
  ];
  const saved = new SavedResults(join(folder.private, "saved"), circumstances);
  const exercise = assignment.module?.entry ?? assignment.id;
  // No check is switched off, so that any later points can be applied without a run.
  const pool = new WorkerPool({ exercise, seed, confinement, rubric: { ...rubric, checks: {} } });
  const grade: Judging["grade"] = (submission) => pool.grade(submission);
  return judgeClass(handIns, { grade, saved, jobs, progress }).finally(() => pool.close());
}

/** From a download to a folder of marks. All that can be refused is, before anything is graded. */
export async function gradeClass(options: ClassOptions): Promise<Outcome> {
  const { assignment, rubric, confinement, out } = options;
  const maxScore = total(checksUnder(assignment, rubric).map(({ points }) => points));
  const gradebook = await gradebookFor(options, maxScore);
  const download = await downloadFor(options);
  const cleanUps = [download.close];
  try {
    if (gradebook) download.handIns = withLateRows(download, gradebook);
    const handIns = options.due ? withDeadline(download, options.due) : download.handIns;
    const folder = await openMarksFolder(out, assignment.id, options.seed);
    cleanUps.push(folder.release);
    await readReviewSheet(join(out, OUTPUTS.review));

    const all = await judge(handIns, folder, options);
    for (const student of all.judged) {
      const review = uploadReview(student.result, student.unjudged);
      student.result = rescore(assignment, student.result, rubric);
      student.result.checks.push(...review);
    }

    const heading = {
      version: 1 as const,
      exercise: assignment.id,
      system: download.system,
      seed: folder.seed,
      sandbox: confinement.name,
      maxScore,
      latePenalty: rubric.latePenalty,
    };
    const ungraded = [...all.ungraded, ...download.strays];
    return await publish(out, assignment, { ...all, ungraded, heading, handIns, gradebook });
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}
