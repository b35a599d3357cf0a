/** What is kept of the reference: plain JSON data, from which a submission can be judged. */
import type { Call, ReturnEvent } from "@funfair/engine";
import type { AnswerKey } from "../answers/key";
import type { CheckSpec, ExerciseSpec, Sameness } from "./spec";
import type { Draw } from "./values";

/** What the reference did in one case. */
export interface Outcome {
  /** What it printed before each line that it read, and after the last. */
  texts: string[];
  /** The same with more decimals, where that differs. It shows which answers were halves. */
  unrounded?: string[];
  /** Set if it wanted a further line. */
  waiting?: true;
  /** The files that the check names, as it left them. */
  files?: Record<string, string>;
  /** The calls that were made, with those that look at the objects among the results. */
  calls?: Call[];
  /** What came of each call; `null` for one that was left out. */
  returns?: (ReturnEvent | null)[];
}

/** One case, and the reference's part in it. */
export interface RecordedCase {
  draw: Draw;
  outcome: Outcome;
  /** Set where a worked-out fraction is just at a limit. */
  tie?: {
    /** Which of the reference's comparisons it is at. */
    boundary: string;
    /** What the reference does if the fraction falls to the other side. */
    otherwise: Outcome;
    /** Whether binary fractions hold all of the case's inputs exactly. */
    isExact: boolean;
  };
}

/** All that one check needs of the reference. */
export interface RecordedCheck {
  /** The reference's language. */
  language: string;
  cases: RecordedCase[];
  /** How many of the first cases are played in every grading: the ends and the boundaries. */
  always: number;
  /** What is compared, with the default for calls filled in. */
  same: readonly Sameness[];
  /** For `same: numbers`. */
  key?: AnswerKey;
  /** The methods that gave no result in any case. */
  voids?: string[];
  /** For `asks-again`: valid lines, each with the lines that the reference refuses in its place. */
  questions?: { line: string; invalid: string[] }[];
}

/** An exercise with a pool of recorded cases in place of its reference. Exports hold this. */
export interface Pool {
  version: 1;
  exercise: ExerciseSpec;
  /** For each reference, in order of preference: its language, and its checks by id. */
  references: { language: string; checks: Record<string, RecordedCheck> }[];
}

/** Where a check's cases come from. `language` is the submission's. */
export interface CaseSource {
  recorded(check: CheckSpec, language: string, seed: number): Promise<RecordedCheck>;
  /** Runs the reference on a further case, for shrinking. A pool cannot. */
  outcomeOf?(check: CheckSpec, language: string, draw: Draw): Promise<Outcome | undefined>;
  /** Called when a check is done, so that the reference's process can end. */
  release?(): Promise<void>;
}

/** The cases of a pool. A submission meets the reference of its own language, or else the first. */
export function pooledCases({ references }: Pool): CaseSource {
  return {
    async recorded({ id }, language) {
      const reference = references.find((each) => each.language === language) ?? references[0];
      const recorded = reference?.checks[id];
      if (!recorded) throw new Error(`The pool has no cases for the check "${id}".`);
      return recorded;
    },
  };
}

/** A mistake of the author's that only running the reference shows. */
export class ReferenceFault extends Error {
  constructor(
    readonly problem: string,
    readonly nextStep: string,
  ) {
    super(`${problem}\n${nextStep}`);
  }
}
