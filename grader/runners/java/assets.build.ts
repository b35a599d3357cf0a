import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { assetPath } from "@funfair/support/paths";
import { shipParser } from "../shared/ship-parser";

const here = fileURLToPath(new URL(".", import.meta.url));

/** Ships the parser, and the harness as source, so that building the grader needs no JDK. */
export default async function buildJavaAssets(): Promise<void> {
  await mkdir(assetPath("java"), { recursive: true });
  await shipParser("java");
  const sources: Record<string, string> = {};
  for (const path of (await readdir(here, { recursive: true })).sort()) {
    if (!/\.(java|txt)$/.test(path)) continue;
    const text = await readFile(join(here, path), "utf8");
    sources[path.replaceAll("\\", "/")] = text.replaceAll("\r\n", "\n");
  }
  await writeFile(assetPath("java", "sources.json"), JSON.stringify(sources));
}
