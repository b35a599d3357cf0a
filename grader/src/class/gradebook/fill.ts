import { rounded } from "@funfair/engine/rounded";
import { stringify } from "csv-stringify/sync";
import type { ClassResults } from "../results";
import { asText, numberIn } from "../sheet/cells";
import { type Identity, type Match, matcher, namesAgree } from "./match";
import type { Gradebook } from "./read";
import type { RosterRow } from "./system";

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
}

/** Cells that the system reads back: grades, and comments in several languages. */
const COMMENT = /[ck]omm?ent|feedback|notes/i;
/** In those an apostrophe would be uploaded too, so it goes only before what could really run. */
const LIVE_FORMULA = /^\s*(=|[+\-@].*[\w)][(|!])/s;

/** Only the rows that get a mark are written, so that no other student's grade can change. */
function tableText(book: Gradebook, grades: Map<RosterRow, number>): string {
  const isGrade = (at: number): boolean => book.columns.some((column) => column.at === at);
  const tidy = (cell: string, at: number): string => {
    if (isGrade(at) && /^-?\d+,\d\d?$/.test(cell)) return cell.replace(",", ".");
    const readBack = isGrade(at) || COMMENT.test(book.header[at] ?? "");
    return readBack && !LIVE_FORMULA.test(cell) ? cell : asText(cell);
  };
  const students = book.roster.flatMap((entry) =>
    grades.has(entry) ? [entry.row.cells.with(book.column.at, String(grades.get(entry)))] : [],
  );
  const rows = [...(book.keptRows ?? []).map(({ cells }) => cells), ...students];
  const table = [book.header, ...rows.map((cells) => cells.map(tidy))].map((cells) =>
    cells.filter((_, at) => !book.omitted?.includes(at)),
  );
  const quoted = book.format.quotesAll;
  return stringify(book.finish?.(table) ?? table, { quoted, quoted_empty: quoted || undefined });
}

/** Matches everyone, graded or not: a row that two students fit is given to neither. */
function matchAll(book: Gradebook, download: string, students: readonly Identity[]) {
  const systems = new Set(students.map(({ system = download }) => system));
  const matchers = new Map([...systems].map((system) => [system, matcher(book, system)]));
  const find = (student: Identity) => matchers.get(student.system ?? download)?.(student) as Match;
  const matches = new Map<Identity, Match>(students.map((student) => [student, find(student)]));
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
): Filled {
  const { matches, unowned } = matchAll(book, results.system, students);
  const marks = new Map(results.students.map(({ id, mark }) => [id, mark]));
  const { at, max = results.maxScore } = book.column;
  const grades = new Map<RosterRow, number>();
  const [leftOut, replaced]: [Filled["leftOut"], Filled["replaced"]] = [[], []];
  const [groups, drafts]: [Filled["groups"], Identity[]] = [[], []];
  for (const [student, match] of matches) {
    const mark = marks.get(student.id);
    if (mark === undefined) continue;
    const reason = "problem" in match ? match.problem : held.get(student.id);
    if (reason) leftOut.push({ student, reason });
    if (reason || "problem" in match) continue;
    const now = Math.min(max, rounded((mark / results.maxScore) * max));
    for (const entry of match.rows) {
      const locked = book.locked?.(entry.row, book.column);
      const old = entry.row.cells[at] ?? "";
      if (locked) leftOut.push({ student, reason: locked });
      else grades.set(entry, now);
      if (!locked && entry.draft) drafts.push(student);
      if (results.system === "Canvas" && !namesAgree(student, entry)) {
        groups.push({ student, member: entry.name });
      }
      if (!locked && (numberIn(old) ?? now) !== now) replaced.push({ student, old, now });
    }
  }
  const absent = unowned.map(({ name, id, logins }) => name || id || logins[0] || "");
  return {
    text: tableText(book, grades),
    filled: grades.size,
    leftOut,
    replaced,
    absent,
    groups,
    drafts,
  };
}
