import type { LanguageEntry } from "@funfair/engine/language";

/** Virtual environments, installed packages and the copies that notebooks keep. */
const INSTALLED = /(^|\/)(\.?venv|env\/(bin|Scripts|[Ll]ib)|site-packages|\.ipynb_checkpoints)\//;
const TESTS = /(^|\/)(tests\/(test_[^/]*|__init__)|conftest)\.py$/;

/** Python, on any CPython from 3.9 up. */
export const python: LanguageEntry = {
  id: "python",
  flag: "python",
  title: "Python",
  extensions: [".py"],
  folder: "python",
  ignores: (path) => INSTALLED.test(path) || TESTS.test(path),
  load: async () => (await import("./language")).pythonLanguage,
};
