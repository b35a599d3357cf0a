import { join } from "node:path";
import { Application } from "typedoc";
import { checkout } from "../../../shared/catalogue";

/** Writes the API reference. An undocumented export, like any other warning, fails the build. */
export async function buildReference(outDir: string, root = checkout): Promise<void> {
  const typedoc = await Application.bootstrap({ options: join(root, "typedoc.json") });
  const project = await typedoc.convert();
  if (project) typedoc.validate(project);
  if (!project || typedoc.logger.hasErrors() || typedoc.logger.hasWarnings()) {
    throw new Error("The API reference has the faults listed above. Document what they name.");
  }
  await typedoc.generateDocs(project, outDir);
}
