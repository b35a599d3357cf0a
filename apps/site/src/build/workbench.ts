import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { siteOfExercises } from "../../../../grader/src/export/site/files";
import type { Attraction } from "../../../shared/catalogue";

/** Writes what `funfair export --to site` would, with its header leading back to this site. */
export async function buildWorkbench(all: readonly Attraction[], outDir: string): Promise<void> {
  const ids = all.map(({ id }) => id);
  for (const { path, bytes } of await siteOfExercises(ids, "../index.html")) {
    await mkdir(dirname(join(outDir, path)), { recursive: true });
    await writeFile(join(outDir, path), bytes);
  }
}
