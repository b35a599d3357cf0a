import { certainNumber } from "../sheet/numbers";
import { columnNamed } from "../sheet/parse";
import {
  type CommentColumn,
  cellsAt,
  type GradebookSystem,
  type GradeColumn,
  UNCLEAR_MAXIMUM,
} from "./system";

/** `Lab 3 [Total Pts: 20 Score] |482113`. Without the id, an upload would make a new column. */
const HEADING = /^(.*?)\s*(?:\[([^[\]]*)\])?\s*\|\s*(\d+)$/s;
/** Within the brackets: a label, the maximum, and the way that the column is shown. */
const ABOUT = /^(\D*)(\d(?:[\d.,]|\s(?=\d{3}))*)?\s*(.*)$/s;
const USERNAME = [
  ...["Username", "Benutzername", "Nom d'utilisateur", "Nombre de usuario", "Gebruikersnaam"],
  ...["Nome do usuário", "Nome de usuário", "Nome de utilizador", "Nome utente"],
];
/** Blackboard works out the columns that go "up to" a total itself. */
const CALCULATED = /up to|hasta|até|bis zu|jusqu|fino a|maximaal/i;
/** A school can name a scale of its own, so every other word is taken for one. */
const SCORE = /^(|score|points?|puntuación|puntaje|pontuação|punktzahl|punkte|punteggio|poäng)$/i;

function gradeColumn(heading: string, at: number): GradeColumn[] {
  const [, title, about = "", id] = HEADING.exec(heading) ?? [];
  const [, label = "", total, display = ""] = ABOUT.exec(about) ?? [];
  if (title === undefined || CALCULATED.test(label)) return [];
  const max = certainNumber(total?.replace(/\s/g, ""), /^Total Pts/i.test(label) ? "." : undefined);
  if (SCORE.test(display)) {
    return [
      { at, title, id, max, unfit: total && max === undefined ? UNCLEAR_MAXIMUM : undefined },
    ];
  }
  const remedy = `Set its Primary Display to Score and download it again, or pick another with --column. If "${display}" does mean points, change that word to Score in the heading.`;
  return [{ at, title, id, max, unfit: `is shown as ${display}, not as Score`, remedy }];
}

/** In any language, a whole download starts with last name, first name and username. */
function usernameColumn(header: string[]): number {
  const named = columnNamed(header, ...USERNAME);
  return named < 0 && header.findIndex((cell) => HEADING.test(cell)) > 2 ? 2 : named;
}

/** A download with comments has four more columns after the grade's. Two are for the student. */
function commentColumn(header: string[], grade: GradeColumn): CommentColumn | undefined {
  const next = header.findIndex((cell, at) => at > grade.at && HEADING.test(cell));
  const isOnlyGrade = header.filter((cell) => HEADING.test(cell)).length === 1;
  const isOwn = (at: number): boolean => isOnlyGrade || (at > grade.at && (next < 0 || at < next));
  const own = header.map((cell, at) => (isOwn(at) ? cell : ""));
  const at = columnNamed(own, "Feedback to Learner", "Feedback to User");
  const format = columnNamed(own, "Feedback Format");
  if (at < 0) return undefined;
  return { at, format: format < 0 ? undefined : { at: format, usual: "SMART_TEXT" } };
}

/** The download from the Grade Center's Work Offline. */
export const blackboard: GradebookSystem = {
  system: "Blackboard",
  upload: "In Blackboard: Grade Center, Work Offline, Upload.",
  quotesAll: true,
  isHeader: (cells) => usernameColumn(cells) >= 0 && cells.some((cell) => HEADING.test(cell)),
  read({ header, rows }) {
    const find = (name: string): number => columnNamed(header, name);
    const username = usernameColumn(header);
    const isTranslated = find("Username") < 0 && username === 2;
    const number = isTranslated && !HEADING.test(header[3] ?? "") ? 3 : find("Student ID");
    const names = isTranslated ? [1, 0] : ["First Name", "Last Name"].map(find);
    return {
      columns: header.flatMap(gradeColumn),
      idColumn: username,
      commentColumn: (column) => commentColumn(header, column),
      roster: rows.map((row) => ({
        row,
        id: cellsAt(row, [username])[0],
        logins: cellsAt(row, [username, number]),
        name: cellsAt(row, names).join(" "),
      })),
    };
  },
};
