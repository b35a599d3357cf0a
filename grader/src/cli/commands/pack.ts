import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { plain } from "@funfair/support/plain";
import { UserError } from "@funfair/support/user-error";
import { findAssignment } from "../../exercises";
import { zip } from "../../export/archives";
import { handInOf } from "../../kit/hand-in";
import { loadSubmission } from "../../submission/load";
import { markedAsPacked } from "../../submission/packed";
import { inspect } from "../../submission/read-tree";
import { colors } from "../../terminal/colors";

/** `funfair pack`: writes `EXERCISE.zip` into the folder. A warning does not stop it. */
export async function pack(exercise: string, dir: string): Promise<void> {
  const assignment = await findAssignment(exercise);
  const nextStep = "Name the folder that holds your program.";
  if (!inspect(dir).isDirectory()) throw new UserError(`${dir} is not a folder.`, nextStep);
  const submission = await loadSubmission(dir);
  const [problem] = submission.problems;
  if (problem) throw new UserError(`Nothing was packed. ${problem.message}`, nextStep);
  const { files, warnings } = await handInOf(assignment, submission);
  const target = join(dir, `${assignment.id}.zip`);
  writeFileSync(target, markedAsPacked(zip(files)));
  console.log(plain(`Wrote ${target}, which holds ${files.map(({ path }) => path).join(", ")}.`));
  for (const warning of warnings) console.log(`${colors.yellow("Warning:")} ${plain(warning)}`);
  console.log(
    warnings.length > 0 ? "Mend that and pack again, before you hand it in." : "Hand that file in.",
  );
}
