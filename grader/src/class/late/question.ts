import type { CheckResult } from "@funfair/engine/result";
import { DAY, readDuration } from "../../rubric/time";
import { numberIn } from "../sheet/cells";

/** The id of the review that asks how long after the due time the work came. */
export const DAYS_LATE = "days-late";

/** Whether a check's score is a length of time, and not points. */
export function isLateQuestion(id: string): boolean {
  return id === DAYS_LATE || /^days-after-\d{8}-\d{4}$/.test(id);
}

/** The days that an answer spells: `2`, `1.5` or `3 hours`. */
export function daysIn(answer: string): number | undefined {
  const days = numberIn(answer) ?? (readDuration(answer) ?? Number.NaN) / DAY;
  return days >= 0 && days <= 366 ? days : undefined;
}

/** A deadline as people write it. */
export function shownDeadline(deadline: string): string {
  return deadline.slice(0, 16).replace("T", " ");
}

/**
 * Asks how late the work was. A question about a student's own deadline, `until`, has that in its
 * id, so that an answer is never applied to another deadline than the one that it was about.
 */
export function lateQuestion(until?: string): CheckResult {
  const stamp = until && shownDeadline(until).replace(/[-:]/g, "").replace(" ", "-");
  const deadline = until ? `the extension to ${shownDeadline(until)}` : "the class's due time";
  return {
    id: stamp ? `days-after-${stamp}` : DAYS_LATE,
    rule: "It is known when the work was handed in",
    status: "review",
    score: 0,
    maxScore: 0,
    message: `The download does not say exactly. How long after ${deadline} did it come? As the score, give the days (2 or 1.5), a length such as 3 hours, or 0 if it was on time.`,
    hint: "",
  };
}
