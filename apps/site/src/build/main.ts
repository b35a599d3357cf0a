import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { attractions, checkout } from "../../../shared/catalogue";
import { pages } from "./pages";
import { buildReference } from "./reference";
import { buildScripts } from "./scripts";
import { buildWorkbench } from "./workbench";

const dist = join(checkout, "apps", "site", "dist");
const all = await attractions();

await buildScripts(all, dist);
for (const [path, html] of pages(all)) {
  await mkdir(dirname(join(dist, path)), { recursive: true });
  await writeFile(join(dist, path), html);
}
await buildWorkbench(all, join(dist, "workbench"));
await buildReference(join(dist, "api")).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
