import { join } from "node:path";
import { UserError } from "@funfair/support/user-error";
import { lock as takeLock } from "proper-lockfile";

/** A lock is renewed every second. One that has not been for this long is a dead process's. */
const STALE_MS = 5000;
const RETRY_MS = 250;

/** Keeps other commands out of a folder, and resolves to what lets them in. */
export async function lock(folder: string): Promise<() => Promise<void>> {
  try {
    return await takeLock(folder, {
      lockfilePath: join(folder, ".funfair.lock"),
      stale: STALE_MS,
      update: 1000,
      // The library may date a new lock up to a second ahead.
      retries: { retries: (STALE_MS + 1500) / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
      onCompromised() {
        console.error(`Another command took over ${folder}. Run this one again after it.`);
        process.exit(2);
      },
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    throw new UserError(
      `${folder} is in use by another grading, or by the marking desk.`,
      "Wait for the grading to end, or stop the desk with Ctrl-C. A second marker works on a copy.",
    );
  }
}
