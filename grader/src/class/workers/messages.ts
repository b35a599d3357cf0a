import type { GradeOptions } from "@funfair/engine/grade";
import type { Submission } from "@funfair/engine/language";
import type { Result } from "@funfair/engine/result";

/** What is the same for a whole class. */
export interface Terms extends GradeOptions {
  /** A built-in id, or the path of a module. */
  exercise: string;
}

/** One submission for a worker, with its language given by id. */
export interface Job {
  number: number;
  terms: Terms;
  submission: Omit<Submission, "language"> & { language?: string };
}

/** A worker's answer. A `fault` is never the student's. */
export type Answer = { number: number } & ({ result: Result } | { fault: string });
