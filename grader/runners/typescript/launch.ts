import { join } from "node:path";
import type { Confinement } from "@funfair/engine/language";
import { assetPath } from "@funfair/support/paths";
import type { Launch } from "../shared/launch";

const HEAP_MEGABYTES = 192;

/** Node renamed the flag in 22.13 and 23.5, and each side of that change rejects the other name. */
export function permissionFlag(version: string): string {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const stable = major > 23 || (major === 23 && minor >= 5) || (major === 22 && minor >= 13);
  return stable ? "--permission" : "--experimental-permission";
}

/** Node, allowed to read the harness and nothing else, with no way to turn text into code. */
export function harnessLaunch(confinement: Confinement): Launch {
  const folder = assetPath("typescript");
  return {
    command: process.execPath,
    args: [
      permissionFlag(process.versions.node),
      `--allow-fs-read=${folder}`,
      "--disallow-code-generation-from-strings",
      "--no-warnings",
      "--expose-gc",
      "--stack-trace-limit=30",
      `--max-old-space-size=${HEAP_MEGABYTES}`,
      join(folder, "harness.cjs"),
    ],
    reads: [folder],
    confinement,
  };
}
