import { randomInt } from "node:crypto";
import { plain } from "@funfair/support/plain";
import { nearest } from "@funfair/support/suggest";
import { UserError } from "@funfair/support/user-error";
import { type FoundAssignment, findAssignment } from "../../exercises";
import { type Order, orderFor } from "../../export/order";
import { rehearse } from "../../export/rehearse";
import { rubricFiles } from "../../export/rubrics";
import { targets } from "../../export/targets";
import { writeExports } from "../../export/write-export";
import { rubricOption } from "../rubric-option";

interface ExportOptions {
  to: string;
  out: string;
  rubric?: string[];
}

function refuseNamesakes(assignments: readonly FoundAssignment[]): void {
  const ids = assignments.flatMap((each) => [
    each.id,
    ...("parts" in each ? each.parts.map(({ id }) => id) : []),
  ]);
  const twice = ids.find((id, at) => ids.indexOf(id) < at);
  if (twice === undefined) return;
  throw new UserError(
    `Two of the exercises have the id "${twice}".`,
    "Name each once, and give each of your own an id of its own.",
  );
}

/** `funfair export`: writes the grader, set up for some exercises, for a platform or for students. */
export async function exportExercises(exercises: string[], options: ExportOptions): Promise<void> {
  const name = options.to.toLowerCase();
  const target = targets.get(name);
  if (!target) {
    const names = [...targets.keys()];
    throw new UserError(
      `There is no export for "${options.to}".`,
      `Did you mean "${nearest(name, names)}"? The choices: ${names.join(", ")}.`,
    );
  }
  const assignments = await Promise.all(exercises.map(findAssignment));
  refuseNamesakes(assignments);
  const ids = assignments.map(({ id }) => id);
  const rubrics = rubricFiles(ids, options.rubric ?? []);
  const orders: Order[] = [];
  for (const [at, assignment] of assignments.entries()) {
    const rubric = await rubricOption(rubrics[at], assignment);
    const seed = target.isSecret ? randomInt(2 ** 32) : undefined;
    const order = await orderFor(assignment, rubric, seed);
    if (assignment.module && !assignment.declared) rehearse(order);
    orders.push(order);
  }
  for (const { held, path } of await writeExports(name, target, orders, options.out)) {
    console.log(plain([`Wrote ${path}`, ...target.nextSteps(held, path)].join("\n")));
  }
}
