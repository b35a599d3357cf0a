import type { LanguageEntry, Submission } from "../engine/language";
import { describeLeftOut } from "../engine/left-out";
import type { SourceText } from "../engine/source";
import { languages } from "../runners/languages";
import { decodeText } from "./decode";
import { sourceName } from "./names";
import { type NestedFile, openArchives } from "./nested";
import { inspect, readLoneFile, readTree } from "./read-tree";
import { byPath, type Refusal, SUBMISSION_LIMITS, type TreeFile } from "./tree";

/** A beginner's whole program is a few files of a few kilobytes. */
export const SOURCE_LIMITS = { files: 200, fileBytes: 256 * 1024, bytes: 2048 * 1024 } as const;

const NOTHING_READ = "No source file could be read.";

type SourceEntry = NestedFile & { name: string };

/** A language's files. A loose file hides its namesake in a ZIP, which is an earlier hand-in. */
function sourcesIn(files: readonly NestedFile[], language: LanguageEntry): SourceEntry[] {
  const sources = files.flatMap((file) => {
    const name = sourceName(file.path, language.extensions);
    return name === undefined || language.ignores(file.path) ? [] : [{ ...file, name }];
  });
  const shallowest = new Map<string, number>();
  for (const { name, depth } of sources) {
    shallowest.set(name, Math.min(depth, shallowest.get(name) ?? depth));
  }
  return sources.filter(({ name, depth }) => depth === shallowest.get(name)).sort(byPath);
}

function sizeOf(files: readonly TreeFile[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

async function readSource({ path, name, size, read }: SourceEntry): Promise<SourceText | Refusal> {
  if (size > SOURCE_LIMITS.fileBytes) {
    return { path, reason: `it is over ${SOURCE_LIMITS.fileBytes / 1024} KB` };
  }
  try {
    return { path, name, text: decodeText(await read()).replace(/\r+\n?/g, "\n") };
  } catch {
    return { path, reason: "it is damaged, or cannot be read" };
  }
}

function nothingFound(files: readonly TreeFile[]): string {
  const kinds = languages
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
  const [most] = languages
    .map((language) => ({ language, sources: sourcesIn(all, language) }))
    .filter(({ sources }) => sources.length > 0)
    .sort((a, b) => sizeOf(b.sources) - sizeOf(a.sources));
  if (!most) return unusable(leftOut.length > 0 ? NOTHING_READ : nothingFound(all));
  const small = most.sources.filter(({ size }) => size <= SOURCE_LIMITS.fileBytes);
  if (most.sources.length > SOURCE_LIMITS.files || sizeOf(small) > SOURCE_LIMITS.bytes) {
    const limit = `${SOURCE_LIMITS.files} files and ${SOURCE_LIMITS.bytes / 1024} KB`;
    return unusable(`There is too much source: the limits are ${limit}.`);
  }
  const files: SourceText[] = [];
  for (const read of await Promise.all(most.sources.map(readSource))) {
    if ("text" in read) files.push(read);
    else leftOut.push(read);
  }
  if (files.length === 0) return unusable(NOTHING_READ);
  return { language: most.language, files, problems: [], leftOut };
}

/** The submission in a folder, a ZIP or a single file. */
export async function loadSubmission(path: string): Promise<Submission> {
  const tree = inspect(path).isDirectory()
    ? await readTree(path, SUBMISSION_LIMITS)
    : readLoneFile(path);
  return submissionFrom(tree.files, tree.refused);
}
