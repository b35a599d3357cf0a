import { stringify } from "csv-stringify/sync";
import { asText } from "../sheet/cells";
import { certainNumber, hasTwoMeanings } from "../sheet/numbers";
import { withFeedback } from "./comment";
import type { Gradebook } from "./read";
import type { GradeColumn, RosterRow } from "./system";

/** Cells that the system reads back: grades, and comments in several languages. */
export const COMMENT = /[ck]omm?ent|feedback|notes/i;
/** In those an apostrophe would be uploaded too, so it goes only before what could really run. */
const LIVE_FORMULA = /^\s*(=|[+\-@].*[\w)][(|!])/s;

/** What goes into one row. */
export interface Entered {
  grade: number;
  /** The student's id as the system writes it, where a spreadsheet may have changed the row's. */
  id?: string;
  /** For the column of comments, where there is one. */
  feedback?: string;
}

/** The other columns of grades that hold a number such as `1,000`, which an upload could change. */
export function unclearColumns({
  columns,
  column,
  decimalMark,
  roster,
  keptRows = [],
}: Gradebook): GradeColumn[] {
  const rows = [...keptRows, ...roster.map(({ row }) => row)];
  const isUnclear = ({ at }: GradeColumn): boolean =>
    rows.some(
      ({ cells }) => hasTwoMeanings(cells[at] ?? "") && !/^\d+\.\d+$/.test(cells[at] ?? ""),
    );
  return decimalMark ? [] : columns.filter((other) => other !== column && isUnclear(other));
}

/** The file to upload. It has only the rows that get a mark, so that no other grade can change. */
export function uploadText(book: Gradebook, entered: ReadonlyMap<RosterRow, Entered>): string {
  const { header, columns, column, decimalMark, idColumn = -1 } = book;
  const tidy = (cell: string, at: number): string => {
    const isGrade = columns.some((each) => each.at === at);
    const isComment = !isGrade && COMMENT.test(header[at] ?? "");
    const isDecimal = decimalMark === "," && !isComment && /^-?\d+,(\d\d?|\d{4,})$/.test(cell);
    const number = isGrade || isDecimal ? certainNumber(cell, decimalMark) : undefined;
    if (number !== undefined) {
      const withPoint = cell.replace(",", ".");
      return Number(withPoint) === number ? withPoint : String(number);
    }
    return (isGrade || isComment) && !LIVE_FORMULA.test(cell) ? cell : asText(cell);
  };
  const comments = book.commentColumn?.(column);
  const students = book.roster.flatMap((entry) => {
    const { grade, id, feedback } = entered.get(entry) ?? {};
    if (grade === undefined) return [];
    const cells = entry.row.cells.map((cell, at) =>
      tidy(at === idColumn ? (id ?? cell) : cell, at),
    );
    if (comments && feedback) {
      cells[comments.at] = withFeedback(cells[comments.at] ?? "", feedback);
      if (comments.format) cells[comments.format.at] ||= comments.format.usual;
    }
    return [cells.with(column.at, String(grade))];
  });
  const omitted = [...(book.omitted ?? []), ...unclearColumns(book).map(({ at }) => at)];
  const kept = (book.keptRows ?? []).map(({ cells }) => cells.map(tidy));
  const table = [header, ...kept, ...students].map((cells) =>
    cells.filter((_, at) => !omitted.includes(at)),
  );
  const quoted = book.format.quotesAll;
  return stringify(book.finish?.(table) ?? table, { quoted, quoted_empty: quoted || undefined });
}
