import { UserError } from "@funfair/support/user-error";
import type { Change, ProgramChoice, Step } from "../class/store/changes";
import type { Grading } from "../class/store/facts";
import { attemptKey, type MarksRecord } from "../class/store/record";
import { type Act, type Desk, newId } from "./desk";
import { emptied } from "./score-actions";

/** The change that stands for this one: itself, or what an undo has put back in its place. */
function standingAs(record: MarksRecord, change: Change): Change | undefined {
  const original = change.restores ?? change.id;
  const about = change.kind === "wording" ? undefined : change.student;
  return record.standing(change.kind, about).find(({ id, restores = id }) => restores === original);
}

/** The changes that put back what one change replaced. A new comment stays, unused and unseen. */
function reversal(desk: Desk, change: Change): Change[] {
  const now = standingAs(desk.record, change);
  if (!now) return [];
  const restored = change.replaces.flatMap((id) => {
    const old = desk.record.changes.get(id);
    return old ? [{ ...old, id: newId(), replaces: [now.id], restores: old.restores ?? id }] : [];
  });
  if (restored.length > 0 || change.kind === "wording") return restored;
  const start = desk.replacing([now]);
  if (change.kind === "decision") return [{ ...emptied(change), ...start }];
  return [{ kind: change.kind, ...start, student: change.student, source: change.source }];
}

/** The saved verdicts on a program that counts again. */
function earlierGrading(record: MarksRecord, { student, source, work }: ProgramChoice): Grading[] {
  const graded = record.lastGraded(student);
  if (graded?.attempt.work?.source !== source) return [];
  const attempt = attemptKey(graded.attempt);
  const earlier = record.students
    .get(student)
    ?.gradings.findLast(
      (each) => "result" in each && each.attempt === attempt && each.work?.source === work?.source,
    );
  if (!earlier || !("result" in earlier)) return [];
  return [{ kind: "grading", student, attempt, work, result: earlier.result }];
}

function changesOf(record: MarksRecord, step: Step): Change[] {
  return step.changes.flatMap((id) => record.changes.get(id) ?? []);
}

/** The marker's latest step that is not undone, and that nobody has wholly changed since. */
export function lastStep({ record, marker }: Desk): Step | undefined {
  const steps = [...record.steps.values()];
  const undone = new Set(steps.map(({ undoes }) => undoes));
  const stillCounts = (change: Change): boolean =>
    (change.kind !== "wording" || change.replaces.length > 0) &&
    Boolean(standingAs(record, change));
  return steps.findLast(
    (step) =>
      step.by === marker.name &&
      !step.undoes &&
      !undone.has(step.id) &&
      changesOf(record, step).some(stillCounts),
  );
}

/** Takes back the marker's latest step. The record keeps both. */
export function undo(desk: Desk): Act {
  const { record, marker } = desk;
  const step = lastStep(desk);
  if (!step) throw new UserError(`${marker.name} has nothing to undo.`, "");
  const changes = changesOf(record, step).flatMap((change) => reversal(desk, change));
  const choice = changes.findLast((change) => change.kind === "program");
  const gradings = choice && earlierGrading(record, choice);
  return { says: `Undone: ${step.says}`, changes, gradings, undoes: step.id };
}
