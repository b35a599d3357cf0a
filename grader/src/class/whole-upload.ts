import type { Submission } from "@funfair/engine/language";
import { describeLeftOut } from "@funfair/engine/left-out";
import type { CheckResult, Result } from "@funfair/engine/result";
import { isWorkName } from "./download/entries";
import type { HandIn } from "./download/hand-in";

/** The id of the review, worth nothing, that only a student with ungraded work is given. */
export const WHOLE_UPLOAD = "whole-upload";

/** A student's work that the grader did not judge, in sentences; each is empty when there is none. */
export interface Unjudged {
  /** In the attempt that counts. */
  now: string;
  /** Only in earlier attempts. */
  earlier: string;
}

/** What could have been part of the program, but was refused, passed over or not uploaded again. */
export function unjudgedOf(handIn: HandIn, submission: Submission): Unjudged {
  const { leftOut = [], passedOver = [] } = submission;
  const refused = leftOut.filter(({ path }) => isWorkName(path));
  const missing = handIn.earlierOnly.join(", ");
  return {
    now: describeLeftOut([...refused, ...passedOver]),
    earlier: missing && `Only an earlier attempt holds ${missing}.`,
  };
}

/**
 * Asks a marker whether lost points come from the upload and not from the program. Files that a
 * later attempt dropped matter only if the program then cannot be built or found by its name.
 */
export function uploadReview({ checks }: Result, { now, earlier }: Unjudged): CheckResult[] {
  const faulty = checks.filter(({ status }) => status !== "pass");
  const incomplete = faulty.some(
    ({ id, status }) => status === "fail" && /(^|\/)(builds|names)$/.test(id),
  );
  const why = [faulty.length > 0 && now, incomplete && earlier].filter(Boolean);
  if (why.length === 0) return [];
  const choice = "A marker either accepts this mark, by a score of 0, or mends the download.";
  return [
    {
      id: WHOLE_UPLOAD,
      rule: "What was graded is the work that was meant",
      status: "review",
      score: 0,
      maxScore: 0,
      message: [...why, choice].join(" "),
      hint: "Hand in one version of your program, with all its files together.",
    },
  ];
}
