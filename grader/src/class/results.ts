import type { Result, Status } from "@funfair/engine/result";

/** Who handed something in, as the download names them. */
export interface Person {
  /** The system's id, or the folder's name. Unique within a class. */
  id: string;
  name: string;
  /** The gradebook's name for them, where one row is theirs. */
  rosterName?: string;
  late: boolean;
}

/** The name that people know them by: the gradebook's, or else the download's. */
export function nameOf({
  id,
  name,
  rosterName,
}: Pick<Person, "id" | "name" | "rosterName">): string {
  return rosterName || name || id;
}

/** What a marker wrote about one check in `review.csv`. */
export interface MarkerEntry {
  check: string;
  /** The grader's own verdict. */
  was: Status;
  /** Absent when the marker only left a comment. */
  score?: number;
  comment: string;
}

/** A comment that a marker gave a student at the desk. */
export interface MarkerComment {
  id: string;
  text: string;
  /** The points that it takes off. A comment that is given again takes off nothing more. */
  deduction: number;
  /** Absent when it is about the whole work. */
  place?: { file: string; line: number };
}

/** What late work costs one student. */
export interface Lateness {
  /** Of the points that they earned, from 0 to 1. */
  share: number;
  /** Whole sentences, for the student. */
  explanation: string;
}

/** A student whose submission was graded. */
export interface StudentResult extends Person {
  /**
   * The grade with the markers' scores in it and no late penalty. A check that a marker scored is
   * `pass` at full points and `fail` below them, and its `score` may be any part of `maxScore`.
   */
  result: Result;
  /** `result.score` less the deductions and the late penalty. Provisional unless {@link isFinal}. */
  mark: number;
  /** The points that lateness cost. */
  latePenalty: number;
  /** Absent for punctual work, without a penalty, and while a marker has yet to say how late it was. */
  lateness?: Lateness;
  /** The ids of the checks that wait for a marker. Any keeps the student out of the gradebook. */
  openReviews: string[];
  /** Whether markers disagree, or a row of `review.csv` is invalid. That keeps them out too. */
  rowToMend: boolean;
  marked: MarkerEntry[];
  /** Absent when there are none. */
  comments?: MarkerComment[];
  /** The points that the comments took off, before any late penalty. Absent when there are none. */
  deducted?: number;
  /** The hash of the source, as `review.csv` holds it. */
  source: string;
  /** For the instructor, such as which attempt counted or which files were refused. */
  notes: string[];
}

/** Whether a mark waits for nothing. */
export function isFinal({ openReviews, rowToMend }: StudentResult): boolean {
  return openReviews.length === 0 && !rowToMend;
}

/** A student, or a stray entry of the download, with no grade. It is never given a zero. */
export interface Ungraded extends Person {
  /**
   * - `upload`: the student's upload holds nothing that can be graded.
   * - `fault`: the grader or this machine failed, and the next run tries again.
   * - `stray`: the entry belongs to no student; `id` is empty and `name` is its path.
   */
  kind: "upload" | "fault" | "stray";
  reason: string;
}

/** What `results.json` holds. */
export interface ClassResults {
  version: 1;
  exercise: string;
  /** The kind of download, as people name it, such as `Canvas`. */
  system: string;
  /** Secret: it stays out of the students' pages. */
  seed: number;
  sandbox: string;
  maxScore: number;
  /** The share of the score that a late submission loses, from 0 to 1. */
  latePenalty: number;
  /** The whole rule in words, where there is more to it than that share, such as `10% a day`. */
  latePolicy?: string;
  /** By name. */
  students: StudentResult[];
  ungraded: Ungraded[];
}
