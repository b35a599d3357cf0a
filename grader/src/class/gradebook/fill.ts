import { rounded } from "@funfair/engine/rounded";
import type { Notice } from "../notice";
import type { ClassResults, StudentResult } from "../results";
import { certainNumber } from "../sheet/numbers";
import { type Identity, type Match, matcher } from "./match";
import { namesAgree } from "./names";
import { gradebookNotices } from "./notices";
import type { Gradebook } from "./read";
import type { RosterRow } from "./system";
import { type Entered, uploadText } from "./upload";

/** A gradebook ready to upload, and what an instructor should know about it. */
export interface Filled {
  text: string;
  filled: number;
  /** Students with a mark that is not in the file. */
  leftOut: { student: Identity; reason: string }[];
  /** Students whose row held another grade. */
  replaced: { student: Identity; old: string; now: number }[];
  /** The names on the rows that no submission matched. */
  absent: string[];
  /** Students whose mark is for a draft. */
  drafts: Identity[];
  /** Submissions named unlike their one row, as a group's is in a Canvas download. */
  groups: { student: Identity; member: string }[];
  /** What is doubtful about the export as a whole. */
  notices: Notice[];
}

function labelOf({ name, id, logins }: RosterRow): string {
  return name || id || logins[0] || "";
}

/** Matches everyone, graded or not: a row that two students fit is given to neither. */
export function matchAll(
  book: Gradebook,
  download: string,
  students: readonly Identity[],
): { matches: Map<Identity, Match>; unowned: RosterRow[] } {
  const systems = new Set(students.map(({ system = download }) => system));
  const matches = new Map<Identity, Match>();
  for (const system of systems) {
    const find = matcher(book, system);
    const theirs = students.filter((student) => (student.system ?? download) === system);
    for (const student of theirs) matches.set(student, find(student));
  }
  const owners = new Map<RosterRow, Identity[]>();
  for (const [student, match] of matches) {
    for (const row of "rows" in match ? match.rows : []) {
      owners.set(row, [...(owners.get(row) ?? []), student]);
    }
  }
  for (const [{ row }, rivals] of owners) {
    const ids = rivals.map(({ id }) => id).join(" and ");
    const problem = `is ambiguous: ${ids} all fit row ${row.number} of the gradebook`;
    if (rivals.length > 1) for (const rival of rivals) matches.set(rival, { problem });
  }
  const disputed = new Set(
    [...matches.values()].flatMap((match) => ("problem" in match && match.candidates) || []),
  );
  return { matches, unowned: book.roster.filter((row) => !owners.has(row) && !disputed.has(row)) };
}

/** Fills in the chosen column. `held` gives the reason for each student whose mark must wait. */
export function fillGradebook(
  book: Gradebook,
  results: ClassResults,
  students: readonly Identity[],
  held: ReadonlyMap<string, string>,
  feedbackFor?: (student: StudentResult) => string,
): Filled {
  const { matches, unowned } = matchAll(book, results.system, students);
  const marks = new Map(results.students.map((student) => [student.id, student]));
  const { at, max = results.maxScore } = book.column;
  const grades = new Map<RosterRow, Entered>();
  const [leftOut, replaced]: [Filled["leftOut"], Filled["replaced"]] = [[], []];
  const [groups, drafts]: [Filled["groups"], Identity[]] = [[], []];
  for (const [student, match] of matches) {
    const graded = marks.get(student.id);
    if (graded?.mark === undefined) continue;
    const reason = "problem" in match ? match.problem : held.get(student.id);
    if (reason) leftOut.push({ student, reason });
    if (reason || "problem" in match) continue;
    const now = Math.min(max, rounded((graded.mark / results.maxScore) * max));
    for (const entry of match.rows) {
      const locked = book.locked?.(entry.row, book.column);
      const old = entry.row.cells[at] ?? "";
      if (locked) {
        const member = match.rows.length > 1 ? ` (${labelOf(entry)})` : "";
        leftOut.push({ student, reason: locked + member });
        continue;
      }
      const system = student.system ?? results.system;
      grades.set(entry, {
        grade: now,
        id: system === book.format.system ? student.id : undefined,
        feedback: feedbackFor?.(graded),
      });
      if (entry.draft) drafts.push(student);
      if (system === "Canvas" && !namesAgree(student.name, entry)) {
        groups.push({ student, member: entry.name });
      }
      const isChanged = /\d/.test(old) && certainNumber(old, book.decimalMark) !== now;
      if (isChanged) replaced.push({ student, old, now });
    }
  }
  return {
    text: uploadText(book, grades),
    filled: grades.size,
    leftOut,
    replaced,
    absent: unowned.map(labelOf).filter(Boolean),
    groups,
    drafts,
    notices: gradebookNotices(book, [...grades.keys()]),
  };
}
