import { counted } from "@funfair/engine/counted";
import type { CheckResult, Extension, Rubric } from "@funfair/engine/result";
import { rounded } from "@funfair/engine/rounded";
import { total } from "@funfair/engine/score";
import { DAY, UNITS } from "../../rubric/time";
import type { Lateness, MarkerEntry } from "../results";
import type { Delay } from "./delay";
import { isLateQuestion, lateQuestion, shownDeadline } from "./question";

/** When one student's work came, and how long they were given. */
export interface Timing {
  delay: Delay;
  extension?: Extension;
}

function percent(share: number): string {
  return `${rounded(share * 100)}%`;
}

/** Such as `1 day 3 hours`. */
function lengthOf(seconds: number): string {
  let left = seconds;
  const parts = UNITS.slice(1).flatMap((unit) => {
    const count = Math.floor(left / unit.seconds);
    left -= count * unit.seconds;
    return count > 0 ? [counted(count, unit.name)] : [];
  });
  return parts.join(" ") || "no time";
}

/** The rubric's rule in a few words, such as `10% a day, at most 50%`. */
export function latePolicy({ latePenalty, latePerDay, lateGrace, lateCap }: Rubric): string {
  return [
    percent(latePenalty) + (latePerDay ? " a day" : ""),
    lateCap !== undefined && `at most ${percent(lateCap)}`,
    lateGrace && `with ${lengthOf(lateGrace)} of grace`,
  ]
    .filter(Boolean)
    .join(", ");
}

function extraTime(extension: Extension | undefined): number {
  return typeof extension === "object" && "seconds" in extension ? extension.seconds : 0;
}

/** The days that are charged, and the share of the score that they cost. */
function costOf(seconds: number, { extension }: Timing, rubric: Rubric): [number, number] {
  const { latePenalty, latePerDay, lateGrace = 0, lateCap = 1 } = rubric;
  const over = seconds - extraTime(extension);
  if (extension === "waived" || over <= lateGrace || latePenalty === 0) return [0, 0];
  const days = Math.ceil(over / DAY);
  return [days, Math.min(lateCap, latePerDay ? total([days * latePenalty]) : latePenalty)];
}

/** The question for a marker, if the penalty depends on something that is not known. */
export function lateReview(timing: Timing, rubric: Rubric): CheckResult[] {
  const { least, most, until } = timing.delay;
  const [low, high] = [least, most].map((seconds) => costOf(seconds, timing, rubric)[1]);
  return low === high ? [] : [lateQuestion(until)];
}

function explanation(seconds: number, timing: Timing, rubric: Rubric): string {
  const { extension, delay } = timing;
  if (extension === "waived") return "Your late penalty was waived.";
  const extra = extraTime(extension);
  const granted = delay.until ? `to ${shownDeadline(delay.until)}` : `of ${lengthOf(extra)}`;
  const deadline = delay.until || extra ? `your extension ${granted}` : "the due time";
  if (seconds <= extra) {
    return `Your work came ${delay.until || extra ? "within" : "by"} ${deadline}, so there is no late penalty.`;
  }
  const [days, share] = costOf(seconds, timing, rubric);
  if (days === 0) {
    return `Your work came within the grace period of ${lengthOf(rubric.lateGrace ?? 0)} after ${deadline}, so there is no late penalty.`;
  }
  const cost = `${percent(share)} of what you earned`;
  if (!rubric.latePerDay) return `Your work came after ${deadline}, which costs ${cost}.`;
  const capped = share < total([days * rubric.latePenalty]) ? ", the most that it can" : "";
  return `Your work came ${counted(days, "day")} after ${deadline}, counting a day that has begun. At ${percent(rubric.latePenalty)} a day, that costs ${cost}${capped}.`;
}

/** What lateness costs a student, and why. It is absent when there is nothing to explain yet. */
export function latenessOf(
  timing: Timing,
  late: boolean,
  marked: readonly MarkerEntry[],
  rubric: Rubric,
): Lateness | undefined {
  const answer = marked.find(({ check }) => isLateQuestion(check))?.score;
  if (answer === undefined && lateReview(timing, rubric).length > 0) return undefined;
  const seconds = answer === undefined ? timing.delay.least : Math.round(answer * DAY);
  if (rubric.latePenalty === 0 || (seconds === 0 && !late)) return undefined;
  const [, share] = costOf(seconds, timing, rubric);
  return { share, explanation: explanation(seconds, timing, rubric) };
}
