import { UserError } from "@funfair/support/user-error";
import { decimalMarkOf } from "../sheet/numbers";
import type { Row, Sheet } from "../sheet/parse";
import { readSheet } from "../sheet/read";
import { blackboard } from "./blackboard";
import { brightspace } from "./brightspace";
import { canvas, POINTS } from "./canvas";
import { type ColumnChoice, chooseColumn } from "./column";
import { moodle } from "./moodle";
import type { Contents, GradebookSystem, GradeColumn } from "./system";

/** Moodle comes last, as it is the only one that may be known by its shape alone. */
const SYSTEMS: readonly GradebookSystem[] = [brightspace, blackboard, canvas, moodle];

/** An instructor's export, and the column of it to fill in. */
export interface Gradebook extends Contents {
  format: GradebookSystem;
  header: string[];
  column: GradeColumn;
  decimalMark?: string;
  /** What its text was read as. */
  encoding: string;
}

/** Sorting a sheet can move its headings down. Of the rows above them, titles have few cells. */
function rowsOf({ header, above, rows }: Sheet): Row[] {
  const isData = ({ cells }: Row): boolean =>
    cells.filter(Boolean).length >= Math.min(3, header.length) ||
    cells.some((cell) => POINTS.test(cell));
  const fits = ({ cells }: Row): boolean => header.at(-1) !== "" || !cells.at(-1);
  return [...above.filter(isData).filter(fits), ...rows];
}

/** Reads the export of any of the systems. */
export async function readGradebook(path: string, choice: ColumnChoice): Promise<Gradebook> {
  for (const format of SYSTEMS) {
    const sheet = await readSheet(path, format.isHeader);
    if (!sheet) continue;
    const { header, encoding } = sheet;
    const rows = rowsOf(sheet);
    const overlong = header.at(-1) === "" && rows.find(({ cells }) => cells.at(-1));
    if (overlong) {
      throw new UserError(
        `${path}, row ${overlong.number}: there are more cells than headings.`,
        'Put a cell that holds a comma in quotation marks, as in "Quill, Ada", or export it again.',
      );
    }
    const decimalMark = decimalMarkOf({ rows });
    const contents = format.read({ header, rows, decimalMark });
    if (contents.roster.length === 0) {
      throw new UserError(`${path} lists no students.`, "Export the whole gradebook again.");
    }
    const column = chooseColumn(contents.columns, header, choice);
    return { ...contents, format, header, column, decimalMark, encoding };
  }
  throw new UserError(
    `${path} does not have the headings of a Canvas, Moodle, Blackboard or Brightspace export.`,
    "Export the gradebook as CSV (in Moodle, the assignment's grading worksheet), and keep its headings.",
  );
}
