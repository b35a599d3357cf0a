import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "./atomic";

const NAME = "OUT-OF-DATE.txt";

const TEXT = `The gradebook, the report and the feedback in this folder do not show the latest marking yet.
Nothing is lost. This file goes away when they do.

If it stays, run \`funfair mark\` on this folder before you upload anything.
`;

/** Whether the files for people may be behind the record. */
export function isOutOfDate(folder: string): boolean {
  return existsSync(join(folder, NAME));
}

/** Leaves a warning in the folder. Call it before the record gets ahead of the files for people. */
export async function markOutOfDate(folder: string): Promise<void> {
  if (!isOutOfDate(folder)) await writeAtomically(join(folder, NAME), TEXT, { durable: true });
}

/** Takes that warning away. */
export function markUpToDate(folder: string): Promise<void> {
  return rm(join(folder, NAME), { force: true });
}
