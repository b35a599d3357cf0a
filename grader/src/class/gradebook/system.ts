import type { Notice } from "../notice";
import type { Row, Sheet } from "../sheet/parse";

/** A column of a gradebook that takes grades. */
export interface GradeColumn {
  at: number;
  /** The assignment's name, without the id or points that the heading adds. */
  title: string;
  id?: string;
  /** Absent when the export does not say. */
  max?: number;
  /** Why it cannot take points. */
  unfit?: string;
  /** What to do about that, where the usual advice does not fit. */
  remedy?: string;
}

export const UNCLEAR_MAXIMUM =
  "has no one clear number as its maximum (1,000 could be one or a thousand)";

/** A length of time that is known to lie between two numbers of seconds. */
export interface Span {
  least: number;
  most: number;
}

/** What an export says about when a student's work came. */
export interface WorksheetTimes {
  lateBy?: Span;
  /** By the clock of whoever downloaded the export. */
  time?: string;
  /** Set where the export knows of no work, and so is older than any that there is. */
  outdated?: true;
}

/** A row of a gradebook, by what identifies its student. */
export interface RosterRow {
  row: Row;
  /** The id that the same system's download uses, where there is one. */
  id?: string;
  /** Usernames, e-mail addresses and student numbers. */
  logins: string[];
  /** Empty when the export has none. */
  name: string;
  /** What stands for the name in a blind download. */
  pseudonym?: string;
  group?: string;
  /** Set where the export says that the work came late. */
  late?: boolean;
  times?: WorksheetTimes;
  /** Set where the export says that the work was uploaded, but never submitted. */
  draft?: boolean;
}

/** A column of comments for students. */
export interface CommentColumn {
  at: number;
  /** A column that must say how the comment is written, and what it says unless it is filled in. */
  format?: { at: number; usual: string };
}

/** What one system's export holds. */
export interface Contents {
  columns: GradeColumn[];
  roster: RosterRow[];
  /** Rows that are no student's, and go back as they came. */
  keptRows?: Row[];
  /** The column of the ids that the same system's download uses as they are. */
  idColumn?: number;
  /** What the system needs to be told when these rows are uploaded. */
  notices?(filled: readonly RosterRow[]): Notice[];
  /** Where the comment that a student sees goes, if the export has a column for it. */
  commentColumn?(column: GradeColumn): CommentColumn | undefined;
  /** Columns that an upload must not have. */
  omitted?: number[];
  /** Why a row's grade must stay as it is. */
  locked?(row: Row, column: GradeColumn): string | undefined;
  /** The last touch to the table before it is written. */
  finish?(table: string[][]): string[][];
}

/** A gradebook's table, with any rows that sorting moved above its headings. */
export interface Table extends Pick<Sheet, "header" | "rows"> {
  /** Where its numbers show one. */
  decimalMark?: string;
}

/** One system's gradebook export, and its rules for an upload. */
export interface GradebookSystem {
  /** The same as its download's. */
  system: string;
  isHeader(cells: string[], below: string[]): boolean;
  read(table: Table): Contents;
  quotesAll?: boolean;
  /** Where the file goes. */
  upload: string;
}

/** A row's non-empty cells in these columns. A column that is missing is -1. */
export function cellsAt({ cells }: Row, columns: readonly number[]): string[] {
  return columns.map((at) => cells[at] ?? "").filter(Boolean);
}
