import { readFileSync } from "node:fs";
import { dirname, isAbsolute, join, posix, relative, sep } from "node:path";
import { languages } from "@funfair/runners/languages";
import { UserError } from "@funfair/support/user-error";
import type { FoundAssignment } from "../exercises";
import type { Course } from "../exercises/course";
import { studentMaterials } from "../exercises/materials";
import type { PackedFile } from "./archives";

function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The deepest folder that holds all of these, so that their relative imports still work. */
function commonFolder(start: string, paths: readonly string[]): string {
  const done = dirname(start) === start || paths.every((path) => holds(start, path));
  return done ? start : commonFolder(dirname(start), paths);
}

function refuseSolutions(folder: string, files: readonly string[]): void {
  const secret = ["samples", ...languages.map((language) => join(language.folder, "src"))];
  const leaked = files.find((file) => secret.some((name) => holds(join(folder, name), file)));
  if (!leaked) return;
  throw new UserError(
    `The exercise loads ${relative(folder, leaked)}, which lies among its solutions and would be exported with it.`,
    "Move what the checks need out of src and samples, and export again.",
  );
}

/** An instructor's own exercise: its module, handout and starters, and where they are put. */
export function ownExercise({ folder, module }: FoundAssignment): {
  files: PackedFile[];
  own?: Course["own"];
} {
  if (!module) return { files: [] };
  refuseSolutions(folder, module.files);
  const materials = studentMaterials(folder).map((path) => join(folder, path));
  const root = commonFolder(folder, module.files);
  const placed = (path: string): string => posix.join("course", ...relative(root, path).split(sep));
  const paths = [...new Set([...module.files, ...materials])];
  return {
    files: paths.map((path) => ({ path: placed(path), bytes: readFileSync(path) })),
    own: { entry: placed(module.entry), folder: placed(folder) },
  };
}
