import type { LanguageEntry } from "./language";

/** Whether a file is written in a language's dialect, as `Guess.js` is. */
export function isInDialect({ dialect }: LanguageEntry, path: string): boolean {
  const name = path.toLowerCase().replace(/\.txt$/, "");
  return dialect?.extensions.some((extension) => name.endsWith(extension)) ?? false;
}

/** The id that a result gives: the dialect's, where every one of the program's files is in it. */
export function languageIdOf(language: LanguageEntry, files: readonly { path: string }[]): string {
  const isDialect = files.length > 0 && files.every(({ path }) => isInDialect(language, path));
  return (isDialect && language.dialect?.id) || language.id;
}

/** How people name the language or dialect that has this id. */
export function titleOf(id: string, languages: readonly LanguageEntry[]): string | undefined {
  return languages.flatMap((it) => [it, it.dialect]).find((it) => it?.id === id)?.title;
}

/** The language that runs the programs whose results give this id. */
export function entryOf(
  id: string,
  languages: readonly LanguageEntry[],
): LanguageEntry | undefined {
  return languages.find((it) => it.id === id || it.dialect?.id === id);
}
