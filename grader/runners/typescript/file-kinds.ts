import type { SourceText } from "@funfair/engine/source";

/** What a compiler leaves in its output, and the folders that it writes to. */
const COMPILER_MARKS = /^\/\/# sourceMappingURL=|\b__esModule\b|\b__awaiter\b/m;
const OUTPUT_FOLDER = /(^|\/)(dist|build|out)\//i;

export function isJavaScript(path: string): boolean {
  return /\.[cm]?js(\.txt)?$/i.test(path);
}

/** The words of a file's strings, which compiling leaves as they are. */
function quotedWords(text: string): Set<string> {
  const code = text.replace(/^\s*(import\b|\/\/|\/?\*|["']use strict).*$/gm, "");
  const strings = code.match(/(["'`])(\\.|(?!\1).)*\1/g) ?? [];
  return new Set(strings.join(" ").match(/\p{L}+/gu));
}

function isCompiled(file: SourceText, typed: readonly SourceText[]): boolean {
  if (!isJavaScript(file.path) || typed.length === 0) return false;
  const sources = typed.filter(({ name }) => name === file.name);
  const isMarked = COMPILER_MARKS.test(file.text);
  if (OUTPUT_FOLDER.test(file.path) && (isMarked || sources.length > 0)) return true;
  const words = [...quotedWords(file.text)];
  return sources.some(({ text }) => {
    const known = quotedWords(text);
    return isMarked || (words.length > 0 && words.every((word) => known.has(word)));
  });
}

/**
 * Leaves out JavaScript that was compiled from the TypeScript beside it. A namesake is not enough,
 * since a student may write `Guess.js` and leave the starter `Guess.ts` where it is.
 */
export function withoutCompiled<File extends SourceText>(files: readonly File[]): File[] {
  const typed = files.filter(({ path }) => !isJavaScript(path));
  return files.filter((file) => !isCompiled(file, typed));
}
