import { UserError } from "@funfair/support/user-error";
import type { Notice } from "../notice";
import { numberIn } from "../sheet/cells";
import { certainNumber } from "../sheet/numbers";
import { columnNamed, type Row } from "../sheet/parse";
import { worksheetTimes } from "./moodle-times";
import {
  cellsAt,
  type GradebookSystem,
  type GradeColumn,
  type RosterRow,
  UNCLEAR_MAXIMUM,
} from "./system";

/** `Participant 5521`, in any language. */
const IDENTIFIER = /^\s*(\p{L}[\p{L}\p{M} /:*_.-]*?)[\s#]*(\d+)\s*$/u;
/** As in `Submitted for grading - 2 hours late`. */
const LATE = /\d.* late\b/;
/** As in `Thursday, 1 October 2026, 9:00 AM`. */
const ENGLISH_DATE = /^[A-Z][a-z]+day, .*\d{4}, \d\d?:\d\d/;
/** The heading of the feedback comments, in the commonest other languages. */
const FEEDBACK = /feedback|retroalimentación|rétroaction/i;
const EMAIL = /^[^\s@]+@[^\s@]+$/;
const NO = /^(no|nein|non|nee|não|nej|nei|ei|nie|false)$/i;

/** Headings are in the marker's language. In all of them, the maximum follows the grade. */
function gradeColumn(header: string[], rows: Row[], decimalMark?: string): GradeColumn[] {
  const maxIn = (at: number): number | undefined => {
    const values = new Set(rows.map(({ cells }) => certainNumber(cells[at], decimalMark)));
    values.delete(undefined);
    return values.size === 1 ? [...values][0] : undefined;
  };
  const named = columnNamed(header, "Grade");
  if (named >= 0) {
    const scale = columnNamed(header, "Scale") >= 0 ? "is graded on a scale of labels" : undefined;
    const maximum = columnNamed(header, "Maximum Grade");
    const max = maxIn(maximum);
    const unclear = maximum >= 0 && max === undefined ? UNCLEAR_MAXIMUM : undefined;
    return [{ at: named, title: header[named] ?? "", max, unfit: scale ?? unclear }];
  }
  const isConstant = (at: number): boolean =>
    new Set(rows.map(({ cells }) => numberIn(cells[at]))).size === 1 &&
    numberIn(rows[0]?.cells[at]) !== undefined;
  const maximum = header.findLastIndex((_, at) => at > 1 && isConstant(at));
  if (maximum < 0) return [];
  const max = maxIn(maximum);
  const unfit = max === undefined ? UNCLEAR_MAXIMUM : undefined;
  return [{ at: maximum - 1, title: header[maximum - 1] ?? "", max, unfit }];
}

/** Moodle skips a row that has a grade already, unless it can read the date in the column `modified`. */
function overwritingNotices(filled: readonly RosterRow[], modified: number): Notice[] {
  const dates = filled.flatMap(({ row }) => cellsAt(row, [modified]));
  if (modified >= 0 && dates.every((date) => date === "-" || ENGLISH_DATE.test(date))) return [];
  const why = modified < 0 ? "is not in English" : "has dates that are not as Moodle wrote them";
  return [
    {
      problem: `The worksheet ${why}, so Moodle may skip everyone who already has a grade.`,
      nextStep:
        'Allow overwriting when you upload: tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet".',
    },
  ];
}

/** The grading worksheet of one assignment. */
export const moodle: GradebookSystem = {
  system: "Moodle",
  upload: "In Moodle: the assignment's grading actions, Upload grading worksheet.",
  isHeader: (cells, below) =>
    (columnNamed(cells, "Identifier") >= 0 && columnNamed(cells, "Grade") >= 0) ||
    (cells.filter(Boolean).length > 5 &&
      !/\d/.test(cells.join()) &&
      IDENTIFIER.test(below[0] ?? "")),
  read({ header, rows: all, decimalMark }) {
    const find = (...names: string[]): number => columnNamed(header, ...names);
    const english = find("Identifier") >= 0;
    if (english && find("Last modified (grade)") < 0) {
      throw new UserError(
        'The Moodle worksheet has no "Last modified (grade)" column, which an upload needs.',
        "Download the grading worksheet again, and keep all its columns.",
      );
    }
    const identifierOf = (row: Row): string[] =>
      IDENTIFIER.exec(row.cells[english ? find("Identifier") : 0] ?? "") ?? [];
    const rows = all.filter((row) => identifierOf(row).length > 0);
    const columns = gradeColumn(header, rows, decimalMark);
    const emails = header.findIndex((_, at) => rows.some((row) => EMAIL.test(row.cells[at] ?? "")));
    // With no English headings, names are known only by their place before the e-mail addresses.
    const name = english ? find("Full name") : emails > 1 ? 1 : -1;
    const changeable = english ? find("Grade can be changed") : (columns[0]?.at ?? 0) + 2;
    const comments = english
      ? find("Feedback comments")
      : header.findLastIndex((cell) => FEEDBACK.test(cell));
    const logins = [emails, find("Username"), find("ID number")];
    return {
      columns,
      roster: rows.map((row) => {
        const [, pseudonym, id] = identifierOf(row);
        const status = cellsAt(row, [find("Status")]).join();
        const [late, draft] = [LATE.test(status), /^Draft\b/i.test(status)];
        const group = cellsAt(row, [
          find(
            "Group",
            "Gruppe",
            "Groupe",
            "Grupo",
            "Groep",
            "Gruppo",
            "Grupp",
            "Grupa",
            "Ryhmä",
            "Skupina",
            "Группа",
            "グループ",
          ),
        ])[0];
        const known = { logins: cellsAt(row, logins), name: cellsAt(row, [name]).join() };
        const times = worksheetTimes(
          status,
          cellsAt(row, [find("Last modified (submission)")]).join(),
        );
        return { row, id, pseudonym, group, late, times, draft, ...known };
      }),
      commentColumn: () => (comments < 0 ? undefined : { at: comments }),
      notices: (filled) => overwritingNotices(filled, english ? find("Last modified (grade)") : -1),
      locked: (row) =>
        NO.test(cellsAt(row, [changeable]).join()) ? "has a locked grade in Moodle" : undefined,
    };
  },
};
