import { copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { assetPath } from "@funfair/support/paths";

const here = fileURLToPath(new URL(".", import.meta.url));
const PARSER_FILES = [
  "web-tree-sitter/web-tree-sitter.wasm",
  "tree-sitter-java/tree-sitter-java.wasm",
];

/** Ships the parser, and the harness as source, so that building the grader needs no JDK. */
export default async function buildJavaAssets(): Promise<void> {
  await mkdir(assetPath("java"), { recursive: true });
  for (const file of PARSER_FILES) {
    await copyFile(createRequire(import.meta.url).resolve(file), assetPath("java", basename(file)));
  }
  const sources: Record<string, string> = {};
  for (const path of (await readdir(here, { recursive: true })).sort()) {
    if (!/\.(java|txt)$/.test(path)) continue;
    const text = await readFile(join(here, path), "utf8");
    sources[path.replaceAll("\\", "/")] = text.replaceAll("\r\n", "\n");
  }
  await writeFile(assetPath("java", "sources.json"), JSON.stringify(sources));
}
