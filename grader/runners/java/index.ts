import type { LanguageEntry } from "@funfair/engine/language";

const GIVEN_OR_SETTING =
  /(^|\/)(DrawingPanel|module-info|package-info)[^a-z/]*(copy[^a-z/]*)?\.java$/i;
const UNIT_TESTS = /(^|\/)src\/test\/java\//;

/** Java, on any JDK from 17 up. */
export const java: LanguageEntry = {
  id: "java",
  flag: "java",
  title: "Java",
  extensions: [".java"],
  folder: "java",
  ignores: (path) => GIVEN_OR_SETTING.test(path) || UNIT_TESTS.test(path),
  load: async () => (await import("./language")).javaLanguage,
};
