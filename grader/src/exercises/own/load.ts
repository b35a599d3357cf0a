import { dirname, resolve } from "node:path";
import type { Assignment } from "@funfair/engine/exercise";
import { partsOf } from "@funfair/engine/score";
import { UserError } from "@funfair/support/user-error";
import { inFolder } from "../in-folder";
import type { FoundAssignment } from "../index";
import { resolveModule, runModule } from "./modules";
import { flawIn } from "./shape";

/** An error's first line, and the line of the instructor's own files that it came from. */
function describe(error: unknown, files: readonly string[]): string {
  if (!(error instanceof Error)) return String(error);
  const frame = error.stack?.split("\n").find((line) => files.some((f) => line.includes(`${f}:`)));
  const place = /([^\\/]+):(\d+):\d+\)?$/.exec(frame ?? "");
  return error.message.split("\n")[0] + (place ? ` (${place[1]}, line ${place[2]})` : "");
}

/** Loads an instructor's exercise from its module, or from a folder that holds `exercise.ts`. */
export function loadOwnAssignment(path: string): FoundAssignment {
  const entry = resolveModule(resolve(path), "exercise");
  if (!entry) {
    throw new UserError(
      `There is no exercise module at ${path}.`,
      "The exercise comes first: an id from `funfair list`, or the path of an exercise.yaml or of a .ts or .js module.",
    );
  }
  const loaded = new Map<string, { exports: unknown }>();
  let assignment: Assignment | undefined;
  try {
    assignment = (runModule(entry, loaded) as { default?: Assignment }).default;
  } catch (error) {
    const problem = `${path} could not be loaded: ${describe(error, [...loaded.keys()])}`;
    throw new UserError(problem, "Mend the module, and try again.");
  }
  const flaw = flawIn(assignment);
  if (!assignment || flaw) {
    throw new UserError(
      `${path} is not an exercise: ${flaw}.`,
      "Export an Exercise as its default, as the manual's page for authors shows.",
    );
  }
  return {
    ...inFolder(assignment, resolve(dirname(entry), assignment.folder ?? ".")),
    exerciseIds: partsOf(assignment).map(({ exercise }) => exercise.id),
    module: { entry, files: [...loaded.keys()] },
  };
}
