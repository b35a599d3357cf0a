import type { LanguageEntry } from "@funfair/engine/language";
import type { SourceText } from "@funfair/engine/source";
import { decodeText } from "@funfair/support/decode";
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
}

/** A language's files. A loose file hides its namesake in a ZIP, which is an earlier hand-in. */
export function sourcesIn(files: readonly NestedFile[], language: LanguageEntry): Sources {
  const sources = files.flatMap((file) => {
    const name = sourceName(file.path, language.extensions);
    return name === undefined || language.ignores(file.path) ? [] : [{ ...file, name }];
  });
  const shallowest = new Map<string, number>();
  for (const { name, depth } of sources) {
    shallowest.set(name, Math.min(depth, shallowest.get(name) ?? depth));
  }
  const shows = ({ name, depth }: SourceEntry): boolean => depth === shallowest.get(name);
  const hidden = sources.filter((source) => !shows(source));
  return { language, sources: sources.filter(shows).sort(byPath), hidden };
}

/** A source file's text, or the reason why it is refused. */
export async function readSource({
  path,
  name,
  size,
  read,
}: SourceEntry): Promise<SourceText | Refusal> {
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
    return { path, name, text: decodeText(bytes).replace(/\r+\n?/g, "\n") };
  } catch {
    return { path, reason: "it is damaged, or cannot be read" };
  }
}
