import type { Notice } from "../notice";
import type { Gradebook } from "./read";
import type { RosterRow } from "./system";
import { COMMENT, unclearColumns } from "./upload";

/** What is doubtful about the export itself, given the rows that go back. */
export function gradebookNotices(book: Gradebook, filled: readonly RosterRow[]): Notice[] {
  const { header, column, encoding } = book;
  const nextStep = "Export the gradebook again, and give it without saving it in a spreadsheet.";
  const problems = unclearColumns(book).map(
    ({ title }) =>
      `The column "${title}" holds a number that could be one or a thousand, so it is left out of the upload and stays as it is.`,
  );
  if (column.max === undefined) {
    problems.push(
      `The export gives no maximum for "${column.title}", so the marks are not scaled.`,
    );
  }
  const hasAccentedComment = filled.some(({ row }) =>
    row.cells.some((cell, at) => COMMENT.test(header[at] ?? "") && /\P{ASCII}/u.test(cell)),
  );
  if (hasAccentedComment && !encoding.startsWith("UTF")) {
    problems.push(
      `The export is not UTF-8. It was read as ${encoding}, which may have changed letters in its comments.`,
    );
  }
  return [...problems.map((problem) => ({ problem, nextStep })), ...(book.notices?.(filled) ?? [])];
}
