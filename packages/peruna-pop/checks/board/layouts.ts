import { best, count, nth } from "@funfair/checks";
import { BALLOONS } from "../facts";
import { isSymbol, isWord, linesIn, placed, type Token, tokenize } from "./tokens";

/** How one program draws its board. */
export interface Layout {
  /** What stands for a whole balloon: its number, its prize, or a cover such as `?`. */
  shows: "numbers" | "prizes" | "covers";
  /** The lines of the opening screen, from the first balloon to the last. */
  rows: Token[][];
  /** The number printed for the first balloon, if any is. */
  firstLabel?: number;
  unspaced?: boolean;
  /** Set when a prize appears on the line under (1) or over (-1) its number. */
  prizeLine?: 1 | -1;
}

/** The lines that hold these tokens, with each token tied to the balloon that it stands for. */
function rowsOf(lines: Token[][], found: Token[], balloons: readonly number[]): Token[][] {
  return lines
    .slice(nth(found, 0).line, nth(found, -1).line + 1)
    .map((line) => line.map((token) => placed(token, token.line, balloons[found.indexOf(token)])));
}

function height(tokens: readonly Token[]): number {
  return nth(tokens, -1).line - nth(tokens, 0).line;
}

/** Whether the first or last number comes from a sentence nearby, such as "Pick 1 to 20". */
function borrowsAnEnd(lines: Token[][], found: readonly Token[]): boolean {
  const isBorrowed = (end: Token, inward: 1 | -1): boolean => {
    const words = ({ line, start }: Token): number =>
      count(nth(lines, line), (token) => isWord(token) && (token.start - start) * inward > 0);
    const isAlone = count(found, ({ line }) => line === end.line) === 1;
    return isAlone && words(end) > words(nth(found, 9)) + 1;
  };
  return isBorrowed(nth(found, 0), 1) || isBorrowed(nth(found, -1), -1);
}

/** The tightest stretch that holds each wanted number: counting upwards, or else in any order. */
function findLabels(lines: Token[][], wanted: readonly number[]): Token[] | undefined {
  const labels = lines.flat().filter(({ kind }) => kind === "label");
  const stretches = labels.flatMap((last, end) => {
    const rising: Token[] = [];
    let at = last.value === wanted.at(-1) ? end : -1;
    for (; at >= 0 && rising.length < wanted.length; at--) {
      if (nth(labels, at).value === wanted.at(-1 - rising.length)) rising.unshift(nth(labels, at));
    }
    if (rising.length === wanted.length) return [{ found: rising, width: end - at }];
    const found = labels.slice(Math.max(0, end + 1 - wanted.length), end + 1);
    const whole = wanted.every((number) => found.some(({ value }) => value === number));
    return whole ? [{ found, width: wanted.length + 0.5 }] : [];
  });
  const whole = stretches.filter(({ found }) => !borrowsAnEnd(lines, found));
  return best(whole.reverse(), ({ found, width }) => -width - height(found) / 20)?.found;
}

function numbered(lines: Token[][], size: number): Layout[] {
  for (const firstLabel of [1, 0]) {
    const wanted = Array.from({ length: size }, (_, at) => at + firstLabel);
    const found = findLabels(lines, wanted);
    if (!found) continue;
    const balloons = found.map(({ value = 0 }) => value + 1 - firstLabel);
    const layout: Layout = { shows: "numbers", rows: rowsOf(lines, found, balloons), firstLabel };
    // These numbers may be only a list of the choices, with the board elsewhere.
    const elsewhere = lines.map((line) => (line.some((it) => found.includes(it)) ? [] : line));
    const stacked = ([1, -1] as const).map((prizeLine) => ({ ...layout, prizeLine }));
    return [layout, ...stacked, ...numbered(elsewhere, size)];
  }
  return [];
}

/** A line's longest run of symbols, if it looks more like part of a board than like a sentence. */
function symbolsIn(line: Token[], isNoise: (token: Token) => boolean): Token[] {
  const runs: Token[][] = [[]];
  for (const token of line) {
    if (isNoise(token)) runs.push([]);
    else if (isSymbol(token)) nth(runs, -1).push(token);
  }
  const run = best(runs, ({ length }) => length) ?? [];
  const isTotal = line.some(({ value }) => value === 0);
  if (run.length >= 4 || (runs.length === 1 && !isTotal)) return run;
  // The last few balloons may share their line with the totals.
  const leading = nth(runs, 0);
  const isBracketed = leading.every(({ start, text }) => start > 0 && text.length === 1);
  return isTotal && isBracketed && line[leading.length]?.kind !== "label" ? leading : [];
}

/** The tightest block of lines that holds exactly so many prize symbols. */
function findSymbols(lines: Token[][], size: number): Token[] | undefined {
  const isRare = (token: Token): boolean => count(lines.flat(), (it) => it.text === token.text) < 4;
  const noises = [
    (token: Token) => isWord(token) || (token.value === 0 && token.kind === "money"),
    (token: Token) => isWord(token) && isRare(token),
  ];
  for (const isNoise of noises) {
    const rows = lines.map((line) => symbolsIn(line, isNoise)).filter(({ length }) => length > 0);
    const blocks = rows.flatMap((_, first) => {
      const block: Token[] = [];
      for (const row of rows.slice(first)) if (block.length < size) block.push(...row);
      return block.length === size ? [block] : [];
    });
    if (blocks.length > 0) return best(blocks.reverse(), (found) => -height(found));
  }
  return undefined;
}

/** Marks are counted in reading order, unless numbers printed with them say otherwise. */
function marked(lines: Token[][], marks: Token[], shows: Layout["shows"]): Layout {
  const [top, bottom] = [nth(marks, 0).line - 2, nth(marks, -1).line + 2];
  const near = lines.map((line, at) => (at >= top && at <= bottom ? line : []));
  const labels = findLabels(near, BALLOONS)?.map(({ value = 0 }) => value);
  return { shows, rows: rowsOf(lines, marks, labels ?? BALLOONS), firstLabel: labels && 1 };
}

/**
 * Every way in which a screen could be a board of so many balloons. Which is right shows only in
 * what happens to it when balloons are popped.
 */
export function possibleLayouts(screen: string, size: number): Layout[] {
  const seeThrough = [false, true].flatMap((unspaced) => {
    const lines = tokenize(linesIn(screen, unspaced));
    const symbols = findSymbols(lines, size);
    return symbols ? [{ ...marked(lines, symbols, "prizes"), unspaced }] : [];
  });
  const lines = tokenize(linesIn(screen));
  const others = lines.flat().filter(({ kind }) => kind === "other");
  const covered = [...new Set(others.map(({ text }) => text))].flatMap((cover) => {
    const covers = others.filter(({ text }) => text === cover);
    const inRows = covers.filter(({ line }) => count(covers, (each) => each.line === line) > 1);
    const marks = covers.length === size ? covers : inRows;
    return marks.length === size ? [marked(lines, marks, "covers")] : [];
  });
  return [...seeThrough.slice(0, 1), ...numbered(lines, size), ...covered];
}
