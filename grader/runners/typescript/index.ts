import type { Language, LanguageEntry } from "@funfair/engine/language";

/** Type declarations, tests, settings, installed packages and copies of the given panel. */
const NOT_THE_STUDENTS =
  /\.(d|test|spec|config)\.[cm]?ts$|(^|\/)node_modules\/|(^|\/)drawing-?panel\.ts$/i;

export const typescript: LanguageEntry = {
  id: "typescript",
  flag: "ts",
  title: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  folder: "",
  ignores: (path: string): boolean => NOT_THE_STUDENTS.test(path),
  load: async (): Promise<Language> => (await import("./language")).language,
};
