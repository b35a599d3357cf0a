import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Rubric } from "@funfair/engine/result";
import { graderRoot } from "@funfair/support/paths";

/** In the grader's own folder. Only an exported copy has one. */
export const COURSE_FILE = "course.json";

/** What an instructor exported this copy of the grader for. */
export interface Course {
  version: 1;
  exercise: string;
  /** The ids of a set's parts. */
  parts: string[];
  /** Where an instructor's own exercise is, within the grader's folder. */
  own?: { entry: string; folder: string };
  rubric?: Rubric;
  /** A secret seed, for a platform that keeps its bundle from students. */
  seed?: number;
}

const file = join(graderRoot, COURSE_FILE);

/** The course that this copy carries, if it was exported. */
export const course: Course | undefined = existsSync(file)
  ? JSON.parse(readFileSync(file, "utf8"))
  : undefined;

/** The carried rubric, as it bears on the exported assignment or on one of its parts. */
export function courseRubric(id: string): Rubric | undefined {
  if (id === course?.exercise) return course.rubric;
  if (!course?.rubric || !course.parts.includes(id)) return undefined;
  const checks = Object.entries(course.rubric.checks)
    .filter(([check]) => check.startsWith(`${id}/`))
    .map(([check, points]) => [check.slice(id.length + 1), points]);
  // Manual items are about the whole set.
  return { ...course.rubric, checks: Object.fromEntries(checks), manual: undefined };
}
