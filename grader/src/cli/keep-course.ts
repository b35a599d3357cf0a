import { plain } from "@funfair/support/plain";
import { course, shelf } from "../exercises/course";
import { AFTER_INSTALL, shelveKit, shelveReplaced } from "../kit/shelf";

/**
 * Keeps an installed kit's exercises for later kits. It is done before every command, since npm
 * may have been told to run no install script.
 */
export function keepCourse(command: string): void {
  if (!course || !shelf) return;
  try {
    if (command === AFTER_INSTALL) shelveReplaced(shelf);
    shelveKit(shelf);
  } catch (error) {
    // This kit works without the shelf, which a student may have no right to write to.
    if (command !== AFTER_INSTALL) return;
    console.error(plain(`Earlier kits were not kept: ${(error as Error).message}`));
  }
}
