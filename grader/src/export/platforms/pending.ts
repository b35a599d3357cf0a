import { counted } from "@funfair/engine/counted";
import type { CheckResult, Result } from "@funfair/engine/result";
import { total } from "@funfair/engine/score";

/** A check's name on a platform, which has no status of its own for one under review or skipped. */
export function testName({ status, id, rule }: CheckResult): string {
  const label = { pass: "", fail: "", review: "[Pending review] ", skip: "[Not checked] " }[status];
  return `${label}${id}: ${rule}`;
}

/** Says that a score is not final; `undefined` when it is. */
export function pendingNotice({ checks }: Result): string | undefined {
  const open = checks.filter(({ status }) => status === "review");
  if (open.length === 0) return undefined;
  const worth = counted(total(open.map(({ maxScore }) => maxScore)), "point");
  const undecided = open.some(({ manual }) => manual) ? "" : ", that the grader could not decide";
  return `This score is not final. Pending review by a marker: ${counted(open.length, "check")}, worth ${worth}${undecided}.`;
}
