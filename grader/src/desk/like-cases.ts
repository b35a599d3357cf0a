import type { CheckResult } from "@funfair/engine/result";
import { isLateQuestion } from "../class/late/question";
import { gist } from "../report/statistics";
import type { Desk } from "./desk";
import type { GradedPaper } from "./paper";

/** More than this could not be looked over at once. The rest are offered next. */
const MOST_CASES = 50;

/** Another student's open review that asks the same question. */
export interface LikeCase {
  paper: GradedPaper;
  check: CheckResult;
  /** Whether the two handed in the very same files. */
  identical: boolean;
}

/**
 * The open reviews in the marker's share that are like this one. Where a person judges the source
 * itself, the question is the same for everyone, so only identical files are alike. How late
 * one student was says nothing about another.
 */
export function likeCases(desk: Desk, mine: GradedPaper, asked: CheckResult): LikeCase[] {
  if (asked.status !== "review" || isLateQuestion(asked.id)) return [];
  const question = asked.manual ? undefined : gist(asked.message);
  const cases = desk.myPapers().flatMap((paper) => {
    const { judged, marked, invalid } = paper;
    const isOpen = marked.openReviews.includes(asked.id) && invalid.length === 0;
    const check = isOpen && judged.result.checks.find(({ id }) => id === asked.id);
    if (!check || paper === mine) return [];
    const identical = judged.copy === mine.judged.copy;
    return identical || gist(check.message) === question ? [{ paper, check, identical }] : [];
  });
  return cases.sort((a, b) => Number(b.identical) - Number(a.identical)).slice(0, MOST_CASES);
}
