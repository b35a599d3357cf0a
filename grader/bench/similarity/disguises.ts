/** What a student does to hide a copy. The copies are parsed and compared, but never run. */
import type { Language } from "@funfair/engine/language";
import type { SourceFile, SourceText } from "@funfair/engine/source";
import type { SourceToken } from "@funfair/engine/syntax";

interface Parsed extends SourceFile {
  tokens: SourceToken[];
  textOf(token: SourceToken): string;
}

type Change = [start: number, end: number, text: string];
type Disguise = (file: Parsed) => Change[];

/** Every name that is not a class's, nor a member's that follows a dot. */
function renamed({ tokens, textOf }: Parsed): Change[] {
  const names = tokens.filter(({ kind }, at) => kind === "name" && tokens[at - 1]?.kind !== ".");
  const own = [...new Set(names.map(textOf))].filter((name) => !/^([A-Z][a-z]|main$)/.test(name));
  return tokens
    .filter((token) => token.kind === "name" && own.includes(textOf(token)))
    .map((token) => [token.range.start, token.range.end, `item${own.indexOf(textOf(token))}`]);
}

/** The comments are replaced, the indentation goes, and each opening brace gets its own line. */
function relaid({ tokens, text }: Parsed): Change[] {
  return tokens.flatMap(({ kind, range }, at): Change[] => {
    const from = tokens[at - 1]?.range.end ?? 0;
    const between = text.slice(from, range.start);
    if (between === "") return [];
    const breaks = between.includes("\n") || (kind === "{" && tokens[at - 1]?.kind === ")");
    return [[from, range.start, /\S/.test(between) ? `\n// step ${at}\n` : breaks ? "\n" : " "]];
  });
}

/** The methods of the first class, or the functions, are put in the opposite order. */
function reordered({ methods, text }: Parsed): Change[] {
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const spans: [number, number][] = [];
  for (const { owner, line, endLine } of methods) {
    const [start, end] = [starts[line - 1] ?? 0, starts[endLine] ?? text.length];
    if (owner === methods[0]?.owner && start >= (spans.at(-1)?.[1] ?? 0)) spans.push([start, end]);
  }
  return spans.map(([start, end], at) => [start, end, text.slice(...(spans.at(-1 - at) ?? []))]);
}

/** The place of the bracket that closes the one at `open`. */
function closing(tokens: readonly SourceToken[], open: number): number {
  let depth = 0;
  return tokens.findIndex(({ kind }, at) => {
    if (at < open) return false;
    depth += ["(", "{", "${"].includes(kind) ? 1 : [")", "}"].includes(kind) ? -1 : 0;
    return depth === 0;
  });
}

/** Each counting `for` with braces becomes a `while`, and each such `while` a `for`. */
function loopsRewritten({ tokens, text }: Parsed): Change[] {
  return tokens.flatMap(({ kind, range }, at): Change[] => {
    if (kind !== "for" && kind !== "while") return [];
    const close = closing(tokens, at + 1);
    const [open, shut] = [tokens[at + 1]?.range, tokens[close]?.range];
    const last = tokens[closing(tokens, close + 1)]?.range;
    if (!open || !shut || !last || tokens[close + 1]?.kind !== "{") return [];
    const head = text.slice(open.end, shut.start);
    if (kind === "while") return [[range.start, shut.end, `for (; ${head}; )`]];
    const [first, condition, step] = head.split(";");
    if (step === undefined) return [];
    return [
      [range.start, shut.end, `${first}; while (${condition?.trim() || "true"})`],
      [last.start, last.start, `${step}; `],
    ];
  });
}

/** A useless statement goes before every third one that starts a line. */
function padded({ statements, path, text }: Parsed): Change[] {
  const declare = path.endsWith(".java") ? "int" : "let";
  return statements
    .filter(({ range }) => /[;{}]\s*\n\s*$/.test(text.slice(0, range.start).slice(-80)))
    .filter((_, at) => at % 3 === 1)
    .map(({ range: { start } }, at) => {
      const value = (text.length + 37 * at) % 1000;
      const useless = [`${declare} spare${at} = ${value};`, `if (${value} < 0) { }`];
      return [start, start, `${useless[at % 2]}\n`];
    });
}

/** No word of three letters or more is left in any string. */
function reworded({ tokens, textOf, text }: Parsed): Change[] {
  const other = (word: string): string => [...word].reverse().join("") + "aeiou"[text.length % 5];
  return tokens
    .filter(({ kind }, at) => kind === "string" && tokens[at - 1]?.kind !== "from")
    .map((token) => {
      const changed = textOf(token).replace(/(?<![\\%\w])\p{L}{3,}/gu, other);
      return [token.range.start, token.range.end, changed];
    });
}

const EACH = {
  Renamed: [renamed],
  "Comments and layout changed": [relaid],
  "Methods reordered": [reordered],
  "Loops rewritten": [loopsRewritten],
  "Dead code added": [padded],
  "Strings reworded": [reworded],
};

/** The steps of each disguise, by its name. */
export const DISGUISES: Record<string, Disguise[]> = {
  ...EACH,
  "All but dead code": [reordered, loopsRewritten, reworded, renamed, relaid],
  "All six": [reordered, loopsRewritten, padded, reworded, renamed, relaid],
};

/** A copy of a file, after these steps. */
export async function disguised(
  file: SourceText,
  language: Language,
  steps: readonly Disguise[],
): Promise<SourceText> {
  let { text } = file;
  for (const step of steps) {
    const before = { ...file, text };
    const [facts] = (await language.readSource([before])) as [SourceFile];
    const tokens = (await language.tokens?.(before)) ?? [];
    const textOf = ({ range }: SourceToken): string => before.text.slice(range.start, range.end);
    for (const [start, end, put] of step({ ...facts, tokens, textOf }).sort(
      (a, b) => b[0] - a[0],
    )) {
      text = text.slice(0, start) + put + text.slice(end);
    }
  }
  // A step with nothing to change must not leave an identical file, which is always found.
  return { ...file, text: `${text}\n` };
}
