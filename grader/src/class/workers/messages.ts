import type { GradeOptions } from "@funfair/engine/grade";
import type { Result } from "@funfair/engine/result";
import type { StoredSubmission } from "../store/copies";

/** What is the same for a whole class. */
export interface Terms extends GradeOptions {
  /** A built-in id, or the path of a module. */
  exercise: string;
}

/** One submission for a worker. */
export interface Job {
  number: number;
  terms: Terms;
  submission: StoredSubmission;
}

/** A worker's answer. A `fault` is never the student's. */
export type Answer = { number: number } & ({ result: Result } | { fault: string });
