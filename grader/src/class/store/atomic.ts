import { open, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/**
 * Writes a file whole or not at all, however the process ends. `durable` waits for the disk too,
 * for what could not be made again after a power cut.
 */
export async function writeAtomically(
  path: string,
  content: string | Iterable<string | Uint8Array>,
  { durable = false } = {},
): Promise<void> {
  const part = join(dirname(path), `.${basename(path)}.part`);
  const file = await open(part, "w");
  try {
    try {
      for (const piece of typeof content === "string" ? [content] : content) {
        await file.writeFile(piece);
      }
      if (durable) await file.sync();
    } finally {
      await file.close();
    }
    await rename(part, path);
  } catch (error) {
    await rm(part, { force: true });
    throw Object.assign(error as Error, { path });
  }
}
