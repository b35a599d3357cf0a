import { numberIn } from "../sheet/cells";
import { columnNamed } from "../sheet/parse";
import { cellsAt, type GradebookSystem, type GradeColumn } from "./system";

/** `Lab 3 [Total Pts: 20 Score] |482113`. Without the id, an upload would make a new column. */
const HEADING = /^(.*?)\s*(?:\[([^[\]]*)\])?\s*\|\s*(\d+)$/s;
const USERNAME = ["Username", "Benutzername", "Nom d'utilisateur", "Nombre de usuario"];

function gradeColumn(heading: string, at: number): GradeColumn[] {
  const [, title, about = "", id] = HEADING.exec(heading) ?? [];
  // Blackboard works out the columns that go "up to" a total itself.
  if (title === undefined || /up to/i.test(about)) return [];
  const display = /(Percentage|Letter|Text|Complete\/Incomplete)\s*$/i.exec(about)?.[1];
  const max = numberIn(/\d(?:[\d.,]*\d)?/.exec(about)?.[0].replace(/,(?=\d{3}$)/, ""));
  return [{ at, title, id, max, unfit: display && `is shown as ${display}, not as Score` }];
}

/** The download from the Grade Center's Work Offline. */
export const blackboard: GradebookSystem = {
  system: "Blackboard",
  upload: "In Blackboard: Grade Center, Work Offline, Upload.",
  quotesAll: true,
  isHeader: (cells) =>
    columnNamed(cells, ...USERNAME) >= 0 && cells.some((cell) => HEADING.test(cell)),
  read({ header, rows }) {
    const find = (name: string): number => columnNamed(header, name);
    const username = columnNamed(header, ...USERNAME);
    const [number, names] = [find("Student ID"), ["First Name", "Last Name"].map(find)];
    return {
      columns: header.flatMap(gradeColumn),
      roster: rows.map((row) => ({
        row,
        id: cellsAt(row, [username])[0],
        logins: cellsAt(row, [username, number]),
        name: cellsAt(row, names).join(" "),
      })),
    };
  },
};
