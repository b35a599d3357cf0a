import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { assetPath } from "@funfair/support/paths";

/** Texts by their paths within a student's folder. */
export type Files = Record<string, string>;

/** What the build gathers from npm. */
export interface Declarations {
  /** The language's own, which an editor already has. */
  language: Files;
  /** Those of Node, `prompt-sync` and `readline-sync`. */
  packages: Files;
}

export function declarations(): Declarations {
  return JSON.parse(readFileSync(assetPath("types", "declarations.json"), "utf8"));
}

/** Where the build puts a given library's code and types. */
export function givenFolder(library: string): string {
  return assetPath("given", posix.basename(library));
}

/** A given library as an installed package. */
export function libraryFiles(name: string): Files {
  const manifest = { name, type: "module", types: "index.d.ts", exports: "./index.js" };
  const built = readdirSync(givenFolder(name)).map((file) => [
    `node_modules/${name}/${file}`,
    readFileSync(`${givenFolder(name)}/${file}`, "utf8"),
  ]);
  const path = `node_modules/${name}/package.json`;
  return { [path]: `${JSON.stringify(manifest, null, 2)}\n`, ...Object.fromEntries(built) };
}
