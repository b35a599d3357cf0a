import { type GradeOptions, grade } from "../engine/grade";
import type { FoundAssignment } from "../exercises";
import type { Judging } from "./judge-class";

export function startGraders(
  assignment: FoundAssignment,
  terms: GradeOptions,
  jobs: number,
): Pick<Judging, "grade" | "jobs"> & { close(): Promise<void> } {
  return { jobs, grade: (submission) => grade(assignment, submission, terms), async close() {} };
}
