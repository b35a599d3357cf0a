import { fileURLToPath } from "node:url";
import { assetPath } from "@funfair/support/paths";
import { build } from "esbuild";

/** Bundles style sheets and scripts of a folder, for `loadFrame` to find by their names. */
export async function bundleForPages(folder: URL, entryPoints: string[]): Promise<void> {
  await build({
    absWorkingDir: fileURLToPath(folder),
    entryPoints,
    outdir: assetPath("report"),
    bundle: true,
    minify: true,
    target: ["chrome100", "firefox100", "safari15"],
    logLevel: "warning",
  });
}

/** Bundles the style sheets and the script that the pages hold inline. */
export default function buildReportAssets(): Promise<void> {
  return bundleForPages(new URL("browser", import.meta.url), [
    "feedback.css",
    "report.css",
    "report.ts",
  ]);
}
