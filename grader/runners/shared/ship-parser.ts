import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { assetPath } from "@funfair/support/paths";

/** Puts tree-sitter and one of its grammars among the built grader's assets. */
export async function shipParser(grammar: string): Promise<void> {
  await mkdir(assetPath("parsers"), { recursive: true });
  for (const name of ["web-tree-sitter", `tree-sitter-${grammar}`]) {
    const bytes = await readFile(createRequire(import.meta.url).resolve(`${name}/${name}.wasm`));
    await writeFile(assetPath("parsers", `${name}.wasm`), bytes);
  }
}
