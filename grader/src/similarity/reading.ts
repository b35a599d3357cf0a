import { TokenHash, WinnowFilter } from "@dodona/dolos-core";
import type { SourceText } from "@funfair/engine/source";
import type { SourceToken } from "@funfair/engine/syntax";
import { languages } from "@funfair/runners/languages";
import { shapeOf } from "./shape";

/** How many tokens in a row make one fingerprint. It is about one statement. */
export const RUN = 8;

/** How many words in a row make one phrase. */
const PHRASE = 3;

/** What a fingerprint can be of. */
export const KINDS = ["code", "phrase", "word", "answer", "file"] as const;

/** One of {@link KINDS}. */
export type Kind = (typeof KINDS)[number];

/** Dolos's hashes are below this, which leaves room above them for the kind. */
const HASHES = 2 ** 25;

const hasher = new TokenHash();

/** A number that stands for this text. Sorting such numbers keeps each kind together. */
export function fingerprint(kind: Kind, text: string): number {
  return KINDS.indexOf(kind) * HASHES + hasher.hashToken(text);
}

/** What this fingerprint is of. */
export function kindOf(print: number): Kind {
  return KINDS[Math.floor(print / HASHES)] as Kind;
}

/** One line of a string or a comment. */
export interface Wording {
  line: number;
  text: string;
  words: string[];
  /** The fingerprints of its phrases. */
  phrases: number[];
}

/** What is compared in one file. */
export interface Reading {
  /** The fingerprint of the run that starts at each token of the file's shape. */
  code: number[];
  /** The line of each of those tokens. */
  lines: number[];
  wording: Wording[];
}

/** The lines of a text that hold words. */
export function wordingIn(text: string, firstLine = 1): Wording[] {
  return text.split("\n").flatMap((own, at) => {
    const unescaped = own.replace(/\\[nrt]|%[\d.]*[a-z]/g, " ");
    const words = unescaped.toLowerCase().match(/[\p{L}\p{M}]{1,40}/gu);
    if (!words) return [];
    const phrases = Array.from({ length: words.length - PHRASE + 1 }, (_, start) =>
      fingerprint("phrase", words.slice(start, start + PHRASE).join(" ")),
    );
    return { line: firstLine + at, text: own.trim(), words, phrases };
  });
}

/** The strings, and the comments, which are whatever lies between two tokens. */
function stringsAndComments(text: string, tokens: readonly SourceToken[]): Wording[] {
  const found: Wording[][] = [];
  let [reached, reachedLine] = [0, 1];
  for (const { kind, line, range } of tokens) {
    const between = text.slice(reached, range.start);
    if (/\S/.test(between)) found.push(wordingIn(between, reachedLine));
    [reached, reachedLine] = [range.end, line];
    if (kind !== "string") continue;
    const own = text.slice(range.start, range.end);
    found.push(wordingIn(own, line));
    reachedLine += own.split("\n").length - 1;
  }
  return [...found.flat(), ...wordingIn(text.slice(reached), reachedLine)];
}

/** A file's tokens. In a language that gives none, there are none. */
async function tokensOf(file: SourceText, languageId?: string): Promise<SourceToken[]> {
  const language = await languages.find(({ id }) => id === languageId)?.load();
  return (await language?.tokens?.(file)) ?? [];
}

/** Reads one file's code and wording. */
export async function readingOf(file: SourceText, languageId?: string): Promise<Reading> {
  const tokens = await tokensOf(file, languageId);
  const shape = shapeOf(tokens, file.text);
  // A window of one keeps every run, since a beginner's program has too few to thin out.
  const runs = new WinnowFilter(RUN, 1).fingerprints(shape.map(({ kind }) => kind));
  return {
    code: runs.map(({ hash }) => hash),
    lines: shape.map(({ line }) => line),
    wording: stringsAndComments(file.text, tokens),
  };
}

/** The fingerprints of a reading's code and phrases. */
export function printsIn({ code, wording }: Reading): number[] {
  return [...code, ...wording.flatMap(({ phrases }) => phrases)];
}
