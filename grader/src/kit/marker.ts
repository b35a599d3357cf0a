/** The small file by which a folder that `new` made knows its exercise. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { cacheFolder } from "@funfair/support/cache-folder";
import { readText } from "@funfair/support/read-text";
import { UserError } from "@funfair/support/user-error";
import { type FoundAssignment, knownIds } from "../exercises";

/** The marker's name. */
export const MARKER_FILE = ".funfair.json";

interface Marked {
  id: string;
  /** For an exercise that was named by its file: that file, from the folder. */
  path?: string;
}

/**
 * A marker may come with someone else's work, and a module runs unconfined. So a marker's module is
 * loaded only if this user has given it to `new`, which leaves this note.
 */
function noteFor(module: string): string {
  const name = createHash("sha256").update(realpathSync(module)).digest("hex");
  return join(cacheFolder(false), "own-modules", name);
}

function markedIn(dir: string): Marked[] {
  const file = join(dir, MARKER_FILE);
  try {
    const { version, exercises } = JSON.parse(readText(file, "marker"));
    const isEntry = ({ id, path = "" }: Marked): boolean =>
      /^[a-z\d-]+$/.test(id ?? "") && typeof path === "string";
    return version === 1 && exercises.every(isEntry) ? exercises : [];
  } catch {
    return [];
  }
}

/** Whether `new` made this folder. */
export function isMarked(dir: string): boolean {
  return existsSync(join(dir, MARKER_FILE));
}

/** Adds an exercise, as it was named, to a folder's marker. Gives whether it is the only one there. */
export function mark(dir: string, named: string, assignment: FoundAssignment): boolean {
  const { id, module, declared } = assignment;
  const file = knownIds.includes(named) ? undefined : module?.entry;
  if (file && !declared) {
    mkdirSync(dirname(noteFor(file)), { recursive: true });
    writeFileSync(noteFor(file), "");
  }
  const path = file && relative(dir, file).replaceAll("\\", "/");
  const exercises = [...markedIn(dir).filter((each) => each.id !== id), { id, path }];
  writeFileSync(join(dir, MARKER_FILE), `${JSON.stringify({ version: 1, exercises }, null, 2)}\n`);
  return exercises.length === 1;
}

/** The id or path of a marked folder's exercise. */
export function exerciseMarkedIn(dir: string): string {
  const marked = markedIn(dir);
  const [only] = marked;
  if (!only) {
    throw new UserError(
      `${join(dir, MARKER_FILE)} is damaged, or is from a later Funfair.`,
      "Name the exercise in the command. `funfair new EXERCISE` in that folder mends the file.",
    );
  }
  if (marked.length > 1) {
    throw new UserError(
      `The folder holds several exercises: ${marked.map(({ id }) => id).join(", ")}.`,
      "Name one after the command.",
    );
  }
  const file = only.path && resolve(dir, only.path);
  const isUsable =
    file && existsSync(file) && (/\.ya?ml$/i.test(file) || existsSync(noteFor(file)));
  if (isUsable) return file;
  if (knownIds.includes(only.id)) return only.id;
  throw new UserError(
    `The folder is for the exercise "${only.id}", which this grader does not have.`,
    "Install the kit that holds it, or give the exercise's path after the command.",
  );
}
