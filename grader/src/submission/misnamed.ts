import type { SourceText } from "@funfair/engine/source";
import { decodeText } from "@funfair/support/decode";
import { sourceName } from "./names";
import { SOURCE_LIMITS } from "./sources";
import type { Refusal, TreeFile } from "./tree";

/** The endings that source gets from an editor, a mail program or a slip, or no ending at all. */
const COULD_BE_SOURCE = /\.(txt|text|rtf|jav|jva|tsx)$|(^|\/)[^./]+$/i;
/** The start of a class or a function, or a line of printing. */
const CODE = /\b(class\s+\w+[\w\s,<>]*\{|(function|void)\s+\w+\s*\(|(println|console\.log)\s*\()/;

/** Why such a file is left out. */
export const MISNAMED = "it holds code, but is not named as a source file is";

/** Files that hold code under a name that is not a source file's, and are no copy of one. */
export async function misnamedSource(
  all: readonly TreeFile[],
  graded: readonly SourceText[],
  extensions: readonly string[],
): Promise<Refusal[]> {
  const bare = (text: string): string => text.replace(/\s+/g, "");
  const suspects = all
    .filter(({ path, size }) => COULD_BE_SOURCE.test(path) && size <= SOURCE_LIMITS.fileBytes)
    .filter(({ path }) => sourceName(path, extensions) === undefined);
  const found: Refusal[] = [];
  for (const { path, read } of suspects.slice(0, SOURCE_LIMITS.files)) {
    const text = await read().then(decodeText, () => "");
    if (!CODE.test(text) || graded.some((file) => bare(file.text) === bare(text))) continue;
    found.push({ path, reason: MISNAMED });
  }
  return found;
}
