import type { Assignment, CheckHeading, Exercise, OptionValue } from "./exercise";
import type { CheckResult, Result, Rubric } from "./result";
import { builds, checksAfterBuilds } from "./standard-checks";
import { despiteSwitchedOff } from "./switched-off";

/** A rubric that changes nothing. */
export const NO_RUBRIC: Rubric = { checks: {}, options: {}, latePenalty: 0 };

/** The exercises of an assignment, each with what goes before its check ids. */
export function partsOf(assignment: Assignment): { exercise: Exercise; prefix: string }[] {
  if (!("parts" in assignment)) return [{ exercise: assignment, prefix: "" }];
  return assignment.parts.map((part) => ({
    exercise: { folder: assignment.folder, starters: assignment.starters, ...part },
    prefix: `${part.id}/`,
  }));
}

/** Every check of an assignment, in order, under its public id. */
export function checksOf(assignment: Assignment): CheckHeading[] {
  return partsOf(assignment).flatMap(({ exercise, prefix }) =>
    [builds, ...checksAfterBuilds(exercise)].map(({ id, rule, points, hint, manual, hidden }) => ({
      id: prefix + id,
      rule,
      points,
      hint,
      ...(manual && { manual }),
      ...(hidden && { hidden }),
    })),
  );
}

/** A rubric's manual items, as they stand in a result until a marker scores them. */
export function manualResults({ manual = {} }: Rubric): CheckResult[] {
  return Object.entries(manual).map(([id, { points, rule }]) => ({
    id,
    rule,
    status: "review",
    score: 0,
    maxScore: points,
    message: "A marker scores this.",
    hint: "",
    manual: true,
  }));
}

/** The checks that a rubric leaves on, at the points that it gives them, and its manual items. */
export function checksUnder(assignment: Assignment, rubric: Rubric = NO_RUBRIC): CheckHeading[] {
  const own = checksOf(assignment).flatMap((check) => {
    const points = rubric.checks[check.id] ?? check.points;
    return points === "off" ? [] : [{ ...check, points }];
  });
  const manual = Object.entries(rubric.manual ?? {});
  return [...own, ...manual.map(([id, item]) => ({ id, ...item, hint: "", manual: true }))];
}

/** Every option of an assignment, with its allowed values. */
export function optionsOf(assignment: Assignment): Record<string, readonly OptionValue[]> {
  return Object.assign({}, ...partsOf(assignment).map(({ exercise }) => exercise.options));
}

/** Adds points up, without the dust that binary fractions leave. */
export function total(points: readonly number[]): number {
  return Number(points.reduce((sum, each) => sum + each, 0).toFixed(6));
}

/**
 * Gives a result's verdicts a rubric's points, and leaves out the checks that it switches off.
 * Keep the result of a grading with none switched off, and any later rubric can be applied to it.
 */
export function rescore(assignment: Assignment, result: Result, rubric: Rubric): Result {
  const usual = new Map(checksOf(assignment).map(({ id, points }) => [id, points]));
  const isOff = (id: string): boolean => rubric.checks[id] === "off";
  const checks = result.checks.flatMap((judged): CheckResult[] => {
    const check = despiteSwitchedOff(judged, result, isOff);
    const maxScore = rubric.checks[check.id] ?? usual.get(check.id) ?? check.maxScore;
    if (maxScore === "off") return [];
    return [{ ...check, score: check.status === "pass" ? maxScore : 0, maxScore }];
  });
  const missing = manualResults(rubric).filter(({ id }) => !checks.some((each) => each.id === id));
  checks.push(...missing);
  return {
    ...result,
    score: total(checks.map(({ score }) => score)),
    maxScore: total(checks.map(({ maxScore }) => maxScore)),
    checks,
  };
}
