import { grade } from "@funfair/engine/grade";
import type { Result, Status } from "@funfair/engine/result";
import { NO_RUBRIC } from "@funfair/engine/score";
import type { FoundAssignment } from "../exercises";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { type Sample, submissionOf } from "./sample";

/** Each way in which a result differs from what the sample's label says; empty when it is right. */
export function mismatches(sample: Sample, result: Result): string[] {
  if (sample.starter) {
    const built = result.checks.filter(({ id }) => /(^|\/)builds$/.test(id));
    const unbuilt = built.filter(({ status }) => status !== "pass").map(({ message }) => message);
    return result.score === 0 ? unbuilt : [`scores ${result.score}, and not 0`];
  }
  const labelled = [...sample.fails, ...sample.review, ...sample.passes];
  const unknown = labelled.filter((id) => !result.checks.some((check) => check.id === id));
  const wrong = result.checks.flatMap(({ id, status, message, manual }) => {
    if (manual) return [];
    let allowed: Status[] = sample.fails.length > 0 ? ["pass", "skip"] : ["pass"];
    if (sample.passes.includes(id)) allowed = ["pass"];
    if (sample.fails.includes(id)) allowed = ["fail"];
    if (sample.review.includes(id)) allowed = ["review"];
    return allowed.includes(status) ? [] : [`${id} is ${status}, and not ${allowed[0]}. ${message}`];
  });
  return [...unknown.map((id) => `there is no check ${id}`), ...wrong];
}

/** Grades a sample under its own options. */
export async function gradeSample(
  assignment: FoundAssignment,
  sample: Sample,
  seed: number,
): Promise<Result> {
  return grade(assignment, await submissionOf(sample, assignment.folder), {
    seed,
    rubric: { ...NO_RUBRIC, options: sample.options },
    confinement: detectConfinement(),
  });
}
