import type { FolderFile } from "@funfair/engine/language";
import { LIBRARIES } from "./code";
import { declarations, type Files, libraryFiles } from "./types/declarations";
import { TSCONFIG } from "./types/settings";

function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** The given libraries and the settings with which an editor knows their types, with no install. */
export function givenFiles(forbidden: readonly string[]): FolderFile[] {
  const files: Files = Object.assign(
    { "package.json": json({ private: true, type: "module" }), "tsconfig.json": json(TSCONFIG) },
    declarations().packages,
    ...LIBRARIES.filter((name) => !forbidden.includes(name)).map(libraryFiles),
  );
  return Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
}
