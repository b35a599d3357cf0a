import { UserError } from "@funfair/support/user-error";
import { readSheet } from "../sheet/read";
import { blackboard } from "./blackboard";
import { brightspace } from "./brightspace";
import { canvas } from "./canvas";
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
}

/** Reads the export of any of the systems. */
export async function readGradebook(path: string, choice: ColumnChoice): Promise<Gradebook> {
  for (const format of SYSTEMS) {
    const sheet = await readSheet(path, format.isHeader);
    if (!sheet) continue;
    const { header, rows } = sheet;
    const overlong = header.at(-1) === "" && rows.find(({ cells }) => cells.at(-1));
    if (overlong) {
      throw new UserError(
        `${path}, row ${overlong.number}: there are more cells than headings.`,
        'Put a cell that holds a comma in quotation marks, as in "Quill, Ada", or export it again.',
      );
    }
    const contents = format.read(sheet);
    if (contents.roster.length === 0) {
      throw new UserError(`${path} lists no students.`, "Export the whole gradebook again.");
    }
    return { ...contents, format, header, column: chooseColumn(contents.columns, header, choice) };
  }
  throw new UserError(
    `${path} does not have the headings of a Canvas, Moodle, Blackboard or Brightspace export.`,
    "Export the gradebook as CSV (in Moodle, the assignment's grading worksheet), and keep its headings.",
  );
}
