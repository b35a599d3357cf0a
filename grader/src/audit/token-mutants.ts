/** A beginner's mistakes, made in any language from a file's tokens. Wording is never changed. */
import type { SourceFile } from "@funfair/engine/source";
import type { Offsets, SourceToken } from "@funfair/engine/syntax";
import { closerOf, operandsAround, type Word, wordsOf } from "../submission/words";
import { CALLS, type Dialect, dialectOf, LAYOUT, SWAPS } from "./mistakes";
import { type Change, type Mutant, named } from "./mutant";

function swapsAt(words: readonly Word[], at: number, text: string, dialect: Dialect): Change[] {
  const [before, word, after] = [words[at - 1], words[at] as Word, words[at + 1]];
  const isCall = word.kind === "name" && after?.text === "(";
  const touchesText = [before, after].some((it) => it?.kind === "string");
  if (word.inType || (touchesText && /^[+%]$/.test(word.text))) return [];
  return ((isCall ? CALLS : SWAPS).get(word.text) ?? []).map((replacement): Change => {
    const change = { ...word.range, replacement };
    const movesBoundary = /^[<>]/.test(word.text) && replacement[0] === word.text[0];
    if (!movesBoundary) return change;
    const { start, end } = operandsAround(words, at);
    const [left, right] = [text.slice(start, word.range.start), text.slice(word.range.end, end)];
    const probe = dialect.probe(left, right, text.slice(start, end));
    return { ...change, probe: text.slice(0, start) + probe + text.slice(end) };
  });
}

function numbersAt(words: readonly Word[], at: number): Change[] {
  const word = words[at] as Word;
  const [, digits, suffix = ""] = /^(\d*\.?\d+)([LlFfDd]?)$/.exec(word.text) ?? [];
  if (word.kind !== "number" || !digits) return [];
  if (
    LAYOUT.test(word.within) &&
    words[at + 1]?.text === ")" &&
    /^[(,]$/.test(words[at - 1]?.text ?? "")
  ) {
    return [];
  }
  const value = Number(digits);
  const places = digits.split(".")[1]?.length ?? 0;
  const others = Number.isInteger(value)
    ? [value + 1, value - 1].filter((it) => it >= 0).map((it) => it.toFixed(places))
    : [(value * 1.1).toFixed(places + 1)];
  return others.map((other) => ({ ...word.range, replacement: other + suffix, isSlight: true }));
}

/** A branch that is always taken, or never. */
function branchesAt(words: readonly Word[], at: number, { brackets, truths }: Dialect): Change[] {
  const first = words[at + 1];
  if (!first || !/^(el)?if$/.test(words[at]?.text ?? "")) return [];
  const { line, depth } = words[at] as Word;
  const closer = brackets
    ? words[closerOf(words, at + 1)]
    : words.slice(at).find((it) => it.text === ":" && it.depth === depth && it.line === line);
  if (!closer) return [];
  const start = brackets ? first.range.end : first.range.start;
  return truths.map((replacement) => ({ start, end: closer.range.start, replacement }));
}

/** Java's division of whole numbers, where a cast is forgotten. */
function castsAt(words: readonly Word[], at: number): Change[] {
  const [open, type, close] = words.slice(at, at + 3);
  if (open?.text !== "(" || !/^(double|float)$/.test(type?.text ?? "")) return [];
  if (close?.text !== ")") return [];
  return [{ start: open.range.start, end: close.range.end, replacement: "", isSlight: true }];
}

/** The statements that can be forgotten. A prompt, or a print of fixed words, is only wording. */
function forgettable({ statements, calls }: SourceFile, words: readonly Word[]): Offsets[] {
  const has = (effect: string, at: number): boolean =>
    calls.some((call) => call.effect === effect && call.line === at);
  return statements
    .filter(({ kind, range, line, endLine }) => {
      const inside = words.filter(
        (it) => it.range.start >= range.start && it.range.end <= range.end,
      );
      const code = inside.map(({ text }) => text).join("");
      if (kind !== "action" || code === "" || /^(main\(\)|\w+\.close\(\));?$/.test(code))
        return false;
      if (!has("output", line)) return true;
      const showsValue = inside.some(
        (it) => it.within && (it.kind === "name" || /[{]/.test(it.text)),
      );
      return showsValue && !has("input", endLine + 1);
    })
    .map(({ range }) => range);
}

/** Every mutant of a file. Some may not build. */
export function tokenMutants(file: SourceFile, tokens: SourceToken[], language: string): Mutant[] {
  const { text } = file;
  const dialect = dialectOf(language);
  const words = wordsOf(text, tokens);
  const wiringLines = words
    .filter((it) => /^(import|__name__)$/.test(it.text))
    .map((it) => it.line);
  const changes = words.flatMap(({ line }, at) =>
    wiringLines.includes(line)
      ? []
      : [
          ...swapsAt(words, at, text, dialect),
          ...numbersAt(words, at),
          ...branchesAt(words, at, dialect),
          ...castsAt(words, at),
        ],
  );
  const removals = forgettable(file, words).map((it) => ({ ...it, replacement: dialect.nothing }));
  const inOrder = [...changes, ...removals].sort((a, b) => a.start - b.start);
  return named(file, inOrder, { inLine: true });
}
