import { counted } from "@funfair/engine/counted";
import { checksUnder, total } from "@funfair/engine/score";
import type { Order } from "./order";

/** What each check that counts in the export is worth. */
export function pointsByCheck({ assignment, rubric, seed }: Order): number[] {
  const held = checksUnder(assignment, rubric).filter(
    ({ hidden }) => !hidden || seed !== undefined,
  );
  return held.map(({ points }) => points);
}

/** A line for the instructor, when a public export leaves checks out. */
export function hiddenWarning({ carried: { exercise, hiddenPoints } }: Order): string[] {
  if (!hiddenPoints) return [];
  return [
    `The hidden checks of ${exercise}, worth ${counted(hiddenPoints, "point")}, are left out.`,
  ];
}

/** What the whole assignment is worth. */
export function totalPoints(order: Order): number {
  return total(pointsByCheck(order));
}

/** A line for the instructor about the checks that only a marker can score. */
export function manualWarning(order: Order): string[] {
  const manual = checksUnder(order.assignment, order.rubric).filter((check) => check.manual);
  if (manual.length === 0) return [];
  const most = total([totalPoints(order), ...manual.map(({ points }) => -points)]);
  return [
    `A marker scores ${manual.map(({ id }) => id).join(", ")}, so the autograder shows that as pending and gives at most ${most} of the ${totalPoints(order)} points. Add the rest by hand, or download the work and use \`funfair grade\`.`,
  ];
}

/** A line for the instructor, when the rubric asks for what a platform's bundle does not do. */
export function lateWarning({ rubric }: Order): string[] {
  return rubric?.latePenalty
    ? ["The rubric's late penalty is not applied there: the platform keeps the deadline."]
    : [];
}
