import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { total } from "@funfair/engine/score";
import type { SourceText } from "@funfair/engine/source";
import type { Concern } from "../class/concern";
import { type Filled, fillGradebook } from "../class/gradebook/fill";
import type { Gradebook } from "../class/gradebook/read";
import { gradesText } from "../class/grades-csv";
import { latePolicy } from "../class/late/penalty";
import { DAYS_LATE } from "../class/late/question";
import { marksOf } from "../class/marks";
import type { Notice } from "../class/notice";
import type { ClassResults, Person } from "../class/results";
import { resultsText } from "../class/results-json";
import { type Settled, settle } from "../class/review/settle";
import { type ReviewSheet, readReviewSheet, reviewText } from "../class/review/sheet";
import { type TakenIn, takeIn } from "../class/review/take-in";
import { type Roll, rollOf } from "../class/roll";
import { writeAtomically } from "../class/store/atomic";
import { digest } from "../class/store/digest";
import type { Grading, Settings } from "../class/store/facts";
import { type MarksFolder, type ReadFolder, settingsOf } from "../class/store/marks-folder";
import { OUTPUTS } from "../class/store/outputs";
import { type Verdicts, verdictsOf } from "../class/verdicts";
import { WHOLE_UPLOAD } from "../class/whole-upload";
import { writeReports } from "../report/write-reports";
import { planReturn, type Returned, writeReturn } from "../returns/archive";
import { feedbackSummary } from "../returns/summary";
import { similarityText } from "../similarity/csv";
import { groupsOf } from "../similarity/groups";
import { type Similarity, similarityOf } from "../similarity/of-class";
import { concernsOf } from "./concerns";
import { describeSettings, storedGradebook } from "./settings";

/** How a class stands. */
export interface Outcome {
  results: ClassResults;
  /** Why each mark that is not final must wait, by student id. */
  held: Map<string, string>;
  gradebook?: Filled & { book: Gradebook };
  /** The settings that apply, a line each. */
  settings: string[];
  /** All that the instructor should see before uploading. */
  concerns: Concern[];
  similarity: Similarity;
  returned: Returned;
}

/** The checks that a marker may name, whether on or off. */
export function checkIds({ points }: Settings): string[] {
  return [...Object.keys(points), WHOLE_UPLOAD, DAYS_LATE];
}

function similarityNotices({ fault }: Similarity): Notice[] {
  if (fault === undefined) return [];
  const problem = `The submissions could not be compared for similarity (${fault}).`;
  return [{ problem, nextStep: "No mark depends on that. The next run tries again." }];
}

/** Reads a folder's `review.csv`, and finds what markers have changed in it. */
export async function readSheetChanges(
  { path, record }: ReadFolder,
  settings: Settings,
  roll: Roll,
): Promise<TakenIn & { sheet: ReviewSheet }> {
  const sheet = await readReviewSheet(join(path, OUTPUTS.review), checkIds(settings));
  const people = roll.students.map(({ handIn }) => handIn);
  return { sheet, ...takeIn(sheet, record, people, { ...settings.points, [WHOLE_UPLOAD]: 0 }) };
}

/**
 * Moves the markers' changes from `review.csv` into the record, and only then the new gradings, so
 * that a row belongs to the work that its marker saw. Then it writes the file again.
 */
async function updateReviews(
  folder: MarksFolder,
  settings: Settings,
  roll: Roll,
  gradings: readonly Grading[],
): Promise<Verdicts & { settled: Settled; notices: Notice[] }> {
  const { record } = folder;
  const path = join(folder.path, OUTPUTS.review);
  const saved = (): Buffer | undefined => (existsSync(path) ? readFileSync(path) : undefined);
  const before = saved();
  const { sheet, decisions, notices } = await readSheetChanges(folder, settings, roll);
  await record.add([...decisions, ...gradings]);

  const verdicts = verdictsOf(record, roll.students, settings);
  const edition = digest(
    verdicts.judged.map(({ source }) => source),
    6,
  );
  await record.add([{ kind: "edition", id: edition }]);
  const settled = settle(record.standing("decision"), verdicts.judged, checkIds(settings), edition);
  const text = reviewText({ ...sheet, rows: settled.rows });
  // The desk writes the file after every decision, and only what a person saved is worth a copy.
  const isOurs = before?.toString() === folder.writtenSheet;
  folder.writtenSheet = text;
  if (before?.toString() === text) return { ...verdicts, settled, notices };
  if (before && !isOurs) await record.copies.keep(before);
  // A marker who saved the file just now keeps what they saved.
  if (before?.toString() !== saved()?.toString()) return updateReviews(folder, settings, roll, []);
  await writeAtomically(path, text, { durable: true });
  return { ...verdicts, settled, notices };
}

/**
 * Writes everything that people read, from the marks folder alone: it needs no download and no
 * exercise, and runs nothing. `gradings` are added to the record first, and `notices` are shown too.
 */
export async function publish(
  folder: MarksFolder,
  gradings: readonly Grading[] = [],
  notices: readonly Notice[] = [],
): Promise<Outcome> {
  const { path: out, record, exercise, seed } = folder;
  const settings = settingsOf(folder);
  const book = await storedGradebook(folder, settings);
  const roll = rollOf(record, settings, book);
  const reviewed = await updateReviews(folder, settings, roll, gradings);
  const { judged, settled } = reviewed;

  const { latePenalty, latePerDay, lateGrace, lateCap } = settings.rubric;
  const marks = marksOf(record, judged, settled, settings);
  const { students, held } = marks;
  const strays = new Map(record.batches.flatMap((b) => b.strays.map((each) => [each.name, each])));
  const on = Object.entries(settings.points).filter(([, points]) => points !== "off");
  const results: ClassResults = {
    version: 1,
    exercise,
    system: roll.system,
    seed,
    sandbox: settings.sandbox,
    maxScore: total(on.map(([, points]) => Number(points))),
    latePenalty,
    ...((latePerDay || lateGrace || lateCap !== undefined) && {
      latePolicy: latePolicy(settings.rubric),
    }),
    students,
    ungraded: [...reviewed.ungraded, ...strays.values()],
  };
  const handIns = roll.students.map(({ handIn }) => handIn);
  const gradebook = book && {
    ...fillGradebook(book, results, handIns, held, feedbackSummary),
    book,
  };

  await writeAtomically(join(out, OUTPUTS.results), resultsText(results));
  await writeAtomically(
    join(out, OUTPUTS.grades),
    gradesText(
      results,
      on.map(([id]) => id),
      held,
    ),
  );
  if (gradebook) await writeAtomically(join(out, OUTPUTS.gradebook), gradebook.text);
  const similarity = await similarityOf(folder, judged, groupsOf(roll, book));
  await writeAtomically(join(out, OUTPUTS.similarity), similarityText(similarity));
  const copies = new Map(judged.map(({ id, copy }) => [id, copy]));
  const applied = describeSettings(settings, out, book);
  const returned = planReturn(record, roll, results, book);
  const sourceOf = ({ id }: Person): readonly SourceText[] =>
    record.copies.submission(copies.get(id) ?? "")?.files ?? [];
  const concerns = await writeReports(out, results, {
    title: settings.title,
    settings: applied,
    similarity,
    // The pause lets the folder's lock be renewed, however many pages there are.
    sourceOf: (student) => setImmediate(sourceOf(student)),
    concerns: concernsOf(out, {
      results,
      held,
      gradebook,
      notUsed: settled.notUsed,
      notices: [
        ...reviewed.kept,
        ...roll.notices,
        ...reviewed.notices,
        ...marks.notices,
        ...returned.notices,
        ...similarityNotices(similarity),
        ...notices,
      ],
    }),
  });
  await writeReturn(out, returned, settings.title, sourceOf);
  return {
    results,
    returned,
    held,
    gradebook,
    settings: applied,
    concerns,
    similarity,
  };
}
