import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { assetPath, graderRoot } from "@funfair/support/paths";
import { type BuildOptions, build } from "esbuild";
import { LIBRARIES, moduleScript, type RealmScripts } from "./code";
import { buildTypeChecker } from "./types/build";
import { givenFolder } from "./types/declarations";

const here = join(graderRoot, "runners", "typescript");

async function bundle(options: BuildOptions): Promise<{ text: string; exports: string[] }> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: graderRoot,
    tsconfig: join(graderRoot, "tsconfig.json"),
    target: "node20",
    logLevel: "warning",
    bundle: true,
    ...options,
    write: false,
    metafile: true,
  });
  const exports = Object.values(metafile.outputs).flatMap((output) => output.exports);
  return { text: outputFiles.map(({ text }) => text).join(""), exports };
}

/** Each library asks for the others at run time, so that a program sees one of each class. */
async function library(name: string): Promise<RealmScripts["libraries"][string]> {
  const filter = new RegExp(`^(${LIBRARIES.join("|")})$`);
  const options: BuildOptions = {
    entryPoints: [join(graderRoot, "..", name.replace("@funfair", "packages"), "src", "index.ts")],
    plugins: [
      { name: "given", setup: (it) => it.onResolve({ filter }, () => ({ external: true })) },
    ],
  };
  const { text } = await bundle({ ...options, format: "cjs" });
  const { exports, text: module } = await bundle({ ...options, format: "esm" });
  // The copy that `funfair new` hands out. tsup writes its types beside it.
  await mkdir(givenFolder(name), { recursive: true });
  await writeFile(join(givenFolder(name), "index.js"), module);
  return { script: moduleScript(text), exports };
}

export default async function buildTypeScriptAssets(): Promise<void> {
  const harness = await bundle({
    entryPoints: [join(here, "harness", "main.ts")],
    platform: "node",
  });
  const runtime = await bundle({
    entryPoints: [join(here, "realm", "runtime.ts")],
    globalName: "it",
  });
  const scripts: RealmScripts = {
    version: 1,
    runtime: `(() => {"use strict"; ${runtime.text} return it.createRuntime;})()`,
    libraries: {},
  };
  for (const name of LIBRARIES) scripts.libraries[name] = await library(name);
  await mkdir(assetPath("typescript"), { recursive: true });
  await writeFile(assetPath("typescript", "harness.cjs"), harness.text);
  await writeFile(assetPath("typescript", "realm.json"), JSON.stringify(scripts));
  await buildTypeChecker();
}
