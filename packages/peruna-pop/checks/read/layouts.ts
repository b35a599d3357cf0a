import { BALLOONS, best, count, nth } from "../facts";
import { isSymbol, isWord, type Token, tokenize, visibleLines } from "./tokens";

/** How one program draws its board. */
export interface Layout {
  /**
   * - `symbols`: each balloon has a mark of its own, and any numbers are only captions.
   * - `numbers`: a symbol takes the place of the balloon's number.
   * - `after`, `before`, `beneath`: the number stays, and the symbol appears there.
   */
  style: "symbols" | "numbers" | "after" | "before" | "beneath";
  /** Each line with balloons: how far it is below the first, and how many tokens it has in all. */
  rows: { down: number; balloons: number[]; tokens: number }[];
  /** The tokens that only decorate those lines. */
  trim: ReadonlySet<string>;
  /** The number printed on the first balloon. */
  firstLabel: number;
  /** What each balloon looks like at the start, where that is neither its number nor its prize. */
  cover?: string;
  unspaced?: boolean;
  /** Set when each row starts with a number of its own, as in `Row 2:`. */
  captioned?: boolean;
}

type Placed = Pick<Token, "line"> & { balloon: number };

function layoutOf(lines: Token[][], placed: Placed[], given: Partial<Layout>): Layout {
  const used = [...new Set(placed.map(({ line }) => line))];
  const rows = used.map((line) => ({
    down: line - nth(used, 0),
    tokens: nth(lines, line).length,
    balloons: placed.filter((each) => each.line === line).map(({ balloon }) => balloon),
  }));
  const others = used.flatMap((line) => nth(lines, line).filter(({ kind }) => kind === "other"));
  const trim = new Set(others.map(({ text }) => text).filter((text) => text !== given.cover));
  return { style: "numbers", rows, trim, firstLabel: 1, ...given };
}

function height(tokens: readonly Token[]): number {
  return nth(tokens, -1).line - nth(tokens, 0).line;
}

/** Whether the first or last number comes from a sentence nearby, such as "Pick 1 to 20". */
function borrowsAnEnd(lines: Token[][], found: readonly Token[]): boolean {
  const isAlone = ({ line }: Token): boolean => count(found, (each) => each.line === line) === 1;
  const middle = nth(found, 9);
  const isBorrowed = (end: Token, inward: 1 | -1): boolean => {
    const words = ({ line, start }: Token): number =>
      count(nth(lines, line), (token) => isWord(token) && (token.start - start) * inward > 0);
    return isAlone(end) && words(end) > words(middle) + 1;
  };
  return isBorrowed(nth(found, 0), 1) || isBorrowed(nth(found, -1), -1);
}

/** The tightest stretch that holds each wanted number: counting upwards, or else in any order. */
function findLabels(lines: Token[][], wanted: readonly number[]): Token[] | undefined {
  const labels = lines.flat().filter(({ kind }) => kind === "label");
  const stretches = labels.flatMap((_, end) => {
    const rising: Token[] = [];
    let at = end;
    for (; at >= 0 && rising.length < wanted.length; at--) {
      const label = nth(labels, at);
      if (label.value === wanted.at(-1 - rising.length)) rising.unshift(label);
      else if (at === end) break;
    }
    if (rising.length === wanted.length) return [{ found: rising, width: end - at }];
    const found = labels.slice(Math.max(0, end + 1 - wanted.length), end + 1);
    const whole = wanted.every((number) => found.some(({ value }) => value === number));
    return whole ? [{ found, width: wanted.length + 0.5 }] : [];
  });

  const whole = stretches.filter(({ found }) => !borrowsAnEnd(lines, found));
  return best(whole.reverse(), ({ found, width }) => -width - height(found) / 20)?.found;
}

/** The layouts of a numbered board. Its `popped` balloon, if any, has no number left to find. */
function numbered(lines: Token[][], balloons: readonly number[], popped?: number): Layout[] {
  for (const firstLabel of [1, 0]) {
    const wanted = balloons.map((balloon) => balloon - 1 + firstLabel);
    const found = findLabels(
      lines,
      wanted.filter((label) => label !== popped),
    );
    if (!found) continue;
    const placed = found.flatMap(({ line, value = 0 }) =>
      (value + 1 === popped ? [value, popped] : [value]).map((label) => ({
        line,
        balloon: label + 1 - firstLabel,
      })),
    );
    const styles = ["numbers", "after", "before", "beneath"] as const;
    const captioned =
      height(found) > 0 &&
      found.every(({ line }) => {
        const first = nth(lines, line).find(({ kind }) => kind === "label");
        return first && !found.includes(first);
      });
    const layouts = styles.map((style) =>
      layoutOf(lines, placed, { style, firstLabel, captioned }),
    );
    // These numbers may be only a list of the choices, with the board elsewhere.
    const elsewhere = lines.map((line, at) => (placed.some((it) => it.line === at) ? [] : line));
    return [...layouts, ...numbered(elsewhere, balloons, popped)];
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
  const all = lines.flat();
  const isCommon = (token: Token): boolean => count(all, ({ text }) => text === token.text) >= 4;
  const noises = [
    (token: Token) => (token.value === 0 && token.kind === "money" ? true : isWord(token)),
    (token: Token) => isWord(token) && !isCommon(token),
  ];
  for (const isNoise of noises) {
    const rows = lines.map((line) => symbolsIn(line, isNoise)).filter(({ length }) => length > 0);
    const blocks = rows.flatMap((_, first) => {
      const block: Token[] = [];
      for (let at = first; at < rows.length && block.length < size; at++)
        block.push(...nth(rows, at));
      return block.length === size ? [block] : [];
    });
    const block = best(blocks.reverse(), (found) => -height(found));
    if (block) return block;
  }
  return undefined;
}

/** Marks are counted in reading order, unless numbers printed with them say otherwise. */
function marked(lines: Token[][], marks: Token[], given: Partial<Layout>): Layout {
  const [top, bottom] = [nth(marks, 0).line - 1, nth(marks, -1).line + 1];
  const near = lines.map((line, at) => (at >= top && at <= bottom ? line : []));
  const labels = findLabels(near, BALLOONS);
  const placed = marks.map(({ line }, at) => ({ line, balloon: labels?.[at]?.value ?? at + 1 }));
  return layoutOf(lines, placed, { ...given, style: "symbols" });
}

/**
 * Every way in which a screen could be a board of so many balloons. Which is right shows only in
 * what happens to it when balloons are popped.
 */
export function possibleLayouts(screen: string, size: number, popped?: number): Layout[] {
  const visible = visibleLines(screen);
  const seeThrough = [false, true].flatMap((unspaced) => {
    const lines = tokenize(visible, unspaced);
    const symbols = findSymbols(lines, size);
    return symbols ? [marked(lines, symbols, { unspaced })] : [];
  });
  const lines = tokenize(visible);
  const others = lines.flat().filter(({ kind }) => kind === "other");
  const covered = [...new Set(others.map(({ text }) => text))].flatMap((cover) => {
    const covers = others.filter(({ text }) => text === cover);
    const rows = covers.filter(({ line }) => count(covers, (each) => each.line === line) > 1);
    const marks = covers.length === size ? covers : rows;
    return marks.length === size ? [marked(lines, marks, { cover })] : [];
  });
  const labelled = numbered(lines, BALLOONS.slice(0, size), popped);
  return [...seeThrough.slice(0, 1), ...labelled, ...covered];
}
