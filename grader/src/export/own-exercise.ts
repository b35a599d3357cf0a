import { readFileSync } from "node:fs";
import { dirname, isAbsolute, join, posix, relative, sep } from "node:path";
import type { Pool } from "@funfair/checks/declared";
import { languages } from "@funfair/runners/languages";
import { UserError } from "@funfair/support/user-error";
import type { FoundAssignment } from "../exercises";
import { type Carried, COURSE_FOLDER, POOL_FILE } from "../exercises/course";
import { studentMaterials } from "../exercises/materials";
import type { PackedFile } from "./archives";

/** An instructor's own exercise, as an export holds it. */
export interface OwnExercise {
  files: PackedFile[];
  own?: Carried["own"];
}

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

/** An exercise's module, its handout and its starters. A built-in exercise needs none of them. */
export function withModule({ id, folder, module }: FoundAssignment): OwnExercise {
  if (!module) return { files: [] };
  refuseSolutions(folder, module.files);
  const materials = studentMaterials(folder).map((path) => join(folder, path));
  const root = commonFolder(folder, module.files);
  const placed = (path: string): string =>
    posix.join(COURSE_FOLDER, id, ...relative(root, path).split(sep));
  const paths = [...new Set([...module.files, ...materials])];
  return {
    files: paths.map((path) => ({ path: placed(path), bytes: readFileSync(path) })),
    own: { entry: placed(module.entry), folder: placed(folder) },
  };
}

/** A starter or a given file is handed out, so it must not be the solution. */
function refuseHandedOut({ folder, declared }: FoundAssignment): void {
  const { spec, references = [] } = declared ?? {};
  const handedOut = [
    ...studentMaterials(folder).map((path) => readFileSync(join(folder, path), "utf8")),
    ...Object.values(spec?.given ?? {}).flatMap((files) => files.map(({ text }) => text)),
  ].map((text) => text.replaceAll("\r\n", "\n"));
  const solution = references.find(({ files }) =>
    files.every(({ text }) => handedOut.includes(text)),
  );
  if (!solution) return;
  throw new UserError(
    `The reference in ${solution.folder} is also a starter or a given file, so it would be exported.`,
    "Take the solution out of the starter and out of `given`, and export again.",
  );
}

/** The recorded cases of an `exercise.yaml`, its handout and its starters. */
export function withPool(assignment: FoundAssignment, pool: Pool): OwnExercise {
  refuseHandedOut(assignment);
  const folder = posix.join(COURSE_FOLDER, assignment.id);
  const entry = posix.join(folder, POOL_FILE);
  const materials = studentMaterials(assignment.folder).map((path) => ({
    path: posix.join(folder, path),
    bytes: readFileSync(join(assignment.folder, path)),
  }));
  return {
    files: [{ path: entry, bytes: Buffer.from(JSON.stringify(pool)) }, ...materials],
    own: { entry, folder },
  };
}
