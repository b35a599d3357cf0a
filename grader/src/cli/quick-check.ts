/**
 * Starts `funfair check`, which students run at every save. Compiling the parsers would take a
 * third of its time, so the build also makes it one script, whose bytecode can be cached.
 */
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cachedScript, usualCacheFile } from "@funfair/support/code-cache";
import { graderRoot } from "@funfair/support/paths";

const path = join(graderRoot, "dist", "check-script.js");
// Another exercise or folder may need other functions, which are then added to the cache.
const { script, save } = cachedScript(path, usualCacheFile("check"), JSON.stringify(process.argv));
process.once("exit", save);
script.runInThisContext()(createRequire(path), pathToFileURL(path).href);
