import type { Edit } from "./program";
import type { Place } from "./transcript";

/** A stretch of a file's text, as string offsets. */
export interface Offsets {
  /** Its first character. */
  start: number;
  /** The character after its last. */
  end: number;
}

/** A piece of a file's syntax. */
export interface Piece extends Place {
  /** Its last line. */
  endLine: number;
  /** Where it is in the text. */
  range: Offsets;
  /** The method around it; else empty. */
  within: string;
}

/** A number that is written out. Its range leaves out a sign, and a suffix that gives its type. */
export interface NumberFact extends Piece {
  /** Its value. */
  value: number;
}

/** A string, a character or a template. */
export interface StringFact extends Piece {
  /** What stands between its quotes, as written. */
  text: string;
}

/** A loop of any kind. */
export interface LoopFact extends Piece {
  /** The source text of its condition, or of what it runs through; empty if it has neither. */
  condition: string;
  /** Whether its condition compares two things by size, as `ring < rings` does. */
  counted: boolean;
  /** Edits that make it go round at most once. They keep the line numbers. */
  once: Edit[];
}

/** A statement that only acts, such as a call or an assignment, or a block of statements. */
export interface StatementFact extends Piece {
  /** Which of the two it is. */
  kind: "action" | "block";
  /** Edits that catch what it throws, so that the program goes on. They keep the line numbers. */
  catching: Edit[];
}

/** A word or symbol of the code. Comments are not tokens. */
export interface SourceToken {
  /** `name`, `number` or `string`; for a keyword or symbol, its text. */
  kind: string;
  /** The line where it begins. */
  line: number;
  /** Where it is in the text. */
  range: Offsets;
}
