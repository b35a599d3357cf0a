import { existsSync } from "node:fs";
import { plain } from "@funfair/support/plain";
import { course, shelf } from "../exercises/course";
import { AFTER_INSTALL, shelveKit, shelveReplaced } from "../kit/shelf";

/** Without its install script, a kit cannot see whether it replaced one that was never shelved. */
const NO_SCRIPT = `npm did not run this kit's install script. If this is your first kit, all is well.
If you had an earlier one, its exercises and points were not kept. To get them back, install that
kit again, and then this one with --ignore-scripts=false.`;

/**
 * Keeps an installed kit's exercises for later kits. It is done before every command, since npm
 * may have been told to run no install script.
 */
export function keepCourse(command: string): void {
  if (!course || !shelf) return;
  try {
    const isFirst = !existsSync(shelf);
    if (command === AFTER_INSTALL) shelveReplaced(shelf);
    shelveKit(shelf);
    if (isFirst && command !== AFTER_INSTALL) console.error(NO_SCRIPT);
  } catch (error) {
    // This kit works without the shelf, which a student may have no right to write to.
    if (command !== AFTER_INSTALL) return;
    console.error(plain(`Earlier kits were not kept: ${(error as Error).message}`));
  }
}
