import { basename } from "node:path";
import type { Notice } from "../notice";
import type { Attempt } from "./facts";

/** The attempt that counts, and any doubt about the choice. */
export interface Choice {
  attempt: Attempt;
  doubt?: Notice;
}

function isSameWork(a: Attempt, b: Attempt): boolean {
  return a.work?.source === b.work?.source;
}

/** Above 0 if the downloads show that `next` was made after `current`, and below 0 if before. */
function order({ handIn: current }: Attempt, { handIn: next }: Attempt): number {
  if (current.time && next.time)
    return next.time < current.time ? -1 : Number(next.time > current.time);
  return current.serial && next.serial ? next.serial - current.serial : 0;
}

/** Whether the instructor took some of the student's entries out of the download. */
function isMended(current: Attempt, next: Attempt): boolean {
  const had = current.handIn.entries;
  return (
    next.download === current.download && next.handIn.entries.every((entry) => had.includes(entry))
  );
}

function choose(choice: Choice, next: Attempt, earlier: readonly Attempt[]): Choice {
  const current = choice.attempt;
  const [from, to] = [current, next].map(({ download }) => basename(download) || "an earlier run");
  const doubt = (problem: string): Notice => ({
    about: next.handIn.id,
    problem,
    nextStep:
      "If the other work should count, put it in place of this in the download, and grade that again.",
  });
  if (isMended(current, next)) return { attempt: next };
  const after = order(current, next);
  if (after > 0) return { attempt: next };
  if (after < 0) {
    const problem = `${to} now holds older work than it did, and the newer work still counts.`;
    const nextStep = "If the older work should count, grade the class again with --fresh.";
    const wentBack = next.download === current.download;
    return wentBack ? { attempt: current, doubt: { ...doubt(problem), nextStep } } : choice;
  }
  if (next.download === current.download) return { attempt: next };
  // The same work in another layout says nothing new, and must not make late work punctual.
  if (isSameWork(current, next) && next.work) {
    return next.system === current.system || current.migrated
      ? { ...choice, attempt: next }
      : choice;
  }
  if (next.work && earlier.some((each) => isSameWork(each, next))) return choice;
  if (!next.work && current.work) {
    const problem = `The work from ${from} still counts, as ${to} has none that can be graded: ${next.handIn.problem}`;
    return { attempt: current, doubt: doubt(problem) };
  }
  if (!current.work) return { attempt: next };
  const problem = `The work in ${to} replaces that from ${from}. Nothing says which is newer, so the one graded last counts.`;
  return { attempt: next, doubt: doubt(problem) };
}

/**
 * Of a student's attempts, in the order that they were recorded, the one that counts: the newest
 * by the downloads' times or upload numbers, and failing those the last to arrive.
 */
export function latestAttempt([first, ...rest]: readonly [Attempt, ...Attempt[]]): Choice {
  return rest.reduce<Choice>(
    (choice, next, at) => choose(choice, next, [first, ...rest.slice(0, at)]),
    { attempt: first },
  );
}
