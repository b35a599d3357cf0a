import { cp } from "node:fs/promises";
import { join } from "node:path";
import { assetPath, graderRoot } from "@funfair/support/paths";
import { builtIn } from "./built-in";
import { studentMaterials } from "./materials";

/** Copies each handout and starter, and no solution, into the built grader. */
export default async function copyMaterials(): Promise<void> {
  for (const { id } of builtIn) {
    const folder = join(graderRoot, "..", "packages", id);
    for (const path of studentMaterials(folder)) {
      await cp(join(folder, path), assetPath("exercises", id, path));
    }
  }
}
