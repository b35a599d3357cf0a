/** Installing a kit replaces the one before it, so each kit puts its exercises on a shelf. */
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { graderRoot } from "@funfair/support/paths";
import { type Carried, COURSE_FILE, type Course, courseIn } from "../exercises/course";

/** The hidden command that the install script of a kit runs. */
export const AFTER_INSTALL = "after-install";

function shelve(shelf: string, root: string, carried: Carried): void {
  const { exercise, parts, own, digest } = carried;
  const place = join(shelf, exercise);
  if (digest && courseIn(place)?.exercises[0]?.digest === digest) return;
  mkdirSync(shelf, { recursive: true });
  const draft = join(mkdtempSync(join(shelf, ".new-")), exercise);
  try {
    mkdirSync(draft);
    // A kit of version 1, which has no digest, keeps its one exercise straight in `course`.
    const files = own?.entry.split("/").slice(0, digest ? 2 : 1);
    if (files) cpSync(join(root, ...files), join(draft, ...files), { recursive: true });
    const alone: Course = { version: 2, exercises: [carried] };
    writeFileSync(join(draft, COURSE_FILE), JSON.stringify(alone));
    for (const id of [exercise, ...parts]) {
      rmSync(join(shelf, id), { recursive: true, force: true });
    }
    renameSync(draft, place);
  } finally {
    rmSync(dirname(draft), { recursive: true, force: true });
  }
}

/** Puts the exercises of the kit in a folder on the shelf, in place of their earlier versions. */
export function shelveKit(shelf: string, root: string = graderRoot): void {
  for (const carried of courseIn(root)?.exercises ?? []) shelve(shelf, root, carried);
}

/**
 * Shelves the kit that this one is replacing, which may have had no chance to do so itself. While
 * npm runs a package's install script, it keeps the old package beside it as `.NAME-HASH`.
 */
export function shelveReplaced(shelf: string): void {
  const scope = dirname(graderRoot);
  const retired = readdirSync(scope).filter((it) => it.startsWith(`.${basename(graderRoot)}-`));
  for (const name of retired) shelveKit(shelf, join(scope, name));
}
