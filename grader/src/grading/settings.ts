import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { Assignment } from "@funfair/engine/exercise";
import type { Confinement } from "@funfair/engine/language";
import type { Rubric } from "@funfair/engine/result";
import { checksOf, NO_RUBRIC, optionsOf } from "@funfair/engine/score";
import { UserError } from "@funfair/support/user-error";
import { type Gradebook, readGradebook } from "../class/gradebook/read";
import type { Notice } from "../class/notice";
import { copyKey } from "../class/store/copies";
import { digest } from "../class/store/digest";
import type { Settings } from "../class/store/facts";
import type { MarksFolder, ReadFolder } from "../class/store/marks-folder";
import { OUTPUTS } from "../class/store/outputs";
import type { FoundAssignment } from "../exercises";
import { courseRubric } from "../exercises/course";
import { readRubric } from "../rubric/read";

/** The options that a marks folder remembers. The word `none` makes it forget one. */
export interface Remembered {
  rubric?: string;
  gradebook?: string;
  column?: string;
  due?: string;
  timeZone?: string;
  earlier?: string[];
}

/** What the settings of a run are made from, beside those that are remembered. */
export interface SettingsOptions extends Remembered {
  assignment: FoundAssignment;
  confinement: Confinement;
  out: string;
}

/** The word that makes the folder forget an option. */
export const NONE = "none";

export function isSameFile(path: string, other: string): boolean {
  return existsSync(path) && existsSync(other) && realpathSync(path) === realpathSync(other);
}

/** Every check's points under a rubric, in the exercise's order. */
export function pointsOf(assignment: Assignment, rubric: Rubric = NO_RUBRIC): Settings["points"] {
  return Object.fromEntries([
    ...checksOf(assignment).map(({ id, points }) => [id, rubric.checks[id] ?? points]),
    ...Object.entries(rubric.manual ?? {}).map(([id, { points }]) => [id, points]),
  ]);
}

function chosen(given: string | undefined, remembered: string | undefined): string | undefined {
  return given === NONE ? undefined : (given ?? remembered);
}

async function rubricSettings(
  { rubric: file, assignment, out }: SettingsOptions,
  before: Settings | undefined,
): Promise<Pick<Settings, "rubric" | "rubricFile" | "rubricInferred">> {
  if (file !== undefined && file !== NONE) {
    return { rubric: await readRubric(file, assignment), rubricFile: relative(out, file) };
  }
  const carried = courseRubric(assignment.id);
  if (file === NONE || !(before?.rubricFile || before?.rubricInferred)) {
    return { rubric: carried ?? NO_RUBRIC };
  }
  const { rubric, rubricFile, rubricInferred } = before;
  const options = rubricInferred ? (carried?.options ?? {}) : rubric.options;
  return { rubric: { ...rubric, options }, rubricFile, rubricInferred };
}

/** The gradebook that the settings name, read from the record's copy. */
export function storedGradebook(
  { record, exercise }: ReadFolder,
  { gradebook, column, title }: Settings,
): Promise<Gradebook> | undefined {
  const names = [exercise, title];
  return gradebook && readGradebook(record.copies.pathOf(gradebook.copy), { column, names });
}

/** Refuses a `--gradebook` that the grading would write over. */
export function checkGradebookPlace({ gradebook = NONE, out }: SettingsOptions): void {
  if (!Object.values(OUTPUTS).some((name) => isSameFile(gradebook, join(out, name)))) return;
  throw new UserError(
    `${gradebook} would be overwritten by this grading.`,
    `Give --gradebook your system's own export, and keep that outside ${out}.`,
  );
}

/** The settings of this run: what is given, and for the rest what the folder remembers. */
export async function settingsFor(
  options: SettingsOptions,
  { record }: MarksFolder,
): Promise<Settings> {
  const { assignment, confinement, out, gradebook: file } = options;
  const before = record.settings;
  const rubric = await rubricSettings(options, before);
  const points = pointsOf(assignment, rubric.rubric);
  let gradebook = file === NONE ? undefined : before?.gradebook;
  const column = chosen(options.column, file === NONE ? undefined : before?.column);
  if (file !== undefined && file !== NONE) {
    // Reading the file itself first makes any complaint name it, and not its copy.
    await readGradebook(file, { column, names: [assignment.id, assignment.title] });
    gradebook = { file: relative(out, file), copy: await record.copies.keep(readFileSync(file)) };
  }
  if (column !== undefined && !gradebook) {
    throw new UserError("--column picks a column of the gradebook.", "Give --gradebook FILE too.");
  }
  if (gradebook && !Object.values(points).some((each) => Number(each) > 0)) {
    throw new UserError("The rubric leaves no points to scale.", "Give some check points.");
  }
  return {
    kind: "settings",
    title: assignment.title,
    module: assignment.module && relative(out, assignment.module.entry),
    points,
    ...rubric,
    gradebook,
    column,
    due: chosen(options.due, before?.due),
    timeZone: chosen(options.timeZone, before?.timeZone),
    sandbox: confinement.name,
  };
}

/** A remembered file's path, from the current folder. */
export function shownPath(out: string, file: string): string {
  return relative(".", resolve(out, file));
}

/** Says where what the folder remembers may no longer be what the instructor means. */
export async function settingsNotices(
  { assignment, out }: SettingsOptions,
  { rubric, rubricFile, rubricInferred, gradebook }: Settings,
): Promise<Notice[]> {
  const notices: Notice[] = [];
  const changed = (option: string, path: string): Notice => ({
    problem: `${path} has changed since it was given, and the folder's copy of it was used.`,
    nextStep: `To use it as it is now, add ${option} "${path}".`,
  });
  const rubricPath = rubricFile && shownPath(out, rubricFile);
  if (rubricPath && existsSync(rubricPath)) {
    const now = await readRubric(rubricPath, assignment).catch(() => "unreadable");
    if (digest(now) !== digest(rubric)) notices.push(changed("--rubric", rubricPath));
  }
  const bookPath = gradebook && shownPath(out, gradebook.file);
  if (bookPath && existsSync(bookPath) && copyKey(readFileSync(bookPath)) !== gradebook.copy) {
    notices.push(changed("--gradebook", bookPath));
  }
  const options = Object.keys(optionsOf(assignment));
  if (rubricInferred && options.length > 0) {
    notices.push({
      problem: `An earlier Funfair began this folder, and did not record the rubric's options (${options.join(", ")}).`,
      nextStep: "Give --rubric once more, or --rubric none if you used no rubric.",
    });
  }
  return notices;
}

/** A line for each setting that applies, for the summary and the report. */
export function describeSettings(
  settings: Settings,
  out: string,
  book: Gradebook | undefined,
): string[] {
  const { rubric, rubricFile, rubricInferred, gradebook, due, timeZone } = settings;
  const usual = digest(rubric) === digest(NO_RUBRIC);
  const unnamed = rubricInferred
    ? "the points and penalty of the earlier results"
    : "this copy's own";
  const named = rubricFile ? shownPath(out, rubricFile) : usual ? "none" : unnamed;
  return [
    `Rubric: ${named}.`,
    gradebook &&
      `Gradebook export: ${shownPath(out, gradebook.file)}, column "${book?.column.title}".`,
    settings.earlier &&
      `Compared with earlier work: ${settings.earlier.map(({ file }) => shownPath(out, file)).join(", ")}.`,
    due && `Due: ${due}${timeZone ? `, ${timeZone}` : ""}.`,
  ].flatMap((line) => line || []);
}
