import { locate } from "@funfair/engine/prepare";
import { checkTypes, typeFaults } from "@funfair/engine/type-errors";
import { UserError } from "@funfair/support/user-error";
import { findAssignment } from "../../exercises";
import { loadSubmission } from "../../submission/load";
import { showTypeErrors } from "../../terminal/type-errors";
import { commandOn } from "../invocation";
import type { Work } from "../work";

/** `funfair run`: exits as the program does. */
export async function run(
  { exercise, dir, rest: args }: Work,
  { seed }: { seed?: number },
): Promise<void> {
  const assignment = await findAssignment(exercise);
  if ("parts" in assignment) {
    const ids = assignment.parts.map(({ id }) => id);
    throw new UserError(
      `${assignment.id} is several programs: ${ids.join(", ")}.`,
      `Name one, as in: ${commandOn("run", ids[0] ?? "", dir)}`,
    );
  }
  if (assignment.library) {
    throw new UserError(
      `${assignment.id} is a class for other programs to use, so it has no main to run.`,
      `Try it with: ${commandOn("check", exercise, dir)}`,
    );
  }
  const submission = await loadSubmission(dir);
  const checking = checkTypes(assignment, submission).catch(() => []);
  const found = await locate(assignment, submission, { inSet: false });
  if ("status" in found) throw new UserError(found.message, found.hint ?? "");
  const typeErrors = showTypeErrors(typeFaults(await checking, found.source.files));
  if (typeErrors.length > 0) console.error(typeErrors.join("\n"));
  process.exitCode = await found.language.runLive(found.source, { seed, args });
}
