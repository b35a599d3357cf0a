import type { Assignment } from "@funfair/engine/exercise";
import type { Rubric } from "@funfair/engine/result";
import { courseRubric } from "../exercises/course";

/**
 * The rubric that `--rubric` names, or else the one that this copy was exported with. The YAML
 * parser is loaded only for a file.
 */
export async function rubricOption(
  file: string | undefined,
  assignment: Assignment,
): Promise<Rubric | undefined> {
  return file === undefined
    ? courseRubric(assignment.id)
    : (await import("../rubric/read")).readRubric(file, assignment);
}
