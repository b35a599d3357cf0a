import { basename } from "node:path/posix";
import type { Submission } from "@funfair/engine/language";
import { BESIDE_STARTER, describeEncodings, describeLeftOut } from "@funfair/engine/left-out";
import type { CheckResult, Result } from "@funfair/engine/result";
import { MISNAMED } from "../submission/misnamed";
import { isWorkName } from "./download/entries";
import type { HandIn } from "./download/hand-in";

/** The id of the review, worth nothing, that only a student with ungraded work is given. */
export const WHOLE_UPLOAD = "whole-upload";

const BUILDS = /(^|\/)builds$/;

/** A student's work that the grader did not judge, in sentences; each is empty when there is none. */
export interface Unjudged {
  /** In the attempt that counts. */
  now: string;
  /** Only in earlier attempts. */
  earlier: string;
  /** Files whose text may have been misread. */
  encodings?: string;
  /** Why it is not certain whose work this is, or which work counts. */
  doubts?: string;
  /** The paths of the uploads that are no source files. */
  otherFiles?: string[];
}

/** What could have been part of the program, but was refused, passed over or not uploaded again. */
export function unjudgedOf(handIn: HandIn, submission: Submission): Unjudged {
  const { leftOut = [], passedOver = [] } = submission;
  const refused = leftOut.filter(({ path, reason }) => isWorkName(path) || reason === MISNAMED);
  const missing = handIn.earlierOnly.join(", ");
  return {
    now: describeLeftOut([...refused, ...passedOver]),
    earlier: missing && `Only an earlier attempt holds ${missing}.`,
    encodings: describeEncodings(submission),
    doubts: handIn.doubts?.join(" "),
    otherFiles: handIn.files.map(({ path }) => path).filter((path) => !isWorkName(path)),
  };
}

/** A file such as `Pop2.docx`, where the program `Pop2` was not found. */
function inOtherForm(builds: readonly CheckResult[], otherFiles: readonly string[]): string {
  const missing = builds.map(({ message }) => /^There is no (\w+)\./.exec(message)?.[1]);
  const found = otherFiles.filter((path) =>
    missing.some((name) => name && basename(path).toLowerCase().startsWith(name.toLowerCase())),
  );
  return describeLeftOut(found.map((path) => ({ path, reason: "it is not a source file" })));
}

/**
 * Asks a marker whether lost points come from the upload and not from the program. Files that a
 * later attempt dropped matter only if the program then cannot be built or found by its name. A
 * doubt about whose work it is matters whatever the mark.
 */
export function uploadReview({ checks }: Result, unjudged: Unjudged): CheckResult[] {
  const { now, earlier, encodings, doubts, otherFiles = [] } = unjudged;
  const failed = (ids: RegExp): boolean =>
    checks.some(({ id, status }) => status === "fail" && ids.test(id));
  const builds = checks.filter(({ id }) => BUILDS.test(id));
  const reasons = [
    doubts,
    checks.some(({ status }) => status !== "pass") && now,
    failed(/(^|\/)(builds|names)$/) && earlier,
    failed(BUILDS) && encodings,
    inOtherForm(builds, otherFiles),
    ...builds.map(({ message }) => message.includes(BESIDE_STARTER) && message),
  ];
  const why = [...new Set(reasons.filter(Boolean))];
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
