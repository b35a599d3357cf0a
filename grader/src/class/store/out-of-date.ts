import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "./atomic";

const NAME = "OUT-OF-DATE.txt";

const TEXT = `The gradebook, the report and the feedback in this folder do not show the latest marking yet.
Nothing is lost. This file goes away when they do.

If it stays, run \`funfair mark\` on this folder before you upload anything.
`;

/** Leaves a warning in the folder. Call it before the record gets ahead of the files for people. */
export async function markOutOfDate(folder: string): Promise<void> {
  const path = join(folder, NAME);
  if (!existsSync(path)) await writeAtomically(path, TEXT, { durable: true });
}

/** Takes that warning away. */
export function markUpToDate(folder: string): Promise<void> {
  return rm(join(folder, NAME), { force: true });
}
