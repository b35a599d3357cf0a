import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { grade } from "@funfair/engine/grade";
import type { Result } from "@funfair/engine/result";
import { checksOf } from "@funfair/engine/score";
import { DEFAULT_SEED } from "@funfair/engine/seeds";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { UserError } from "@funfair/support/user-error";
import { type FoundAssignment, findAssignment } from "../../exercises";
import { course, hiddenNotice } from "../../exercises/course";
import { classroomResult, releaseBody } from "../../export/platforms/classroom50";
import { gradescopeResults, notGraded } from "../../export/platforms/gradescope";
import { loadSubmission } from "../../submission/load";

/** A platform never sees half a file. */
function save(path: string, content: string | object): void {
  const part = `${path}.${process.pid}.part`;
  const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
  writeFileSync(part, text, { flag: "wx" });
  renameSync(part, path);
}

async function gradeCourse(dir: string): Promise<{ assignment: FoundAssignment; result: Result }> {
  const [carried] = course?.exercises ?? [];
  if (!course || !carried) {
    throw new UserError(
      "This command belongs to the bundles that `funfair export` writes.",
      "To grade a folder here, use `funfair check`.",
    );
  }
  const assignment = await findAssignment(carried.exercise);
  const { seed = DEFAULT_SEED } = course;
  const { rubric } = carried;
  const options = { seed, rubric, confinement: detectConfinement(), partsAtOnce: 1 };
  const result = await grade(assignment, await loadSubmission(dir), options);
  return { assignment, result };
}

async function forGradescope(dir: string, out: string): Promise<void> {
  const file = join(out, "results.json");
  try {
    const { assignment, result } = await gradeCourse(dir);
    const hidden = checksOf(assignment).flatMap(({ id, hidden }) => (hidden ? [id] : []));
    save(file, gradescopeResults(result, process.uptime(), hidden));
  } catch (error) {
    // Anything else leaves the general notice that the entry script put there.
    if (course && error instanceof UserError) save(file, notGraded(error.message));
    throw error;
  }
}

async function forClassroom(dir: string, out: string): Promise<void> {
  const { assignment, result } = await gradeCourse(dir);
  save(
    join(out, "release-body.md"),
    releaseBody(assignment.title, result, hiddenNotice(assignment.id)),
  );
  save(join(out, "result.json"), classroomResult(result, process.env, new Date()));
}

/** `funfair autograde`, which the exported entry scripts run. It exits with 0 whenever it graded. */
export function autograde(platform: string, dir: string, out: string): Promise<void> {
  return platform === "gradescope" ? forGradescope(dir, out) : forClassroom(dir, out);
}
