import type { Language, LanguageEntry } from "@funfair/engine/language";
import { withoutCompiled } from "./file-kinds";

const JAVASCRIPT = [".js", ".mjs", ".cjs"];

/** Type declarations, tests, settings, installed packages and copies of the given panel. */
const NOT_THE_STUDENTS =
  /\.(d|test|spec|config|min)\.[cm]?[jt]s$|(^|\/)(node_modules\/|(drawing-?panel|\.[^/]+)\.[cm]?[jt]s$|(coverage|site-packages|script-dir)\/.*\.js$)/i;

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
  extensions: [".ts", ".mts", ".cts", ...JAVASCRIPT],
  dialect: { id: "javascript", flag: "js", title: "JavaScript", extensions: JAVASCRIPT },
  withoutCompiled,
  folder: "",
  ignores: (path: string): boolean => NOT_THE_STUDENTS.test(path),
  isImported,
  load: async (): Promise<Language> => (await import("./language")).language,
};
