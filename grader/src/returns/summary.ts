import { counted } from "@funfair/engine/counted";
import type { MarkerComment, StudentResult } from "../class/results";
import { points } from "../report/wording";

/** The mark, and all that was taken off it, in sentences. */
export function markSentences(student: StudentResult): string[] {
  const { mark, result, deducted, lateness, latePenalty } = student;
  return [
    `Mark: ${points(mark)} of ${points(result.maxScore)}.`,
    deducted && `Your marker's comments took off ${counted(deducted, "point")}.`,
    lateness?.explanation,
    latePenalty && `Lateness cost ${counted(latePenalty, "point")}.`,
  ].flatMap((sentence) => sentence || []);
}

/** A marker's comment, with what it costs. */
export function costedComment({ text, deduction }: MarkerComment): string {
  return deduction > 0 ? `${text} (-${points(deduction)})` : text;
}

/** The same, after the line that it is about. */
export function placedComment(comment: MarkerComment): string {
  const { place } = comment;
  return (place ? `${place.file}, line ${place.line}: ` : "") + costedComment(comment);
}

function asSentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** A student's feedback as one paragraph: the mark, the checks that lost points, and all comments. */
export function feedbackSummary(student: StudentResult): string {
  const checks = student.result.checks.flatMap(({ id, rule, score, maxScore }) => {
    const comment = student.marked.find(({ check }) => check === id)?.comment;
    if (score === maxScore && !comment) return [];
    const worth = maxScore > 0 ? ` (${points(score)} of ${points(maxScore)})` : "";
    return [rule.replace(/\.$/, "") + worth + (comment ? `: ${comment}` : "")];
  });
  const comments = (student.comments ?? []).map(placedComment);
  return [...markSentences(student), ...checks, ...comments].map(asSentence).join(" ");
}
