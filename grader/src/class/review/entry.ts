import type { CheckResult, Result } from "@funfair/engine/result";
import { rounded } from "@funfair/engine/rounded";
import { nearest } from "@funfair/support/suggest";
import { daysIn, isLateQuestion } from "../late/question";
import { numberIn } from "../sheet/cells";
import type { Decision } from "../store/changes";
import type { Author } from "./owner";

/** A student whose submission has its verdicts, under the rubric's points. */
export type Judged = Author & { result: Result };

/** What a marker's decision comes to. */
export type Reading =
  | { state: "used"; check: CheckResult; score?: number }
  | { state: "stale" | "unused" | "invalid"; why: string };

/** The source of a decision that was made before its student had any graded work. */
export const NO_SOURCE = "src-none";

/** Begins the heading of a column that keeps what was typed into one of the grader's own. */
export const TYPED_UNDER = "typed under";

/** What a spreadsheet leaves of a comment that it took for a formula. */
const FORMULA_ERROR = /^(#NAME\?|#VALUE!|#REF!|#ERROR!|Err:\d+)$/;

/** A check's id, however its case and hyphens were typed. */
export function checkId(cell: string): string {
  return cell.toLowerCase().replace(/[\s_\p{Pd}]+/gu, "-");
}

/** The number that a score's cell spells, for a check of so many points. */
export function scoreIn(cell: string, points: number): number | undefined {
  const word = cell.toLowerCase();
  if (word === "pass" || word === "fail") return word === "pass" ? points : 0;
  const percent = word.endsWith("%") ? numberIn(word.slice(0, -1)) : undefined;
  if (percent !== undefined) return (percent / 100) * points;
  const [score, ...outOf] = word.split("/").map(numberIn);
  return outOf.length === 0 || outOf.join() === String(points) ? score : undefined;
}

/** What is wrong with a decision's own words, whoever it is about. `checks` include those that are off. */
export function mistakeIn(decision: Decision, checks: readonly string[]): string | undefined {
  const { check, score, outOf, comment, underPoints, more } = decision;
  if (!checks.includes(check) && !isLateQuestion(check)) {
    return `there is no check "${check}"; the nearest is ${nearest(check, checks)}`;
  }
  if (underPoints) {
    return `"${underPoints}" is under points; type the score under score, and empty the points`;
  }
  // What was typed at the desk has not been through a spreadsheet.
  const fromSheet = decision.by === undefined;
  if (fromSheet && FORMULA_ERROR.test(comment)) {
    return "a spreadsheet took the comment for a formula; type it again, beginning with a word";
  }
  if (!score) {
    const stray = Object.keys(more).find((heading) => heading.startsWith(TYPED_UNDER));
    return stray && `"${more[stray]}" was ${stray}; type a score under score, or empty that cell`;
  }
  if (fromSheet && /^\d+$/.test(score) && /^\d\d?(,|$)/.test(comment)) {
    const decimal = `${score}.${Number.parseInt(comment, 10)}`;
    return `a decimal comma may have split the score; write ${decimal}, or a comment with words`;
  }
  if (isLateQuestion(check)) {
    if (daysIn(score) !== undefined) return undefined;
    return `"${score}" is not a number of days, or a length such as 3 hours`;
  }
  const value = scoreIn(score, outOf);
  if (value !== undefined && value >= 0 && value <= outOf) return undefined;
  const date = /\d[./-]\w+[./-]\d|\d-[a-z]{3}|[a-z]{3}-\d/i.test(score);
  return `"${score}" is not a score from 0 to ${outOf}${date ? "; a spreadsheet may have made a date of it" : ""}`;
}

/** Applies a decision to its student. A score keeps its share when the rubric changes the points. */
export function readDecision(
  decision: Decision,
  student: Judged,
  checks: readonly string[],
): Reading {
  const { source, outOf } = decision;
  const isKnown = checks.includes(decision.check) || isLateQuestion(decision.check);
  if (source !== student.source && isKnown) {
    const why =
      source === NO_SOURCE
        ? "it was written before this work was graded"
        : "this is not the source that was marked";
    return { state: "stale", why: `${why}; clear the source cell to use the entry` };
  }
  const check = student.result.checks.find(({ id }) => id === decision.check);
  if (!check && isKnown) {
    return { state: "unused", why: "this check is off, or does not apply to this student" };
  }
  const mistake = mistakeIn(decision, checks);
  if (mistake || !check) {
    const rescored = check && decision.score && check.maxScore !== outOf;
    const way = rescored ? ` (or change its points to ${check.maxScore})` : "";
    return { state: "invalid", why: mistake + way };
  }
  if (isLateQuestion(check.id)) return { state: "used", check, score: daysIn(decision.score) };
  const score = scoreIn(decision.score, outOf);
  if (score === undefined || outOf === check.maxScore) return { state: "used", check, score };
  if (outOf > 0) return { state: "used", check, score: rounded((score / outOf) * check.maxScore) };
  const why = `it was scored when worth 0; change its points to ${check.maxScore} and score it again`;
  return { state: "invalid", why };
}
