import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "@funfair/engine/exercise";
import { checksOf } from "@funfair/engine/score";
import type { HandIn } from "../class/download/hand-in";
import { type Filled, fillGradebook } from "../class/gradebook/fill";
import type { Gradebook } from "../class/gradebook/read";
import { gradesText } from "../class/grades-csv";
import { type JudgedClass, submissionOf } from "../class/judge-class";
import { markOf } from "../class/mark";
import type { ClassResults, StudentResult } from "../class/results";
import { resultsText } from "../class/results-json";
import { type Settled, settle } from "../class/review/settle";
import { type ReviewRow, readReviewSheet, reviewText } from "../class/review/sheet";
import { writeAtomically } from "../class/store/atomic";
import { OUTPUTS } from "../class/store/marks-folder";
import { WHOLE_UPLOAD } from "../class/whole-upload";
import { writeReports } from "../report/write-reports";

/** A class whose verdicts are all in. */
export interface Graded extends JudgedClass {
  heading: Omit<ClassResults, "students" | "ungraded">;
  handIns: HandIn[];
  gradebook: Gradebook | undefined;
}

/** What a grading came to. */
export interface Outcome {
  results: ClassResults;
  /** How many students' submissions had to be run. */
  ran: number;
  /** Why each mark that is not final must wait, by student id. */
  held: Map<string, string>;
  /** Markers' rows that were kept but not used. */
  notUsed: ReviewRow[];
  gradebook?: Filled & { book: Gradebook };
}

/** The file is read afresh, as markers may have saved it while the class was being graded. */
async function updateReviews(path: string, graded: Graded, checks: string[]): Promise<Settled> {
  const sheet = await readReviewSheet(path);
  const settled = settle(sheet.rows, graded.judged, checks);
  const text = reviewText({ ...sheet, rows: settled.rows });
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    await writeAtomically(path, text, { durable: true });
  }
  return settled;
}

function heldBack(students: StudentResult[]): Map<string, string> {
  const held = new Map<string, string>();
  for (const { id, openReviews, rowToMend } of students) {
    if (rowToMend) held.set(id, `has a row to mend in ${OUTPUTS.review}`);
    else if (openReviews.length > 0) held.set(id, `has an open review (${openReviews.join(", ")})`);
  }
  return held;
}

/** Applies the markers' entries, and writes everything that people read. */
export async function publish(
  out: string,
  assignment: Assignment,
  graded: Graded,
): Promise<Outcome> {
  const { heading, judged, ungraded, handIns, gradebook: book, ran } = graded;
  const checks = [...checksOf(assignment).map(({ id }) => id), WHOLE_UPLOAD];
  const settled = await updateReviews(join(out, OUTPUTS.review), graded, checks);
  const students = judged.map((student) => ({
    ...markOf(student, settled.entries.get(student.id) ?? [], heading.latePenalty),
    rowToMend: settled.doubtful.has(student.id),
  }));
  const results: ClassResults = { ...heading, students, ungraded };
  const held = heldBack(students);
  const gradebook = book && { ...fillGradebook(book, results, handIns, held), book };

  await writeAtomically(join(out, OUTPUTS.results), resultsText(results));
  await writeAtomically(join(out, OUTPUTS.grades), gradesText(results, held));
  if (gradebook) await writeAtomically(join(out, OUTPUTS.gradebook), gradebook.text);
  const byId = new Map(handIns.map((handIn) => [handIn.id, handIn]));
  await writeReports(out, results, {
    title: assignment.title,
    async sourceOf({ id }) {
      const handIn = byId.get(id);
      return handIn ? (await submissionOf(handIn)).files : [];
    },
  });
  return { results, ran, held, notUsed: settled.notUsed, gradebook };
}
