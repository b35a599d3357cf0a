import type { LanguageEntry } from "@funfair/engine/language";
import type { SourceText } from "@funfair/engine/source";
import { decodeText, encodingOf } from "@funfair/support/decode";
import { sourceName } from "./names";
import type { NestedFile } from "./nested";
import { byPath, type Refusal } from "./tree";

/** A beginner's whole program is a few files of a few kilobytes. */
export const SOURCE_LIMITS = { files: 200, fileBytes: 256 * 1024, bytes: 2048 * 1024 } as const;

/** How rich text, Word and other ZIP files, old Word files, PDFs and class files start. */
const NOT_PLAIN = /^(7b5c727466|504b0304|d0cf11e0|25504446|cafebabe)/;

type SourceEntry = NestedFile & { name: string };

/** One language's files among a student's. */
export interface Sources {
  language: LanguageEntry;
  sources: SourceEntry[];
  hidden: SourceEntry[];
  /** What looks like a given library, a test or a setting. */
  ignored: SourceEntry[];
}

/** A language's files. A loose file hides its namesake in a ZIP, which is an earlier hand-in. */
export function sourcesIn(files: readonly NestedFile[], language: LanguageEntry): Sources {
  const all = files.flatMap((file) => {
    const name = sourceName(file.path, language.extensions);
    return name === undefined ? [] : [{ ...file, name }];
  });
  const ignored = all.filter(({ path }) => language.ignores(path));
  const sources = all.filter(({ path }) => !language.ignores(path));
  const shallowest = new Map<string, number>();
  for (const { name, depth } of sources) {
    shallowest.set(name, Math.min(depth, shallowest.get(name) ?? depth));
  }
  const shows = ({ name, depth }: SourceEntry): boolean => depth === shallowest.get(name);
  const hidden = sources.filter((source) => !shows(source));
  return { language, sources: sources.filter(shows).sort(byPath), hidden, ignored };
}

/** A source file's text, and the encoding that it was read in. */
export type Decoded = SourceText & { encoding: string };

/** A source file's text, or the reason why it is refused. */
export async function readSource({
  path,
  name,
  size,
  read,
}: SourceEntry): Promise<Decoded | Refusal> {
  if (size > SOURCE_LIMITS.fileBytes) {
    return { path, reason: `it is over ${SOURCE_LIMITS.fileBytes / 1024} KB` };
  }
  try {
    const bytes = await read();
    if (NOT_PLAIN.test(bytes.toString("hex", 0, 5))) {
      return {
        path,
        reason: "it is not plain text (save it from a code editor, not from Word or TextEdit)",
      };
    }
    const text = decodeText(bytes).replace(/\r+\n?/g, "\n");
    return { path, name, text, encoding: encodingOf(bytes) };
  } catch {
    return { path, reason: "it is damaged, or cannot be read" };
  }
}

/** Reads a language's files, and with them each ignored file that one of them imports. */
export async function readSources({
  language,
  sources,
  ignored,
}: Sources): Promise<(Decoded | Refusal)[]> {
  const read = await Promise.all(sources.map(readSource));
  const waiting = new Set(ignored.slice(0, SOURCE_LIMITS.files));
  for (const file of read) {
    for (const other of waiting) {
      if (!("text" in file) || !language.isImported?.(other.name, file.text)) continue;
      waiting.delete(other);
      read.push(await readSource(other));
    }
  }
  return read;
}
