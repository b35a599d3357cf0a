import type { Options } from "tsup";

/** Builds a library that stands alone: its workspace dependencies are bundled, types included. */
export function library(entry: string[], more: Options = {}): Options {
  return {
    entry,
    format: ["esm"],
    target: "node20",
    clean: true,
    removeNodeProtocol: false,
    dts: { compilerOptions: { ignoreDeprecations: "6.0", rootDir: "../.." } },
    ...more,
  };
}
