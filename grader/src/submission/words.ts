/** A file's tokens with their text and their brackets, for reading code in any language. */
import type { Offsets, SourceToken } from "@funfair/engine/syntax";

/** A token in its surroundings. */
export interface Word extends SourceToken {
  text: string;
  /** How many brackets are open around it. A bracket is outside its own pair. */
  depth: number;
  /** The word before the innermost round bracket around it, such as the method called; else empty. */
  within: string;
  /** Set for the angle brackets of a type, as in `List<String>`. */
  inType: boolean;
}

const TYPE_ARGUMENTS = /(?<=\b[A-Z]\w*)<[\w\s,.?<>[\]]*>/g;

/** Words that bind more loosely than a comparison. */
const ENDS_OPERAND =
  /^(&&|\|\||[?:,;]|[-+*/]?=|[=!]==?|[-=]>|return|case|yield|and|or|not|if|elif|else|while|for|assert)$/;

/** Puts each token in its surroundings. */
export function wordsOf(source: string, tokens: readonly SourceToken[]): Word[] {
  const types = [...source.matchAll(TYPE_ARGUMENTS)];
  const open: string[] = [];
  let previous = "";
  return tokens.map((token) => {
    const { start, end } = token.range;
    const text = source.slice(start, end);
    const isSymbol = token.kind !== "string";
    if (isSymbol && /^[)\]}]$/.test(text)) open.pop();
    const inType = types.some(
      ({ index, 0: { length } }) => index <= start && end <= index + length,
    );
    const word = { ...token, text, depth: open.length, within: open.at(-1) ?? "", inType };
    if (isSymbol && /^([([{]|\$\{)$/.test(text)) open.push(text === "(" ? previous : "");
    previous = text;
    return word;
  });
}

/** The position of the bracket that closes the one at `at`; -1 if there is none. */
export function closerOf(words: readonly Word[], at: number): number {
  return words.findIndex(({ depth }, later) => later > at && depth === words[at]?.depth);
}

/** The stretch of text of the comparison whose operator is at `at`, within its line. */
export function operandsAround(words: readonly Word[], at: number): Offsets {
  const operator = words[at] as Word;
  const isOutside = ({ depth, text, line }: Word): boolean =>
    line !== operator.line ||
    depth < operator.depth ||
    (depth === operator.depth && ENDS_OPERAND.test(text));
  const first = words[words.slice(0, at).findLastIndex(isOutside) + 1] ?? operator;
  const after = words.findIndex((word, later) => later > at && isOutside(word));
  const last = words.at(after < 0 ? -1 : after - 1) ?? operator;
  return { start: first.range.start, end: last.range.end };
}
