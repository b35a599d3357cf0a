import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { assetPath, graderRoot } from "@funfair/support/paths";
import { type BuildOptions, build } from "esbuild";
import type { Declarations, Files } from "./declarations";
import { LIB_FOLDER } from "./settings";

const runners = join(graderRoot, "runners");

function folderOf(name: string, from = runners): string {
  return dirname(realpathSync(createRequire(join(from, "-")).resolve(`${name}/package.json`)));
}

function filesOf(folder: string, home: string, wanted: RegExp): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => wanted.test(path) && !path.includes("node_modules"))
    .sort();
  return Object.fromEntries(
    paths.map((path) => [`${home}/${path}`, readFileSync(join(folder, path), "utf8")]),
  );
}

function gather(): Declarations {
  const packageFiles = (name: string, from?: string): Files =>
    filesOf(folderOf(name, from), `node_modules/${name}`, /\.d\.ts$|^(package\.json|LICENSE)$/);
  const libs =
    /^lib\.(es(5|201\d|202[0-3])|decorators|esnext\.disposable)\b(?!.*\.full\.).*\.d\.ts$/;
  return {
    language: filesOf(join(folderOf("typescript"), "lib"), LIB_FOLDER, libs),
    packages: {
      ...packageFiles("@types/node"),
      ...packageFiles("undici-types", folderOf("@types/node")),
      ...packageFiles("@types/prompt-sync"),
      ...packageFiles("@types/readline-sync"),
    },
  };
}

/** The compiler asks where it is as it loads, in the ways of CommonJS. */
const AS_FUNCTION = {
  banner: {
    js: '(function (require) { "use strict"; const __filename = "/checker.js", __dirname = "/";',
  },
  footer: { js: "return checker.createChecker; })" },
  globalName: "checker",
};

/** Writes the checker's thread, the declarations that it reads, and the compiler's licence. */
export async function buildTypeChecker(): Promise<void> {
  mkdirSync(assetPath("types"), { recursive: true });
  writeFileSync(assetPath("types", "declarations.json"), JSON.stringify(gather()));
  for (const name of ["LICENSE.txt", "ThirdPartyNoticeText.txt"]) {
    const text = readFileSync(join(folderOf("typescript"), name));
    writeFileSync(assetPath("types", `TypeScript-${name}`), text);
  }
  const here = join(runners, "typescript", "types");
  const forNode: BuildOptions = {
    bundle: true,
    platform: "node",
    target: "node20",
    logLevel: "warning",
  };
  await build({
    ...forNode,
    entryPoints: [join(here, "worker.ts")],
    outfile: assetPath("types", "worker.mjs"),
    format: "esm",
  });
  await build({
    ...forNode,
    ...AS_FUNCTION,
    entryPoints: [join(here, "checker.ts")],
    outfile: assetPath("types", "checker.js"),
    format: "iife",
    minify: true,
    external: ["source-map-support"],
  });
}
