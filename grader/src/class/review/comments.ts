import { total } from "@funfair/engine/score";
import type { MarkerComment } from "../results";
import type { Pin, Wording } from "../store/changes";
import type { MarksRecord } from "../store/record";
import type { Author } from "./owner";

/** The wordings that stand, by the comment's key. More than one is a disagreement. */
export function wordingsOf(record: MarksRecord): Map<string, [Wording, ...Wording[]]> {
  const wordings = new Map<string, [Wording, ...Wording[]]>();
  for (const wording of record.standing("wording")) {
    const others = wordings.get(wording.comment);
    if (!others) wordings.set(wording.comment, [wording]);
    else if (!others.some((other) => readsTheSame(other, wording))) others.push(wording);
  }
  return wordings;
}

/** Whether two comments say and cost the same. */
export function readsTheSame(a: Pick<Wording, "text" | "deduction">, b: typeof a): boolean {
  return a.text === b.text && a.deduction === b.deduction;
}

/** The comments that one student has been given. */
export interface Commented {
  comments: MarkerComment[];
  /** What they take off together. */
  deduction: number;
  /** Whether markers disagree about the wording or the cost of one of them. */
  disputed: boolean;
  /** How many were written on other source than the one that counts, and so do not apply. */
  stale: number;
}

/** Applies a student's pins. A comment that is given twice, by anyone, costs its points once. */
export function commentsOn(
  { source }: Author,
  pins: readonly Pin[],
  wordings: ReturnType<typeof wordingsOf>,
): Commented {
  const comments: MarkerComment[] = [];
  const [charged, placed] = [new Set<string>(), new Set<string>()];
  let [disputed, stale] = [false, 0];
  for (const { id, comment = "", place, source: seen } of pins) {
    const [wording, ...rivals] = wordings.get(comment) ?? [];
    if (!wording) continue;
    const { text, deduction } = wording;
    const [said, saidHere] = [`${deduction} ${text}`, JSON.stringify([deduction, text, place])];
    if (seen !== source) stale += 1;
    if (seen !== source || placed.has(saidHere)) continue;
    disputed ||= rivals.length > 0;
    comments.push({ id, text, deduction: charged.has(said) ? 0 : deduction, place });
    charged.add(said);
    placed.add(saidHere);
  }
  return { comments, deduction: total(comments.map((each) => each.deduction)), disputed, stale };
}
