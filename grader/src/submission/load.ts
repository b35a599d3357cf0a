import { isInDialect } from "@funfair/engine/dialect";
import type { Submission } from "@funfair/engine/language";
import { describeLeftOut } from "@funfair/engine/left-out";
import type { SourceText } from "@funfair/engine/source";
import { languages } from "@funfair/runners/languages";
import { misnamedSource } from "./misnamed";
import { openArchives } from "./nested";
import { isPacked } from "./packed";
import { inspect, readLoneFile, readTree } from "./read-tree";
import { readSource, readSources, SOURCE_LIMITS, type Sources, sourcesIn } from "./sources";
import { type Refusal, SUBMISSION_LIMITS, type TreeFile } from "./tree";

const NOTHING_READ = "No source file could be read.";

function sizeOf(files: readonly TreeFile[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

/** Tools leave JavaScript in projects of every language, so a dialect counts only where it is alone. */
function weightOf({ language, sources }: Sources): number {
  return sizeOf(sources.filter(({ path }) => !isInDialect(language, path)));
}

/** What is not graded though it could be: the other languages, and hidden files that differ. */
async function passedOverFor(
  files: readonly SourceText[],
  { language, hidden }: Sources,
  others: readonly Sources[],
): Promise<Refusal[]> {
  const passedOver = others
    .flatMap(({ sources }) => sources)
    .map(({ path }) => ({ path, reason: `there is more ${language.title}` }));
  for (const read of await Promise.all(hidden.slice(0, SOURCE_LIMITS.files).map(readSource))) {
    if ("text" in read && files.some(({ text }) => text === read.text)) continue;
    passedOver.push({ path: read.path, reason: "another version of it lies outside the ZIP" });
  }
  return passedOver;
}

function nothingFound(files: readonly TreeFile[]): string {
  const kinds = languages
    .flatMap((language) => [language, ...(language.dialect ? [language.dialect] : [])])
    .map(({ title, extensions }) => `${title} (${extensions[0]})`)
    .join(" or ");
  const names = files.slice(0, 5).map(({ path }) => path);
  const instead = names.length > 0 ? `, only ${names.join(", ")}` : "";
  return `There is no ${kinds} file${instead}${files.length > names.length ? " and others" : ""}.`;
}

/** One student's files as a submission: ZIPs opened, the language detected and the text decoded. */
export async function submissionFrom(
  given: readonly TreeFile[],
  alreadyRefused: readonly Refusal[] = [],
): Promise<Submission> {
  const { files: all, refused } = await openArchives(given);
  const leftOut = [...alreadyRefused, ...refused];
  const unusable = (message: string): Submission => ({
    language: undefined,
    files: [],
    problems: [{ message: `${message} ${describeLeftOut(leftOut)}`.trim() }],
    leftOut,
  });
  const [most, ...others] = languages
    .map((language) => sourcesIn(all, language))
    .filter(({ sources }) => sources.length > 0)
    .sort((a, b) => weightOf(b) - weightOf(a));
  if (!most) return unusable(leftOut.length > 0 ? NOTHING_READ : nothingFound(all));
  const small = most.sources.filter(({ size }) => size <= SOURCE_LIMITS.fileBytes);
  if (most.sources.length > SOURCE_LIMITS.files || sizeOf(small) > SOURCE_LIMITS.bytes) {
    const limit = `${SOURCE_LIMITS.files} files and ${SOURCE_LIMITS.bytes / 1024} KB`;
    return unusable(`There is too much source: the limits are ${limit}.`);
  }
  const files: SourceText[] = [];
  const notUtf8: { path: string; encoding: string }[] = [];
  for (const read of await readSources(most)) {
    if ("text" in read) {
      const { encoding, ...file } = read;
      files.push(file);
      if (encoding !== "UTF-8") notUtf8.push({ path: file.path, encoding });
    } else leftOut.push(read);
  }
  const extensions = languages.flatMap((language) => language.extensions);
  leftOut.push(...(await misnamedSource(all, files, extensions)));
  if (files.length === 0) return unusable(NOTHING_READ);
  if (files.every(({ text }) => text.trim() === "")) {
    return unusable(`There is nothing in ${files.map(({ path }) => path).join(" or ")}.`);
  }
  const passedOver = await passedOverFor(files, most, others);
  const written = most.language.withoutCompiled?.(files) ?? files;
  return { language: most.language, files: written, problems: [], leftOut, passedOver, notUtf8 };
}

/** Beside the source that it was made from, a ZIP from `pack` would bring deleted files back. */
async function withoutPacked(files: readonly TreeFile[]): Promise<readonly TreeFile[]> {
  const loose = files.map((file) => ({ ...file, depth: 0 }));
  if (languages.every((language) => sourcesIn(loose, language).sources.length === 0)) return files;
  const packed = await Promise.all(files.map((file) => isPacked(file, SOURCE_LIMITS.bytes)));
  return files.filter((_, at) => !packed[at]);
}

/** The submission in a folder, a ZIP or a single file. */
export async function loadSubmission(path: string): Promise<Submission> {
  const tree = inspect(path).isDirectory()
    ? await readTree(path, SUBMISSION_LIMITS)
    : readLoneFile(path);
  return submissionFrom(await withoutPacked(tree.files), tree.refused);
}
