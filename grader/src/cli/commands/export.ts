import { plain } from "@funfair/support/plain";
import { nearest } from "@funfair/support/suggest";
import { UserError } from "@funfair/support/user-error";
import { findAssignment } from "../../exercises";
import { rehearse } from "../../export/rehearse";
import { targets } from "../../export/targets";
import { writeExport } from "../../export/write-export";
import { rubricOption } from "../rubric-option";

interface ExportOptions {
  to: string;
  out: string;
  rubric?: string;
}

/** `funfair export`: writes the grader, set up for one exercise, for a platform or for students. */
export async function exportExercise(exercise: string, options: ExportOptions): Promise<void> {
  const name = options.to.toLowerCase();
  const target = targets.get(name);
  if (!target) {
    const names = [...targets.keys()];
    throw new UserError(
      `There is no export for "${options.to}".`,
      `Did you mean "${nearest(name, names)}"? The choices: ${names.join(", ")}.`,
    );
  }
  const assignment = await findAssignment(exercise);
  const order = { assignment, rubric: await rubricOption(options.rubric, assignment) };
  if (assignment.module) rehearse(order);
  const path = await writeExport(name, target, order, options.out);
  console.log(plain([`Wrote ${path}`, ...target.nextSteps(order, path)].join("\n")));
}
