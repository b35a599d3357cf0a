import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { FolderFile } from "@funfair/engine/language";
import { assetPath } from "@funfair/support/paths";
import { LIBRARIES } from "./code";

const GLOBALS = `/** Prints lines. */
declare const console: {
  /** Prints the values with spaces between them, then ends the line. */
  log(...values: unknown[]): void;
  /** As \`log\`, for error messages. */
  error(...values: unknown[]): void;
};

/** The running program. */
declare const process: {
  /** Prints text without ending the line. */
  stdout: { write(text: string): boolean };
  /** The command line. The program's own arguments start at index 2. */
  argv: string[];
  /** Ends the program at once. */
  exit(code?: number): never;
};

/** Files, for the exercises that use them. */
declare module "node:fs" {
  /** The whole text of a file. */
  export function readFileSync(path: string, encoding: "utf8" | "utf-8"): string;
  /** Makes a file, or replaces its text. */
  export function writeFileSync(path: string, text: string): void;
  /** Adds text to the end of a file. */
  export function appendFileSync(path: string, text: string): void;
  /** Whether there is such a file. */
  export function existsSync(path: string): boolean;
}
`;

const TSCONFIG = {
  compilerOptions: {
    target: "ES2022",
    lib: ["ES2023"],
    module: "ESNext",
    moduleResolution: "Bundler",
    moduleDetection: "force",
    allowImportingTsExtensions: true,
    types: ["funfair"],
    strict: true,
    noEmit: true,
  },
};

/** Where the build puts a given library's code and types. */
export function givenFolder(library: string): string {
  return assetPath("given", posix.basename(library));
}

function json(path: string, value: unknown): FolderFile {
  return { path, bytes: Buffer.from(`${JSON.stringify(value, null, 2)}\n`) };
}

function libraryFiles(name: string): FolderFile[] {
  const manifest = { name, type: "module", types: "index.d.ts", exports: "./index.js" };
  const built = readdirSync(givenFolder(name)).map((file) => ({
    path: `node_modules/${name}/${file}`,
    bytes: readFileSync(join(givenFolder(name), file)),
  }));
  return [json(`node_modules/${name}/package.json`, manifest), ...built];
}

/** The given libraries and the settings with which an editor knows their types, with no install. */
export function givenFiles(forbidden: readonly string[]): FolderFile[] {
  return [
    json("package.json", { private: true, type: "module" }),
    json("tsconfig.json", TSCONFIG),
    { path: "node_modules/@types/funfair/index.d.ts", bytes: Buffer.from(GLOBALS) },
    ...LIBRARIES.filter((name) => !forbidden.includes(name)).flatMap(libraryFiles),
  ];
}
