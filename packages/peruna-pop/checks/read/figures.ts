import { remembered } from "./remember";

/**
 * The numbers on a screen, filed by the words around them. The words mean nothing here: they only
 * let the same number be found again on the next screen.
 */
export interface Figures {
  /** Each number is filed under several keys, the most exact first. */
  byKey: Map<string, number[]>;
  all: number[];
}

const SPELLED = "zero one two three four five six seven eight nine ten".split(" ");
const NOTHING = /^(no|none|nothing|empty)$/;
const PIECE =
  /((?:(?<=^|[\s$])-\$?)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?)|\p{L}+|\p{Extended_Pictographic}/gu;
const TALLY_MARK = /(?<!\p{L})[PXO]+(?!\p{L})|[*#♥❤●■█★✗✘]|\p{Extended_Pictographic}/gu;

/** Short enough that a plural is the same word. */
function stem(word: string): string {
  return word
    .replace(/^lives$/, "life")
    .replace(/s$/, "")
    .slice(0, 5);
}

function numberIn([piece, digits]: RegExpExecArray): number | undefined {
  if (digits) return Number(digits.replace(/[$,]/g, ""));
  if (NOTHING.test(piece)) return 0;
  if (piece === "nan" || piece === "undefined") return Number.NaN;
  return SPELLED.includes(piece) ? SPELLED.indexOf(piece) : undefined;
}

/** Files a line's numbers, and returns its words. One with none borrows those of the line above. */
function readLine(
  line: string,
  above: readonly string[],
  file: (keys: string[], value: number) => void,
): string[] {
  const pieces = [...line.toLowerCase().matchAll(PIECE)];
  const values = pieces.map(numberIn);
  const words: string[] = [];
  let place = 0;
  pieces.forEach((piece, at) => {
    const value = values[at];
    if (value === undefined) {
      words.push(stem(piece[0]));
      place = 0;
      return;
    }
    const lead = line.slice(0, piece.index);
    const next = pieces.find((_, later) => later > at && values[later] === undefined);
    const after = next ? stem(next[0]) : "";
    const before = words.length > 0 || after ? words : above;
    const sign = `${/\$[\s:=]*$/.test(lead) ? "$" : ""}#${place++}`;
    // After a colon, the words that follow belong to the next number.
    const own = /[:=][\s$]*$/.test(lead) ? "" : after;
    const keys = [`${before.slice(-3).join(" ")} ${sign} ${own}`, `${before.at(-1)} ${sign}`];
    file(own ? [...keys, `${sign} ${own}`] : keys, value);
  });
  return words;
}

/** Counts rows of marks, as in `Lives: ♥♥♥`, under the word that comes before them. */
function readTallies(line: string, byKey: Figures["byKey"]): void {
  for (const [, word = "", marks = ""] of line.matchAll(
    /(\p{L}{3,})\s*:(\P{L}*(?:[PXO]+\b\P{L}*)*)/gu,
  )) {
    const key = `tally ${stem(word.toLowerCase())}`;
    byKey.set(`${key}:`, []);
    for (const mark of (marks.match(TALLY_MARK) ?? []).flatMap((run) => [...run])) {
      byKey.set(`${key}:${mark}`, [(byKey.get(`${key}:${mark}`)?.[0] ?? 0) + 1]);
    }
  }
}

/** Reads the part of a screen that is not the board. */
export function readFigures(lines: readonly string[]): Figures {
  return figuresIn(lines.filter((line) => /[^\s[\]()|]/.test(line)).join("\n"));
}

const figuresIn = remembered((text): Figures => {
  const byKey: Figures["byKey"] = new Map();
  const all: number[] = [];
  let above: string[] = [];
  for (const line of text.split("\n")) {
    const words = readLine(line, above, (keys, value) => {
      all.push(value);
      for (const key of keys) byKey.set(key, [...(byKey.get(key) ?? []), value]);
    });
    above = words.map((word) => `^ ${word}`);
    if (line.includes(":")) readTallies(line, byKey);
  }
  return { byKey, all };
});

/** The numbers filed under a key, in the order they were printed. */
export function lookUp({ byKey }: Figures, key: string | undefined): number[] {
  if (key === undefined) return [];
  const isEmptyTally = key.startsWith("tally ") && byKey.has(key.replace(/:.*/u, ":"));
  return byKey.get(key) ?? (isEmptyTally ? [0] : []);
}
