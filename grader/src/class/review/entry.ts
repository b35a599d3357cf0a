import type { CheckResult, Result } from "@funfair/engine/result";
import { rounded } from "@funfair/engine/rounded";
import { nearest } from "@funfair/support/suggest";
import { numberIn } from "../sheet/cells";
import { digest } from "../store/digest";
import type { Author } from "./owner";
import type { ReviewRow } from "./sheet";

/** A student whose submission has its verdicts, under the rubric's points. */
export type Judged = Author & { result: Result };

/** What a marker's row comes to. */
export type Reading =
  | { state: "used"; check: CheckResult; score?: number; points: number }
  | { state: "stale" | "unused" | "invalid"; why: string };

/**
 * The `version` cell. It also vouches for the row's `points`, which a marker who copies a row to
 * override another check would leave behind.
 */
export function stamp(check: string, points: number): string {
  return `v1-${digest([check, points], 6)}`;
}

function scoreIn(cell: string, points: number): number | undefined {
  const word = cell.toLowerCase();
  if (word === "pass" || word === "fail") return word === "pass" ? points : 0;
  const percent = word.endsWith("%") ? numberIn(word.slice(0, -1)) : undefined;
  if (percent !== undefined) return (percent / 100) * points;
  const [score, outOf] = word.split("/", 2).map(numberIn);
  return word.includes("/") && outOf !== points ? undefined : score;
}

/** A score keeps its share of the points when the rubric changes them. */
function withScore(row: ReviewRow, check: CheckResult): Reading {
  if (/^\d+$/.test(row.score) && /^\d\d?$/.test(row.comment)) {
    const why = `a decimal comma may have split the score; write ${row.score}.${row.comment}, or a comment with words`;
    return { state: "invalid", why };
  }
  const written = numberIn(row.points);
  const vouched = written !== undefined && row.version.toLowerCase() === stamp(check.id, written);
  const points = vouched ? written : check.maxScore;
  const score = scoreIn(row.score, points);
  if (score === undefined || score < 0 || score > points) {
    const worth = points === check.maxScore ? "" : ` (or change its points to ${check.maxScore})`;
    return { state: "invalid", why: `"${row.score}" is not a score from 0 to ${points}${worth}` };
  }
  if (points === check.maxScore) return { state: "used", check, score, points };
  if (points > 0) {
    return { state: "used", check, score: rounded((score / points) * check.maxScore), points };
  }
  const why = `it was scored when worth 0; change its points to ${check.maxScore} and score it again`;
  return { state: "invalid", why };
}

/** Reads a row that a marker wrote in. `checks` are the exercise's, whether on or off. */
export function readEntry(row: ReviewRow, student: Judged, checks: readonly string[]): Reading {
  const id = checks.find((each) => each === row.check.toLowerCase().replace(/[\s_]+/g, "-"));
  if (!id) {
    const why = `there is no check "${row.check}"; the nearest is ${nearest(row.check, checks)}`;
    return { state: "invalid", why };
  }
  if (row.source && row.source.toLowerCase() !== student.source) {
    const why = "this is not the source that was marked; clear the source cell to use the entry";
    return { state: "stale", why };
  }
  const check = student.result.checks.find((each) => each.id === id);
  if (!check)
    return { state: "unused", why: "this check is off, or does not apply to this student" };
  return row.score ? withScore(row, check) : { state: "used", check, points: check.maxScore };
}
