import type { Source, SourceText } from "./source";

const PACKAGE_LINE = /^[ \t]*package\s+[\w.]+\s*;/m;

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/**
 * A submission's files with the instructor's put beside its entry, in place of the student's copies.
 * They join the student's package, where the student has one.
 */
export function withGiven(
  files: readonly SourceText[],
  given: readonly SourceText[],
  entry: string,
): SourceText[] {
  const own = files.filter(({ name }) => !isGiven({ name }, given));
  const neighbour = own.find(({ name }) => name === entry) ?? own[0];
  const packageLine = PACKAGE_LINE.exec(neighbour?.text ?? "")?.[0] ?? "";
  const placed = given.map(({ path, name, text }) => ({
    path: folderOf(neighbour?.path ?? "") + path,
    name,
    text: packageLine + text.replace(PACKAGE_LINE, ""),
  }));
  return [...own, ...placed];
}

/** Whether a file is one that the instructor supplies. */
export function isGiven({ name }: { name: string }, given: readonly SourceText[]): boolean {
  return given.some((file) => file.name.toLowerCase() === name.toLowerCase());
}

/** The part of a program that the student wrote, which is all that source checks should judge. */
export function studentsOwn(source: Source, given: readonly SourceText[]): Source {
  if (given.length === 0) return source;
  return { ...source, files: source.files.filter((file) => !isGiven(file, given)) };
}
