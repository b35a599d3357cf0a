import { grade } from "@funfair/engine/grade";
import { checksOf, NO_RUBRIC } from "@funfair/engine/score";
import { readToken } from "@funfair/engine/token";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { UserError } from "@funfair/support/user-error";
import { findAssignment } from "../../exercises";
import { loadSubmission } from "../../submission/load";
import { showCheck } from "../../terminal/feedback";
import { rubricOption } from "../rubric-option";

/** `funfair replay`: exits with 0 when the case now passes, and otherwise with 1. */
export async function replay(
  exercise: string,
  dir: string,
  options: { case: string; rubric?: string },
): Promise<void> {
  const assignment = await findAssignment(exercise);
  const found = readToken(options.case);
  const notACase = new UserError(
    `"${options.case}" is not a case of ${assignment.id}.`,
    'Copy the whole command from the "See it again" line that `funfair check` prints.',
  );
  if (!found || !checksOf(assignment).some(({ id }) => id === found.check)) throw notACase;
  const rubric = (await rubricOption(options.rubric, assignment)) ?? NO_RUBRIC;
  const { checks } = await grade(assignment, await loadSubmission(dir), {
    seed: found.seed,
    rubric: { ...rubric, checks: {}, manual: {} },
    confinement: detectConfinement(),
    only: found,
  });
  const shown = checks.find(({ status }) => status !== "pass") ?? checks.at(-1);
  if (!shown) throw notACase;
  // One case earns no points.
  console.log(showCheck({ ...shown, maxScore: 0 }));
  if (shown.status === "pass") console.log("This case passes now. `funfair check` tries them all.");
  process.exitCode = shown.status === "pass" ? 0 : 1;
}
