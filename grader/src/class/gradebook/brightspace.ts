import { certainNumber } from "../sheet/numbers";
import { columnNamed } from "../sheet/parse";
import { cellsAt, type GradebookSystem, type GradeColumn, UNCLEAR_MAXIMUM } from "./system";

const HEADING = /^(.*?)\s+(Points Grade|Grade Symbol|Text Grade)\s*(?:<(.*)>)?$/is;
const IDENTIFIERS = ["OrgDefinedId", "Username"];
const END = "End-of-Line Indicator";

function gradeColumn(heading: string, at: number): GradeColumn[] {
  const [, title, kind = "", about = ""] = HEADING.exec(heading) ?? [];
  if (title === undefined) return [];
  const total = /Max.?Points:\s*([\d.,]+)/i.exec(about)?.[1];
  const max = certainNumber(total);
  const unclear = total && max === undefined ? UNCLEAR_MAXIMUM : undefined;
  return [{ at, title, max, unfit: /points/i.test(kind) ? unclear : `takes a ${kind}` }];
}

/** Identifiers come first, and every row ends with its indicator. */
function inUploadOrder(table: string[][]): string[][] {
  const [header = []] = table;
  const first = IDENTIFIERS.map((name) => columnNamed(header, name)).filter((at) => at >= 0);
  const end = columnNamed(header, END);
  const order = [...new Set([...first.sort((a, b) => a - b), ...header.keys()])];
  return table.map((cells) => [
    ...order.filter((at) => at !== end).map((at) => cells[at] ?? ""),
    cells === header ? END : "#",
  ]);
}

/** The export from Grades, Enter Grades. */
export const brightspace: GradebookSystem = {
  system: "Brightspace",
  upload: "In Brightspace: Grades, Enter Grades, Import.",
  isHeader: (cells) =>
    columnNamed(cells, ...IDENTIFIERS) >= 0 &&
    (columnNamed(cells, END) >= 0 || cells.some((cell) => HEADING.test(cell))),
  read({ header, rows }) {
    const find = (name: string): number => columnNamed(header, name);
    const [names, email] = [["First Name", "Last Name"].map(find), find("Email")];
    const logins = [...IDENTIFIERS.map(find), email];
    return {
      columns: header.flatMap(gradeColumn),
      // Downloads use an internal number that no export holds, so rows have no `id`.
      roster: rows.map((row) => ({
        row,
        logins: cellsAt(row, logins),
        name: cellsAt(row, names).join(" "),
      })),
      omitted: [...names, email],
      finish: inUploadOrder,
    };
  },
};
