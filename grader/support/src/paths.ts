import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findRoot(folder: string): string {
  if (existsSync(join(folder, "bin", "funfair.js"))) return folder;
  if (dirname(folder) === folder) throw new Error("The grader's own folder was not found.");
  return findRoot(dirname(folder));
}

/** The grader's folder, whether this code runs from `src` or from `dist`. */
export const graderRoot: string = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A file that the build put beside the bundle. Each `assets.build.ts` writes some. */
export function assetPath(...parts: string[]): string {
  return join(graderRoot, "dist", "assets", ...parts);
}
