import type { Rubric } from "@funfair/engine/result";
import type { HandIn } from "../download/hand-in";
import type { Notice } from "../notice";
import type { Ungraded } from "../results";
import type { Unjudged } from "../whole-upload";
import type { Change, Step } from "./changes";

/** How the class is marked. The latest settings apply. */
export interface Settings {
  kind: "settings";
  /** The assignment's title. */
  title: string;
  /** The module of an instructor's own exercise, relative to the marks folder. */
  module?: string;
  /** Every check of the exercise, in order, at the points that the rubric gives it. */
  points: Record<string, number | "off">;
  rubric: Rubric;
  /** Where the rubric was read from, relative to the marks folder. */
  rubricFile?: string;
  /** Set while the rubric is one that was worked out from the results of a version 1 folder. */
  rubricInferred?: true;
  /** Where the export was read from, and the key of its copy. */
  gradebook?: { file: string; copy: string };
  column?: string;
  due?: string;
  timeZone?: string;
  /** The key of the copy of the handout and the starters, which similarity discounts. */
  given?: string;
  /** Where each earlier term's work was read from, and the key of its list. */
  earlier?: { file: string; copy: string }[];
  sandbox: string;
}

/** One reading of a download, with what it held beside the students' work. */
export interface Batch {
  kind: "batch";
  /** Its path, relative to the marks folder. */
  download: string;
  system: string;
  students: string[];
  strays: Ungraded[];
  /** Those that are about no one student. */
  notices: Notice[];
}

/** Source that can be graded. */
export interface Work {
  /** The hash that ties a marker's decision to this source. */
  source: string;
  /** The key of the source's copy. */
  copy: string;
  /** The key of a copy of the source that gave way to it, which a marker may choose instead. */
  passedOver?: string;
  unjudged: Unjudged;
}

/** What one download held for one student. */
export interface Attempt {
  kind: "attempt";
  /** The download's path, relative to the marks folder. It is empty after a migration. */
  download: string;
  system: string;
  /** Its `entries` are the download's own names, by which feedback is returned. */
  handIn: Omit<HandIn, "files">;
  notices: Notice[];
  /** Absent when there is nothing to grade, and `handIn.problem` then says why. */
  work?: Work;
  /** Set when it comes from a version 1 folder, whose copy of the source can only be shown. */
  migrated?: true;
}

/** What came of grading an attempt: the key of its verdicts, or a fault that was not the student's. */
export type Grading = {
  kind: "grading";
  student: string;
  attempt: string;
  /** What was graded in place of the attempt's own work, where a marker chose the program. */
  work?: Work;
} & ({ result: string } | { fault: string });

/** The point at which the gradings so far were shown to markers. `review.csv` carries its id. */
export interface Edition {
  kind: "edition";
  id: string;
}

/** One line of the journal. */
export type Fact = Settings | Batch | Attempt | Grading | Edition | Change | Step;
