import { existsSync } from "node:fs";
import { UserError } from "@funfair/support/user-error";
import { parse } from "csv-parse/sync";
import { fromText, numberIn, sheetText } from "../sheet/cells";
import { columnNamed } from "../sheet/parse";
import { readSheet } from "../sheet/read";
import { checkId } from "./entry";

const COLUMNS = [
  "student",
  "name",
  "check",
  "status",
  "points",
  "score",
  "comment",
  "question",
  "source",
  "version",
] as const;

const NEEDED = ["student", "check", "score"] as const;

type Column = (typeof COLUMNS)[number];

/** One row of `review.csv`. `more` holds the cells of the columns that markers added, by heading. */
export type ReviewRow = Record<Column, string> & { more: Record<string, string> };

/** `review.csv`, in whatever order and dialect it was last saved. */
export interface ReviewSheet {
  rows: ReviewRow[];
  /** The grader's columns that someone has deleted. */
  missing: Column[];
  moreHeadings: string[];
  delimiter: string;
}

/** A row with these cells, and the others empty. */
export function reviewRow(cells: Partial<ReviewRow>): ReviewRow {
  const empty = Object.fromEntries(COLUMNS.map((column) => [column, ""]));
  return { ...empty, more: {}, ...cells } as ReviewRow;
}

function isHeader(cells: readonly string[]): boolean {
  return NEEDED.every((name) => columnNamed(cells, name) >= 0);
}

/** A line that was pasted with commas lands in one cell of a spreadsheet, or of a file with semicolons. */
function unpacked(cells: string[]): string[] | undefined {
  const [first = ""] = cells;
  if (!/^[^,]+,[^,]+,/.test(first) || cells.slice(2).some(Boolean)) return undefined;
  const line = cells.filter(Boolean).join("; ");
  return parse(line, { relax_quotes: true, trim: true, quote: /,\s*".*"$/.test(line) })[0];
}

/** The manual's row of student, check, score and comment, whatever the file's own columns are. */
function shortRow(cells: string[]): ReviewRow {
  const [student = "", check = "", score = "", ...words] = cells;
  return reviewRow({ student, check, score, comment: words.filter(Boolean).join(", ") });
}

/** Each of the markers' own columns gets a heading that no other has. */
function ownHeadings(header: readonly string[], places: readonly number[]): [string, number][] {
  return header.flatMap((heading, at): [string, number][] => {
    if (places.includes(at)) return [];
    const clear = heading !== "" && header.indexOf(heading) === at;
    return [[clear ? heading : `${heading || "column"} ${at + 1}`, at]];
  });
}

/** Reads the file. One that cannot be understood stops the command, so that nothing in it is lost. */
export async function readReviewSheet(
  path: string,
  checks: readonly string[],
): Promise<ReviewSheet> {
  if (!existsSync(path)) return { rows: [], missing: [], moreHeadings: [], delimiter: "," };
  const sheet = await readSheet(path, isHeader);
  if (!sheet) {
    throw new UserError(
      `${path} has no row with the headings student, check and score.`,
      "Put the headings back. Or delete the file: the decisions that an earlier run read are kept.",
    );
  }
  const places = COLUMNS.map((column) => columnNamed(sheet.header, column));
  const own = ownHeadings(sheet.header, places);
  const isCheck = (cell = ""): boolean => checks.includes(checkId(cell));

  const rowOf = (cells: string[]): ReviewRow => {
    const named = COLUMNS.map((column, index) => [column, cells[places[index] ?? -1] ?? ""]);
    const more = own.flatMap(([heading, at]) => (cells[at] ? [[heading, cells[at]]] : []));
    const row = reviewRow({ ...Object.fromEntries(named), more: Object.fromEntries(more) });
    if (isCheck(row.check) || row.version || row.source) return row;
    const shifted =
      isCheck(cells[1]) || (row.check === cells[2] && numberIn(row.check) !== undefined);
    const short = shifted ? cells : unpacked(cells);
    return short ? shortRow(short) : row;
  };

  // Sorting a sheet can move its headings down. What is above them and names no check is a title.
  const above = sheet.above.filter(({ cells }) => {
    const { student, check, score, version } = rowOf(cells);
    return isCheck(check) || /^v\d+-/i.test(version) || (student && numberIn(score) !== undefined);
  });
  const rows = [...above, ...sheet.rows].flatMap(({ number, cells }) => {
    if (isHeader(unpacked(cells) ?? cells)) return [];
    const row = rowOf(cells.map(fromText));
    if (Number(/^v(\d+)-/i.exec(row.version)?.[1] ?? 1) <= 2) return [row];
    throw new UserError(
      `${path}, row ${number}: "${row.version}" is not a version that this Funfair writes.`,
      "Grade with the Funfair that wrote it, or clear that cell.",
    );
  });
  return {
    rows,
    missing: COLUMNS.filter((_, index) => places[index] === -1),
    moreHeadings: own.flatMap(([heading, at]) => (sheet.header[at] ? [heading] : [])),
    delimiter: sheet.delimiter === ";" ? ";" : ",",
  };
}

/** The file's text. */
export function reviewText({
  rows,
  moreHeadings,
  delimiter,
}: Omit<ReviewSheet, "missing">): string {
  const own = [...new Set([...moreHeadings, ...rows.flatMap(({ more }) => Object.keys(more))])];
  const body = rows.map((row) => [
    ...COLUMNS.map((column) => row[column]),
    ...own.map((heading) => row.more[heading] ?? ""),
  ]);
  return sheetText([[...COLUMNS, ...own], ...body], delimiter);
}
