import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { FOR_BROWSER, WORKERS } from "@funfair/runners/typescript/browser/build";
import { assetPath } from "@funfair/support/paths";
import { type BuildOptions, build } from "esbuild";
import { thirdPartyNotices } from "../../../scripts/notices";

/** Bundles the workbench. Its page, its grader, its harness and its compiler each load apart. */
export default async function buildWorkbench(): Promise<void> {
  const outdir = assetPath("workbench");
  const entry = (name: string): string => join(import.meta.dirname, "browser", name);
  const bundles: BuildOptions[] = [
    { entryPoints: [entry("page.ts"), entry("page.css")], format: "esm" },
    { entryPoints: [entry("grader.ts")], format: "esm", splitting: true },
    ...WORKERS,
  ];
  const built = await Promise.all(
    bundles.map((options) => build({ ...FOR_BROWSER, ...options, outdir, metafile: true })),
  );
  const inputs = built.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const notices = thirdPartyNotices(inputs.filter((path) => !path.startsWith("(disabled)")));
  await writeFile(join(outdir, "THIRD-PARTY-NOTICES.txt"), notices);
}
