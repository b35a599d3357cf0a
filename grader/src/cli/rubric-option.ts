import type { Assignment } from "../engine/exercise";
import type { Rubric } from "../engine/result";

/** The rubric that `--rubric` names. The YAML parser is loaded only when there is one. */
export async function rubricOption(
  file: string | undefined,
  assignment: Assignment,
): Promise<Rubric | undefined> {
  return file === undefined
    ? undefined
    : (await import("../rubric/read")).readRubric(file, assignment);
}
