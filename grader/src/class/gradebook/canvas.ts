import { numberIn } from "../sheet/cells";
import { certainNumber } from "../sheet/numbers";
import { columnNamed, type Row } from "../sheet/parse";
import { cellsAt, type GradebookSystem, type GradeColumn, UNCLEAR_MAXIMUM } from "./system";

const LOGINS = ["SIS User ID", "SIS Login ID", "Integration ID"];
const NAMES = ["Student", "FirstName", "LastName"];
/** In the order that an upload needs. */
const ABOUT_STUDENT = [
  "Student",
  "LastName",
  "FirstName",
  "ID",
  ...LOGINS,
  "Root Account",
  "Section",
];
/** The label of the row of maximums, in the commonest languages. */
export const POINTS =
  /^(points.possibles?|puntos posibles|pontos possíveis|mögliche punkte|punti possibili|mogelijke punten)$/i;
const TOTAL = /(Current|Final|Unposted) (Score|Points|Grade)/i;

function gradeColumns(header: string[], possible?: Row, decimalMark?: string): GradeColumn[] {
  const columns = header.flatMap((heading, at): GradeColumn[] => {
    const points = possible?.cells[at] ?? "";
    if (columnNamed([heading], ...ABOUT_STUDENT) === 0 || !heading) return [];
    if (TOTAL.test(heading) || /read only/i.test(points)) return [];
    const [, title = heading, id] = /^(.*?)\s*\((\d+)\)$/s.exec(heading) ?? [];
    const max = certainNumber(points, decimalMark);
    return [
      { at, title, id, max, unfit: points && max === undefined ? UNCLEAR_MAXIMUM : undefined },
    ];
  });
  // Beside real assignments, a column with neither an id nor points is a custom one, such as Notes.
  const assignments = columns.filter(({ id, max }) => id !== undefined || max !== undefined);
  return assignments.length > 0 ? assignments : columns;
}

/** The student's columns come first, and the label of the maximums is indented. */
function inUploadForm(table: string[][]): string[][] {
  const [header = []] = table;
  const first = ABOUT_STUDENT.map((name) => columnNamed(header, name)).filter((at) => at >= 0);
  const order = [...new Set([...first, ...header.keys()])];
  return table.map((cells) =>
    order.map((at) => (cells[at] ?? "").replace(/^points.possible$/i, "    Points Possible")),
  );
}

/** The export from Grades. */
export const canvas: GradebookSystem = {
  system: "Canvas",
  upload: "In Canvas: Grades, Import.",
  isHeader: (cells) => columnNamed(cells, "ID") >= 0 && columnNamed(cells, ...NAMES) >= 0,
  read({ header, rows, decimalMark }) {
    const find = (name: string): number => columnNamed(header, name);
    const [id, logins, names] = [find("ID"), LOGINS.map(find), NAMES.map(find)];
    const hasNoId = (row: Row): boolean =>
      cellsAt(row, [id, ...logins, find("Section")]).length === 0;
    // In any other language it has numbers, and comes before the first id or says "(read only)".
    const beforeStudents = rows[rows.findIndex((row) => !hasNoId(row)) - 1];
    const couldBePoints = (row: Row): boolean =>
      hasNoId(row) &&
      row.cells.some((cell) => numberIn(cell) !== undefined) &&
      (row === beforeStudents || row.cells.some((cell) => /^\(.+\)$/.test(cell)));
    const points =
      rows.find((row) => POINTS.test(cellsAt(row, names).join())) ?? rows.find(couldBePoints);
    const isPosting = (row: Row): boolean => cellsAt(row, [id, ...logins, ...names]).length === 0;
    const isWords = (row: Row): boolean => !/\d/.test(row.cells.join());
    const keptRows = [
      ...rows.filter(isPosting).filter(isWords).slice(0, 1),
      ...(points ? [points] : []),
    ];
    return {
      columns: gradeColumns(header, points, decimalMark),
      keptRows,
      idColumn: id,
      finish: inUploadForm,
      roster: rows
        .filter((row) => row !== points && !isPosting(row))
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
