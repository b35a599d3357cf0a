import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Assignment } from "@funfair/engine/exercise";
import { assetPath, graderRoot } from "@funfair/support/paths";
import { suggestion } from "@funfair/support/suggest";
import { UserError } from "@funfair/support/user-error";
import { builtIn } from "./built-in";
import { carried, carriedAs, POOL_FILE } from "./course";
import { inFolder } from "./in-folder";
import type { Declared } from "./yaml/load";

/** An assignment that has been found. */
export type FoundAssignment = Assignment & {
  folder: string;
  /** The exercises that share that folder: all the parts of its set, or else itself alone. */
  exerciseIds: readonly string[];
  /** For an instructor's own: its module, and every file of theirs that the module loaded. */
  module?: { entry: string; files: string[] };
  /** For one from `exercise.yaml`, which counts as its module, with the reference among its files. */
  declared?: Declared;
};

/** Every built-in id, each set after its parts. */
export const builtInIds: readonly string[] = builtIn.flatMap(({ id, parts = [] }) => [
  ...parts,
  id,
]);

const carriedIds = carried.flatMap(({ own, parts, exercise }) => (own ? [...parts, exercise] : []));

/** Every id that this copy knows: the instructor's own exercises that it carries, then the rest. */
export const knownIds: readonly string[] = [...new Set([...carriedIds, ...builtInIds])];

/** A set's part by its id, or else the whole assignment. */
function partOrWhole(whole: Assignment, id: string): Assignment {
  return ("parts" in whole && whole.parts.find((part) => part.id === id)) || whole;
}

/** In the checkout this holds the solutions too; the packed grader has only what students get. */
function folderOf(id: string): string {
  const inCheckout = join(graderRoot, "..", "packages", id);
  return existsSync(join(inCheckout, "README.md")) ? inCheckout : assetPath("exercises", id);
}

/** Loads a built-in assignment by its id, or an instructor's own by the path of its file. */
export async function findAssignment(idOrPath: string): Promise<FoundAssignment> {
  const { own: place, root = "" } = carriedAs(idOrPath) ?? {};
  const file = place ? join(root, place.entry) : idOrPath;
  if (basename(file) === POOL_FILE) return (await import("./pooled")).loadPooled(file);
  if (place) {
    const own = (await import("./own/load")).loadOwnAssignment(file);
    const { exerciseIds, module } = own;
    const folder = join(root, place.folder);
    return { ...inFolder(partOrWhole(own, idOrPath), folder), exerciseIds, module };
  }
  const entry = builtIn.find(({ id, parts }) => id === idOrPath || parts?.includes(idOrPath));
  if (entry) {
    const whole = (await entry.load()).default;
    const exerciseIds = entry.parts ?? [entry.id];
    return { ...inFolder(partOrWhole(whole, idOrPath), folderOf(entry.id)), exerciseIds };
  }
  const yaml = /\.ya?ml$/i.test(idOrPath)
    ? idOrPath
    : ["exercise.yaml", "exercise.yml"].map((name) => join(idOrPath, name)).find(existsSync);
  if (yaml) return (await import("./yaml/load")).loadDeclared(yaml);
  if (/[\\/]|\.[cm]?[jt]s$/.test(idOrPath) || existsSync(join(idOrPath, "exercise.ts"))) {
    return (await import("./own/load")).loadOwnAssignment(idOrPath);
  }
  throw new UserError(
    `There is no exercise called "${idOrPath}".`,
    `${suggestion(idOrPath, knownIds)} \`funfair list\` shows them all.`.trim(),
  );
}
