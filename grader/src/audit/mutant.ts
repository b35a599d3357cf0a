import { clip } from "@funfair/engine/dialogue";
import type { SourceFile } from "@funfair/engine/source";
import type { Offsets } from "@funfair/engine/syntax";

/** A stretch of a file, and what takes its place. */
export interface Change extends Offsets {
  replacement: string;
  /** What is written in the file, where that is not the replacement as its name shows it. */
  code?: string;
  /** For a moved boundary: the whole file, changed to crash where the two sides are equal. */
  probe?: string;
  /** Set for a change, such as 0 for 1, that often leaves a program right. */
  isSlight?: boolean;
}

/** One mechanical change to a file. */
export interface Mutant extends Pick<Change, "probe" | "isSlight"> {
  /** Such as `Guess.ts play: low > high ⇒ low >= high`. It holds no line, so that edits keep it. */
  name: string;
  path: string;
  line: number;
  /** The whole file, changed. */
  text: string;
}

/** How many characters of its line a name shows before a change, and after it. */
const AROUND = 20;

function brief(code: string): string {
  return clip(code.replace(/\s+/g, " "), 48);
}

function wordingOf(text: string, { start, end, replacement }: Change, inLine: boolean): string {
  const near = (side: string, pattern: string): string =>
    (inLine && new RegExp(pattern).exec(side)?.[0]) || "";
  const before = near(text.slice(0, start), `(?<![\\w.]).{0,${AROUND}}$`).trimStart();
  const after = near(text.slice(end), `^.{0,${AROUND}}(?![\\w.])`).trimEnd();
  const sides = [text.slice(start, end), replacement].map((it) => before + brief(it) + after);
  return sides.join(" ⇒ ");
}

/** Makes and names the mutants of a file. With `inLine`, a name shows the code around its change. */
export function named(
  { path, text, methods }: SourceFile,
  changes: readonly Change[],
  { inLine }: { inLine: boolean },
): Mutant[] {
  const seen = new Map<string, number>();
  return changes.map((change) => {
    const { start, end, replacement, code = replacement, probe, isSlight } = change;
    const line = text.slice(0, start).split("\n").length;
    const method = methods.findLast((each) => each.line <= line && line <= each.endLine);
    const name = `${method ? `${path} ${method.name}` : path}: ${wordingOf(text, change, inLine)}`;
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return {
      name: count > 1 ? `${name} (${count})` : name,
      path,
      line,
      text: text.slice(0, start) + code + text.slice(end),
      probe,
      isSlight,
    };
  });
}
