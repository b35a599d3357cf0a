import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";
import { assetPath, graderRoot } from "../src/support/paths";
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

/** Everything is bundled, so that the packed grader installs with no registry on any system. */
async function bundle(): Promise<void> {
  const { metafile } = await build({
    entryPoints: {
      cli: join(source, "cli", "main.ts"),
      index: join(source, "index.ts"),
      worker: join(source, "class", "workers", "worker.ts"),
    },
    outdir: dist,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    mainFields: ["module", "main"],
    target: "node20",
    // Stryker and Babel load these only for kinds of file that the audit never gives them.
    external: ["@babel/preset-typescript/package.json", "svelte", "svelte/*"],
    plugins: [withoutStrykerSchema],
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    logLevel: "warning",
    metafile: true,
  });
  const notices = thirdPartyNotices(Object.keys(metafile.inputs));
  await writeFile(join(dist, "THIRD-PARTY-NOTICES.txt"), notices);
}

/** Runs each `assets.build.ts`, whose default export writes files under `assetPath()`. */
async function buildAssets(): Promise<void> {
  await mkdir(assetPath(), { recursive: true });
  const steps = (await readdir(source, { recursive: true })).filter((path) =>
    path.endsWith("assets.build.ts"),
  );
  for (const path of steps.sort()) {
    const step: { default(): Promise<void> } = await import(pathToFileURL(join(source, path)).href);
    await step.default();
  }
}

await rm(dist, { recursive: true, force: true });
await Promise.all([bundle(), buildAssets()]);
