import { existsSync } from "node:fs";
import { UserError } from "@funfair/support/user-error";
import { fromText, sheetText } from "../sheet/cells";
import { columnNamed } from "../sheet/parse";
import { readSheet } from "../sheet/read";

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

/** One row of `review.csv`. `more` holds the cells of any columns that markers added. */
export type ReviewRow = Record<(typeof COLUMNS)[number], string> & { more: string[] };

/** `review.csv`, in whatever order and dialect it was last saved. */
export interface ReviewSheet {
  rows: ReviewRow[];
  moreHeadings: string[];
  delimiter: string;
}

/** A row with these cells, and the others empty. */
export function reviewRow(cells: Partial<ReviewRow>): ReviewRow {
  const empty = Object.fromEntries(COLUMNS.map((column) => [column, ""]));
  return { ...empty, more: [], ...cells } as ReviewRow;
}

/** Reads the file. One that cannot be understood stops the command, so that nothing in it is lost. */
export async function readReviewSheet(path: string): Promise<ReviewSheet> {
  if (!existsSync(path)) return { rows: [], moreHeadings: [], delimiter: "," };
  const sheet = await readSheet(path, (cells) => NEEDED.every((n) => columnNamed(cells, n) >= 0));
  if (!sheet) {
    throw new UserError(
      `${path} has no row with the headings student, check and score.`,
      "Put the headings back. To start again without the markers' entries, delete the file.",
    );
  }
  const places = COLUMNS.map((column) => columnNamed(sheet.header, column));
  const others = (cells: string[]): string[] => cells.filter((_, at) => !places.includes(at));
  const rows = sheet.rows.map(({ number, cells: raw }) => {
    const cells = raw.map(fromText);
    const named = COLUMNS.map((column, index) => [column, cells[places[index] ?? -1] ?? ""]);
    const row = reviewRow({ ...Object.fromEntries(named), more: others(cells) });
    const version = Number(/^v(\d+)-/i.exec(row.version)?.[1] ?? 1);
    if (version === 1) return row;
    throw new UserError(
      `${path}, row ${number}: "${row.version}" is not a version that this Funfair writes.`,
      "Grade with the Funfair that wrote it, or clear that cell.",
    );
  });
  const delimiter = sheet.delimiter === ";" ? ";" : ",";
  return { rows, moreHeadings: others(sheet.header), delimiter };
}

/** The file's text. */
export function reviewText({ rows, moreHeadings, delimiter }: ReviewSheet): string {
  const body = rows.map((row) => [
    ...COLUMNS.map((column) => row[column]),
    ...moreHeadings.map((_, at) => row.more[at] ?? ""),
  ]);
  return sheetText([[...COLUMNS, ...moreHeadings], ...body], delimiter);
}
