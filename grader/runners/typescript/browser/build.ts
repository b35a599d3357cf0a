import { builtinModules } from "node:module";
import { join, relative, sep } from "node:path";
import { graderRoot } from "@funfair/support/paths";
import type { BuildOptions, Plugin } from "esbuild";

const runners = join(graderRoot, "runners");
const here = (name: string): string => join(runners, "typescript", "browser", `${name}.ts`);

/** Each module that needs Node, and the file here that takes its place. */
const REPLACED: Readonly<Record<string, string>> = {
  "shared/harness-process": "harness-worker",
  "typescript/launch": "harness-worker",
  "typescript/harness/channel": "channel",
  "typescript/realm-scripts": "realm-scripts",
  "typescript/types/check-types": "check-types",
  "node:console": "node-console",
  "node:util": "node-console",
  "node:module": "node-modules",
  "node:vm": "node-modules",
};

/** What only a terminal needs. The import of one is dropped, or else is never carried out. */
const LEFT_OUT = /^(node:.*|typescript\/(live|given))$/;

const withoutNode: Plugin = {
  name: "without-node",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^(node:|\.)/ }, ({ path, resolveDir }) => {
      const inRunners = relative(runners, join(resolveDir, path)).replaceAll(sep, "/");
      const name = path.startsWith(".") ? inRunners : path;
      const replacement = REPLACED[name];
      if (replacement) return { path: here(replacement) };
      return LEFT_OUT.test(name) ? { external: true, sideEffects: false } : undefined;
    }),
};

/** The settings with which esbuild bundles the runner for a browser. */
export const FOR_BROWSER: BuildOptions = {
  bundle: true,
  minify: true,
  platform: "browser",
  target: "es2022",
  logLevel: "warning",
  plugins: [withoutNode],
  define: { BUILT_IN_MODULES: JSON.stringify(builtinModules) },
};

/** The runner's own workers, which go beside the bundle that uses it. */
export const WORKERS: readonly BuildOptions[] = [
  { entryPoints: { harness: here("harness") }, inject: [here("node-globals")] },
  { entryPoints: { types: here("types-worker") }, external: ["source-map-support"] },
];
