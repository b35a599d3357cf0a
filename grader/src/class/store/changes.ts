import type { Work } from "./facts";

/** Something that a marker says, and may later replace. */
export interface Replaceable {
  id: string;
  /** What the marker had in front of them, and changed. */
  replaces: string[];
  /** The marker's name. A decision from `review.csv` has none. */
  by?: string;
  /** When, in UTC. */
  at?: string;
  /** Set by an undo: the id of the change that this one says again. */
  restores?: string;
}

/**
 * What a marker said about one check, in their own words, whether or not it can be used. One that
 * says nothing withdraws those that it replaces.
 */
export interface Decision extends Replaceable {
  kind: "decision";
  /** The student's id, or what was typed if that fits no student. */
  student: string;
  check: string;
  /** The hash of the source that the marker saw. */
  source: string;
  score: string;
  /** What the check was worth when it was scored. */
  outOf: number;
  comment: string;
  /** What was typed under `points`, which is not the place for a score. */
  underPoints?: string;
  /** The cells of the markers' own columns, by heading. */
  more: Record<string, string>;
}

/** One wording of a reusable comment. A new wording reaches everyone who has the comment. */
export interface Wording extends Replaceable {
  kind: "wording";
  /** The comment's key, which all of its wordings share. */
  comment: string;
  text: string;
  /** The points that it takes off, once for each student. */
  deduction: number;
}

/** A reusable comment, given to one student. One with no `comment` removes those that it replaces. */
export interface Pin extends Replaceable {
  kind: "pin";
  student: string;
  /** The hash of the source that the marker saw. */
  source: string;
  comment?: string;
  /** Absent when the comment is about the whole work. */
  place?: { file: string; line: number };
}

/** Which file is a student's program. One with no `work` leaves that to the grader again. */
export interface ProgramChoice extends Replaceable {
  kind: "program";
  student: string;
  /** The hash of the source as it was handed in. */
  source: string;
  /** What is graded in its place. Its hash is its own, since it is another program. */
  work?: Work;
}

/** Anything that a marker can say. */
export type Change = Decision | Wording | Pin | ProgramChoice;

/** The changes that one action at the desk made, which are undone together. */
export interface Step {
  kind: "step";
  id: string;
  by: string;
  /** When, in UTC. */
  at: string;
  /** What was done, in a sentence. */
  says: string;
  changes: string[];
  /** The id of the step that this one takes back. */
  undoes?: string;
}
