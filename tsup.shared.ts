import { fileURLToPath } from "node:url";
import type { Options } from "tsup";

const root = fileURLToPath(new URL(".", import.meta.url));

/** Builds a library that stands alone: its workspace dependencies are bundled, types included. */
export function library(entry: Options["entry"], { typesOnly = false } = {}): Options {
  return {
    entry,
    format: ["esm"],
    target: "node20",
    clean: !typesOnly,
    removeNodeProtocol: false,
    dts: {
      only: typesOnly,
      // tsup sets a baseUrl of its own, from which the `paths` to sibling packages lead nowhere.
      compilerOptions: { ignoreDeprecations: "6.0", rootDir: root, baseUrl: root },
    },
  };
}
