import { locate } from "@funfair/engine/prepare";
import { tryTypes, typeFaults } from "@funfair/engine/type-errors";
import { UserError } from "@funfair/support/user-error";
import { findAssignment } from "../../exercises";
import { loadSubmission } from "../../submission/load";
import { showTypeErrors, showTypesUnchecked } from "../../terminal/type-errors";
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
  const checking = tryTypes(assignment, submission);
  const found = await locate(assignment, submission, { inSet: false });
  if ("status" in found) throw new UserError(found.message, found.hint ?? "");
  const { problems, unchecked } = await checking;
  const notes = [
    ...showTypesUnchecked(unchecked),
    ...showTypeErrors(typeFaults(problems, found.source.files)),
  ];
  if (notes.length > 0) console.error(notes.join("\n"));
  process.exitCode = await found.language.runLive(found.source, { seed, args });
}
