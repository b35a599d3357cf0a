import { fileURLToPath } from "node:url";
import { assetPath } from "@funfair/support/paths";
import { build } from "esbuild";

/** Bundles the style sheets and the script that the pages hold inline. */
export default async function buildReportAssets(): Promise<void> {
  await build({
    absWorkingDir: fileURLToPath(new URL("browser", import.meta.url)),
    entryPoints: ["feedback.css", "report.css", "report.ts"],
    outdir: assetPath("report"),
    bundle: true,
    minify: true,
    target: ["chrome100", "firefox100", "safari15"],
    logLevel: "warning",
  });
}
