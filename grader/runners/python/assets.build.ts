import { cp } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { assetPath } from "@funfair/support/paths";
import { shipParser } from "../shared/ship-parser";

/** Ships the parser, and the harness as source, so that building the grader needs no Python. */
export default async function buildPythonAssets(): Promise<void> {
  await shipParser("python");
  const harness = fileURLToPath(new URL("funfair_harness", import.meta.url));
  await cp(harness, assetPath("python", "funfair_harness"), {
    recursive: true,
    filter: (path) => !path.includes("__pycache__"),
  });
}
