import { join } from "node:path";
import { Application } from "typedoc";
import { checkout } from "../../../../shared/catalogue";
import type { Entry } from "../../search/entry";
import { referenceEntries } from "./entries";
import { joinToSite } from "./site-links";
import { groupByTask } from "./tasks";

/**
 * Writes the API reference, and gives what the search can find in it. An undocumented export, like
 * any other warning, fails the build.
 */
export async function buildReference(outDir: string, root = checkout): Promise<Entry[]> {
  const typedoc = await Application.bootstrap({ options: join(root, "typedoc.json") });
  const project = await typedoc.convert();
  if (project) typedoc.validate(project);
  if (!project || typedoc.logger.hasErrors() || typedoc.logger.hasWarnings()) {
    throw new Error("The API reference has the faults listed above. Document what they name.");
  }
  groupByTask(project);
  joinToSite(typedoc.renderer);
  let entries: Entry[] = [];
  // The renderer forgets its addresses once it has finished.
  typedoc.renderer.on("endRender", () => {
    const { router } = typedoc.renderer;
    if (router) entries = referenceEntries(project, router);
  });
  await typedoc.generateDocs(project, outDir);
  return entries;
}
