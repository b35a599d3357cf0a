import { numbersIn } from "@funfair/engine/numbers-in";
import type { SourceFile } from "@funfair/engine/source";

/** What a solution's source suggests about its input. */
export interface Clues {
  /** All of its text. */
  code: string;
  /** Whole numbers that it compares with or names, which are likely limits and sentinels. */
  limits: number[];
  /** Texts that it compares with, which are likely commands and sentinels. */
  words: string[];
  /** The fixed parts of its other texts. */
  wording: string[];
  fileNames: string[];
  readsDecimals: boolean;
  usesFiles: boolean;
  /** How many command-line arguments it takes. */
  args: number | "any";
}

const LARGEST_LIMIT = 1_000_000;
const COMPARED_AFTER = /([<>]=?|[=!]==?|\bcase|%|\b[A-Z_]{2,}\b[^=\n]*=|Range\(.*,)\s*(-?)$/;
const COMPARED_WORD =
  /(equals\w*\(|[sS]tarts[wW]ith\(|[=!]==?|\bcase|\bin\s*[([{].*|\b[A-Z_]{2,}\s*=)\s*$/;
const PLACEHOLDER = /\$?\{[^}]*\}|%[-+,\d.]*[a-z%]|\\[nt]/;

function argumentCount(code: string): Clues["args"] {
  const indexed = [...code.matchAll(/\b(args|sys\.argv|process\.argv)\[(\d)\]/g)];
  const skipped = (name = ""): number => ["args", "sys.argv", "process.argv"].indexOf(name);
  const counts = indexed.map(([, name, index]) => Number(index) + 1 - skipped(name));
  if (counts.length > 0) return Math.max(...counts);
  return /\bargs\.length|:\s*args\s*\)|\.argv\b/.test(code) ? "any" : 0;
}

/** Reads the clues out of a solution's files. */
export function cluesIn(files: readonly SourceFile[]): Clues {
  const code = files.map(({ text }) => text).join("\n");
  const lineBefore = (text: string, at: number): string =>
    text.slice(text.lastIndexOf("\n", at) + 1, at);
  const limits = files.flatMap(({ text, numbers }) =>
    numbers.flatMap(({ value, range }) => {
      const compared = COMPARED_AFTER.exec(lineBefore(text, range.start));
      if (compared) return Math.round(compared[2] ? -value : value);
      return /^\s*[<>]/.test(text.slice(range.end, range.end + 3)) ? Math.round(value) : [];
    }),
  );
  const strings = files.flatMap(({ text: source, strings }) =>
    strings.map(({ text, range }) => ({
      text,
      isCompared:
        COMPARED_WORD.test(lineBefore(source, range.start)) ||
        source.startsWith(".equals", range.end),
    })),
  );
  const texts = (isCompared: boolean): string[] => [
    ...new Set(strings.filter((it) => it.isCompared === isCompared).map(({ text }) => text)),
  ];
  return {
    code,
    limits: [...new Set(limits)].filter((limit) => Math.abs(limit) <= LARGEST_LIMIT),
    words: texts(true).filter((text) => /^[^\s\\]{1,15}$/.test(text) && text !== "__main__"),
    wording: texts(false).flatMap((text) => text.split(PLACEHOLDER)),
    fileNames: [...texts(false), ...texts(true)].filter((text) =>
      /^[\w-]+(\/[\w-]+)*\.[a-z]{2,4}$/i.test(text),
    ),
    readsDecimals: /(next|parse|get)(Double|Float)|Double\.valueOf|\bfloat\b[(,]|Number\(/.test(
      code,
    ),
    usesFiles: /\bFile(s\.|Reader|Writer|\()|PrintWriter|\bopen\(|["':]fs["']|pathlib/.test(code),
    args: argumentCount(code),
  };
}

/** The limits that bear on a question, each with its neighbours: its prompt's, and the source's. */
export function limitsAt(prompt: string, { limits }: Clues): number[] {
  const named = numbersIn(prompt);
  return [...new Set([...named, ...limits].flatMap((it) => [it, it + 1, it - 1]))];
}
