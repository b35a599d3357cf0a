import type { CheckResult } from "@funfair/engine/result";
import { rounded } from "@funfair/engine/rounded";
import { total } from "@funfair/engine/score";
import { isLateQuestion } from "./late/question";
import type { Lateness, MarkerEntry, StudentResult } from "./results";
import type { Commented } from "./review/comments";
import type { Judged } from "./review/entry";

function asMarked(check: CheckResult, marked: readonly MarkerEntry[]): CheckResult {
  const score = marked.find((entry) => entry.check === check.id)?.score;
  if (score === undefined) return check;
  if (isLateQuestion(check.id)) return { ...check, status: "pass" };
  return { ...check, score, status: score >= check.maxScore ? "pass" : "fail" };
}

/** A student's mark: the grader's verdicts, then the markers' scores and deductions, then the late penalty. */
export function markOf(
  { id, name, rosterName, late, source, result, notes }: Judged & { notes: string[] },
  marked: MarkerEntry[],
  lateness: Lateness | undefined,
  { comments, deduction }: Commented,
): Omit<StudentResult, "rowToMend"> {
  const checks = result.checks.map((check) => asMarked(check, marked));
  const score = total(checks.map((check) => check.score));
  const deducted = Math.min(score, deduction);
  const earned = total([score, -deducted]);
  const latePenalty = Math.min(earned, rounded(earned * (lateness?.share ?? 0)));
  return {
    id,
    name,
    rosterName,
    late: late || Boolean(lateness?.share),
    mark: total([earned, -latePenalty]),
    latePenalty,
    ...(lateness && { lateness }),
    openReviews: checks.filter(({ status }) => status === "review").map((check) => check.id),
    marked,
    ...(comments.length > 0 && { comments, deducted }),
    source,
    notes,
    result: { ...result, score, checks },
  };
}
