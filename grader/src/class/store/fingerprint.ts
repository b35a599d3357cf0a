import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { graderRoot } from "@funfair/support/paths";
import type { FoundAssignment } from "../../exercises";
import { studentMaterials } from "../../exercises/materials";

/** Changes whenever the built grader, an instructor's own module or a starter does. */
export function graderFingerprint({ folder, module }: FoundAssignment): string {
  const dist = join(graderRoot, "dist");
  const built = readdirSync(dist, { recursive: true, encoding: "utf8" })
    .sort()
    .map((path) => join(dist, path))
    .filter((path) => !path.endsWith(".md") && statSync(path).isFile());
  const starters = studentMaterials(folder)
    .filter((path) => !path.endsWith(".md"))
    .map((path) => join(folder, path));
  const hash = createHash("sha256");
  for (const path of [...built, ...starters, ...(module?.files.toSorted() ?? [])]) {
    hash.update(readFileSync(path)).update("\0");
  }
  return hash.digest("hex");
}
