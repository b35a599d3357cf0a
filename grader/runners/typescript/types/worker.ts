import { createRequire } from "node:module";
import { parentPort } from "node:worker_threads";
import type { SourceText } from "@funfair/engine/source";
import { cachedScript, usualCacheFile } from "@funfair/support/code-cache";
import { assetPath } from "@funfair/support/paths";
import { LIBRARIES } from "../code";
import type { createChecker } from "./checker";
import { declarations, libraryFiles } from "./declarations";

// The compiler is a script of its own, so that its bytecode can be kept from one check to the next.
const path = assetPath("types", "checker.js");
const { script, save } = cachedScript(path, usualCacheFile("types"), "types");
const create: typeof createChecker = script.runInThisContext()(createRequire(path));

const { language, packages } = declarations();
const check = create(Object.assign(language, packages, ...LIBRARIES.map(libraryFiles)));

parentPort?.on("message", (files: SourceText[]) => {
  const problems = check(files);
  // Once it has answered, the thread may be ended at any moment.
  save();
  parentPort?.postMessage(problems);
});
