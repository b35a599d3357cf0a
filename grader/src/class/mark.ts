import type { CheckResult } from "@funfair/engine/result";
import { rounded } from "@funfair/engine/rounded";
import { total } from "@funfair/engine/score";
import type { MarkerEntry, StudentResult } from "./results";
import type { Commented } from "./review/comments";
import type { Judged } from "./review/entry";

function asMarked(check: CheckResult, marked: readonly MarkerEntry[]): CheckResult {
  const score = marked.find((entry) => entry.check === check.id)?.score;
  if (score === undefined) return check;
  return { ...check, score, status: score >= check.maxScore ? "pass" : "fail" };
}

/** A student's mark: the grader's verdicts, then the markers' scores and deductions, then the late penalty. */
export function markOf(
  { id, name, rosterName, late, source, result, notes }: Judged & { notes: string[] },
  marked: MarkerEntry[],
  penalty: number,
  { comments, deduction }: Commented,
): Omit<StudentResult, "rowToMend"> {
  const checks = result.checks.map((check) => asMarked(check, marked));
  const score = total(checks.map((check) => check.score));
  const deducted = Math.min(score, deduction);
  const earned = total([score, -deducted]);
  const latePenalty = late ? Math.min(earned, rounded(earned * penalty)) : 0;
  return {
    id,
    name,
    rosterName,
    late,
    mark: total([earned, -latePenalty]),
    latePenalty,
    openReviews: checks.filter(({ status }) => status === "review").map((check) => check.id),
    marked,
    ...(comments.length > 0 && { comments, deducted }),
    source,
    notes,
    result: { ...result, score, checks },
  };
}
