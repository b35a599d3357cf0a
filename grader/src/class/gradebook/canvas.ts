import { numberIn } from "../sheet/cells";
import { columnNamed, type Row } from "../sheet/parse";
import { cellsAt, type GradebookSystem, type GradeColumn, UNCLEAR_MAXIMUM } from "./system";

const LOGINS = ["SIS User ID", "SIS Login ID", "Integration ID"];
const NAMES = ["Student", "FirstName", "LastName"];
const ABOUT_STUDENT = [...NAMES, "ID", ...LOGINS, "Root Account", "Section"];
const POINTS = /^points.possible$/i;
const TOTAL = /(Current|Final|Unposted) (Score|Points|Grade)/i;

function gradeColumns(header: string[], possible: Row | undefined): GradeColumn[] {
  const columns = header.flatMap((heading, at): GradeColumn[] => {
    const points = possible?.cells[at] ?? "";
    if (columnNamed([heading], ...ABOUT_STUDENT) === 0 || !heading) return [];
    if (TOTAL.test(heading) || /read only/i.test(points)) return [];
    const [, title = heading, id] = /^(.*?)\s*\((\d+)\)$/s.exec(heading) ?? [];
    const max = numberIn(points);
    return [
      { at, title, id, max, unfit: points && max === undefined ? UNCLEAR_MAXIMUM : undefined },
    ];
  });
  // Beside real assignments, a column with neither an id nor points is a custom one, such as Notes.
  const assignments = columns.filter(({ id, max }) => id !== undefined || max !== undefined);
  return assignments.length > 0 ? assignments : columns;
}

/** The export from Grades. */
export const canvas: GradebookSystem = {
  system: "Canvas",
  upload: "In Canvas: Grades, Import.",
  isHeader: (cells) => columnNamed(cells, "ID") >= 0 && columnNamed(cells, ...NAMES) >= 0,
  read({ header, rows }) {
    const find = (name: string): number => columnNamed(header, name);
    const [id, logins, names] = [find("ID"), LOGINS.map(find), NAMES.map(find)];
    // Whatever the language of its label, it has numbers and comes before the first id.
    const firstStudent = rows.findIndex((row) => cellsAt(row, [id, ...logins, find("Section")])[0]);
    const above = rows.slice(0, Math.max(0, firstStudent));
    const isPoints = (row: Row): boolean =>
      POINTS.test(cellsAt(row, names).join()) ||
      (row === above.at(-1) && row.cells.some((cell) => numberIn(cell) !== undefined));
    const isPosting = (row: Row): boolean => cellsAt(row, [id, ...logins, ...names]).length === 0;
    const keptRows = rows.filter((row) => isPoints(row) || isPosting(row));
    return {
      columns: gradeColumns(header, rows.find(isPoints)),
      keptRows,
      // Canvas indents this label.
      finish: (table) =>
        table.map((cells) => cells.map((cell) => cell.replace(POINTS, "    Points Possible"))),
      roster: rows
        .filter((row) => !keptRows.includes(row))
        .map((row) => ({
          row,
          id: cellsAt(row, [id])[0],
          logins: cellsAt(row, logins),
          name: cellsAt(row, names).join(" "),
        })),
      locked(row, { at }) {
        const grade = cellsAt(row, [at]).join().toUpperCase();
        if (grade === "EX") return "is excused in the gradebook";
        return grade === "N/A" ? "was not assigned this work in the gradebook" : undefined;
      },
    };
  },
};
