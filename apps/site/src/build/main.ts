import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { attractions, checkout } from "../../../shared/catalogue";
import { ENTRIES } from "../search/entry";
import { pages } from "./pages";
import { buildReference } from "./reference/build";
import { buildScripts } from "./scripts";
import { buildWorkbench } from "./workbench";

const dist = join(checkout, "apps", "site", "dist");
const all = await attractions();
const { files, entries } = pages(all);

await buildScripts(all, dist);
await buildWorkbench(all, join(dist, "workbench"));
const names = await buildReference(join(dist, "api")).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
  return [];
});
files.set(ENTRIES, JSON.stringify([...entries, ...names]));
for (const [path, content] of files) {
  await mkdir(dirname(join(dist, path)), { recursive: true });
  await writeFile(join(dist, path), content);
}
