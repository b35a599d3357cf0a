import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { languages } from "@funfair/runners/languages";
import { assetPath, graderRoot } from "@funfair/support/paths";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { thirdPartyNotices } from "./notices";

const source = join(graderRoot, "src");
const dist = join(graderRoot, "dist");

/** Stryker reads this schema from beside its own code as it loads. Its instrumenter never uses it. */
const withoutStrykerSchema: Plugin = {
  name: "without-stryker-schema",
  setup: ({ onLoad }) =>
    onLoad({ filter: /stryker-options-schema\.js$/ }, () => ({
      contents: "export const strykerCoreSchema = {};",
    })),
};

const FOR_NODE: BuildOptions = {
  bundle: true,
  platform: "node",
  mainFields: ["module", "main"],
  target: "node20",
  logLevel: "warning",
};

const withoutOtherCommands: Plugin = {
  name: "without-other-commands",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\/commands\// }, ({ path }) =>
      path === "./commands/check" ? undefined : { external: true },
    ),
};

/** The command line with `check` alone, as the one function that `cli/quick-check.ts` calls. */
async function bundleCheck(): Promise<void> {
  await build({
    ...FOR_NODE,
    entryPoints: [join(source, "cli", "main.ts")],
    outfile: join(dist, "check-script.js"),
    // As "cjs", the Java parser's own variable called `require` would hide the real one.
    format: "iife",
    plugins: [withoutOtherCommands],
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "scriptUrl" },
    banner: { js: '(function (require, scriptUrl) { "use strict";' },
    footer: { js: "})" },
  });
}

/** Everything is bundled, so that the packed grader installs with no registry on any system. */
async function bundle(): Promise<void> {
  const { metafile } = await build({
    ...FOR_NODE,
    entryPoints: {
      "quick-check": join(source, "cli", "quick-check.ts"),
      cli: join(source, "cli", "main.ts"),
      index: join(source, "index.ts"),
      worker: join(source, "class", "workers", "worker.ts"),
      publisher: join(source, "desk", "publishing", "process.ts"),
    },
    outdir: dist,
    splitting: true,
    format: "esm",
    // Stryker and Babel load these only for kinds of file that the audit never gives them.
    external: ["@babel/preset-typescript/package.json", "svelte", "svelte/*"],
    plugins: [withoutStrykerSchema],
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    metafile: true,
  });
  const notices = thirdPartyNotices(Object.keys(metafile.inputs));
  await writeFile(join(dist, "THIRD-PARTY-NOTICES.txt"), notices);
}

/** Runs each `assets.build.ts`, whose default export writes files under `assetPath()`. */
async function buildAssets(): Promise<void> {
  await mkdir(assetPath(), { recursive: true });
  const runners = languages.map(({ id }) => join(graderRoot, "runners", id, "assets.build.ts"));
  const own = (await readdir(source, { recursive: true }))
    .filter((path) => path.endsWith("assets.build.ts"))
    .map((path) => join(source, path));
  for (const path of [...runners, ...own.sort()]) {
    const step: { default(): Promise<void> } = await import(pathToFileURL(path).href);
    await step.default();
  }
}

await rm(dist, { recursive: true, force: true });
await Promise.all([bundle(), bundleCheck(), buildAssets()]);
