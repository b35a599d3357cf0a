import type { Language, LanguageEntry } from "@funfair/engine/language";

/** Type declarations, tests, settings, installed packages and copies of the given panel. */
const NOT_THE_STUDENTS =
  /\.(d|test|spec|config)\.[cm]?ts$|(^|\/)node_modules\/|(^|\/)drawing-?panel\.ts$/i;

/** A student's own module may be named like a test or a setting, as `game.config.ts` is. */
function isImported(name: string, by: string): boolean {
  const imports = by.matchAll(/\b(?:from|import|require)[\s(]*["']\.[^"'\n]*?([^"'/\n]+)["']/g);
  const names = [...imports].map(([, file = ""]) => file.replace(/\.[cm]?[jt]s$/, ""));
  const wanted = name.toLowerCase();
  return /\.(test|spec|config)$/.test(wanted) && names.some((it) => it.toLowerCase() === wanted);
}

export const typescript: LanguageEntry = {
  id: "typescript",
  flag: "ts",
  title: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  folder: "",
  ignores: (path: string): boolean => NOT_THE_STUDENTS.test(path),
  isImported,
  load: async (): Promise<Language> => (await import("./language")).language,
};
