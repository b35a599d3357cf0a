import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { decodeText } from "@funfair/support/decode";
import * as fastCheck from "fast-check";
import { transform } from "sucrase";
import * as api from "../../index";

/** The grader's own copies, so that an exercise needs nothing installed wherever it is sent. */
export const SUPPLIED: ReadonlyMap<string, unknown> = new Map<string, unknown>([
  // The built-in exercises import the last two names, and a copy of one should load as it is.
  ...["@funfair/grader", "@funfair/engine", "@funfair/checks"].map((name): [string, unknown] => [
    name,
    { __esModule: true, ...api },
  ]),
  ["fast-check", { __esModule: true, ...fastCheck }],
]);

/** The file that a path means, with or without its extension; in a folder, the one named `main`. */
export function resolveModule(path: string, main = "index"): string | undefined {
  const stems = [path.replace(/\.js$/, ""), join(path, main)];
  return [path, ...stems.flatMap((stem) => [".ts", ".js", ".mjs"].map((end) => stem + end))].find(
    (candidate) => statSync(candidate, { throwIfNoEntry: false })?.isFile(),
  );
}

/** Runs an instructor's TypeScript or JavaScript module. `loaded` collects its files' exports. */
export function runModule(file: string, loaded: Map<string, { exports: unknown }>): unknown {
  const known = loaded.get(file);
  if (known) return known.exports;
  const module: { exports: unknown } = { exports: {} };
  loaded.set(file, module);
  const text = decodeText(readFileSync(file));
  if (file.endsWith(".json")) {
    module.exports = JSON.parse(text);
    return module.exports;
  }
  const load = (name: string): unknown => {
    const own = name.startsWith(".") ? resolveModule(resolve(dirname(file), name)) : undefined;
    return SUPPLIED.get(name) ?? (own ? runModule(own, loaded) : createRequire(file)(name));
  };
  const { code } = transform(text, { transforms: ["typescript", "imports"], filePath: file });
  const meta = { url: pathToFileURL(file).href, dirname: dirname(file), filename: file };
  const parameters = ["exports", "require", "module", "importMeta"];
  const body = compileFunction(code.replace(/\bimport\.meta\b/g, "importMeta"), parameters, {
    filename: file,
  });
  body(module.exports, load, module, meta);
  return module.exports;
}
