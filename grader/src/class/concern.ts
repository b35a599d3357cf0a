import type { Person } from "./results";

/** One person, entry or fact that a concern is about. */
export interface Case {
  /** A student of the class, who has a page. */
  student?: Person;
  /** What follows the student's name, or the whole line where there is no student. */
  text: string;
}

/**
 * One kind of thing to look at before uploading. The terminal and the report show the same list of
 * these, so neither can leave out what the other says.
 */
export interface Concern {
  heading: string;
  cases: Case[];
  nextStep: string;
}
