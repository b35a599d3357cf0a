import { bareId, numberIn } from "../sheet/cells";
import type { Decision } from "../store/changes";
import { checkId, scoreIn, TYPED_UNDER } from "./entry";
import type { ReviewRow } from "./sheet";
import type { Stamp } from "./stamp";

/** What a row says, apart from whose work it is about. */
export type Words = Pick<
  Decision,
  "check" | "score" | "outOf" | "comment" | "underPoints" | "more"
>;

/** Reads a row's cells. `worth` is what its check is worth now, unless that is off or unknown. */
export function wordsOf(row: ReviewRow, stamp: Stamp, worth: number | undefined): Words {
  const { score, comment } = row;
  const typedOver = stamp.typedOver.map((column) => [`${TYPED_UNDER} ${column}`, row[column]]);
  const more = { ...row.more, ...Object.fromEntries(typedOver) };
  const outOf = (stamp.sameCheck ? stamp.points : undefined) ?? worth ?? 0;
  const words = { check: checkId(row.check), score, outOf, comment, more };
  const points = numberIn(row.points);
  if (row.points === "" || (points !== undefined && points === stamp.points)) return words;
  if (stamp.lost && points === worth) return words;
  if (score !== "" && points !== undefined) {
    if (points === (worth ?? points)) return { ...words, outOf: points };
    // The marker has typed the score again in its right place.
    if (points === numberIn(score)) return words;
  }
  return { ...words, underPoints: row.points };
}

/** Whether there is anything to keep. */
export function saysAnything({ score, comment, underPoints, more }: Words): boolean {
  return Boolean(score || comment || underPoints) || Object.keys(more).length > 0;
}

/** Whether `now` is the text `was`, but for what saving it in a spreadsheet can do to it. */
export function isResaved(was: string, now: string): boolean {
  const spaced = (text: string): string => text.replace(/\s+/g, " ");
  if (spaced(was) === spaced(now) || (/^\d+$/.test(was) && bareId(was) === now)) return true;
  // An encoding that lacks a letter has a question mark in its place.
  const [old, cell] = [[...spaced(was)], [...spaced(now)]];
  const kept = (letter: string, at: number): boolean =>
    letter === cell[at] || (letter > "\x7f" && /[?\ufffd]/.test(cell[at] ?? ""));
  return old.length === cell.length && old.every(kept);
}

/** Whether a row's words are a decision's, however a spreadsheet has respelled them. */
export function saysTheSame(was: Words, now: Words): boolean {
  const score = ({ score, outOf }: Words): string =>
    score && `${scoreIn(score, outOf) ?? score} of ${outOf}`;
  const headings = Object.keys({ ...was.more, ...now.more });
  return (
    was.check === now.check &&
    score(was) === score(now) &&
    was.underPoints === now.underPoints &&
    isResaved(was.comment, now.comment) &&
    headings.every((heading) => isResaved(was.more[heading] ?? "", now.more[heading] ?? ""))
  );
}
