import type { Assignment, CheckHeading } from "@funfair/engine/exercise";
import { checksUnder, optionsOf, total } from "@funfair/engine/score";
import { DEFAULT_SEED } from "@funfair/engine/seeds";
import { type FoundAssignment, findAssignment, knownIds } from "../../exercises";
import { courseRubric, hiddenNotice } from "../../exercises/course";
import { offeredLanguages } from "../../exercises/offered-languages";
import { showCases } from "../../terminal/cases";
import { colors } from "../../terminal/colors";
import { table } from "../../terminal/layout";
import { commandLine } from "../invocation";

function printTable(rows: string[][]): void {
  const [heading = "", ...lines] = table(rows);
  console.log([colors.bold(heading), ...lines].join("\n"));
}

function countedChecks(assignment: Assignment): CheckHeading[] {
  return checksUnder(assignment, courseRubric(assignment.id));
}

function overview(assignment: FoundAssignment): string[] {
  const points = total(countedChecks(assignment).map((check) => check.points));
  return [
    assignment.id,
    String(points),
    offeredLanguages(assignment)
      .map(({ flag }) => flag)
      .join(", "),
    assignment.summary,
  ];
}

/** `funfair list`: every exercise, or the checks and options of one. */
export async function list(exercise: string | undefined): Promise<void> {
  if (exercise === undefined) {
    const all = await Promise.all(knownIds.map(findAssignment));
    printTable([["Exercise", "Points", "Languages", "What it is"], ...all.map(overview)]);
    console.log(`\nTo see an exercise's checks: ${commandLine("list", "EXERCISE")}`);
    return;
  }
  const assignment = await findAssignment(exercise);
  const checks = countedChecks(assignment).map(({ id, points, rule, manual, hidden }) => [
    id,
    String(points),
    `${rule}${manual ? " (scored by a marker)" : ""}${hidden ? " (hidden)" : ""}`,
  ]);
  const recorded = await assignment.declared?.record(DEFAULT_SEED);
  printTable([["Check", "Points", "Rule"], ...checks]);
  for (const notice of hiddenNotice(exercise)) console.log(notice);
  if (recorded) console.log(showCases(recorded).join("\n"));
  for (const [name, values] of Object.entries(optionsOf(assignment))) {
    console.log(`\nRubric option ${name}: ${values.join(" or ")} (the first is the default)`);
  }
}
