import { best, count, nth } from "../facts";
import { type Alignment, align, type Slot, suits } from "./align";
import type { Layout } from "./layouts";
import { isSymbol, type Token, tokenize, visibleLines } from "./tokens";

/** How one balloon is shown. */
export interface Cell {
  kind: "whole" | "money" | "peruna" | "other";
  /** Empty for a blank. */
  text: string;
  /** The amount, where the symbol spells it out. */
  amount?: number;
}

/** A screen, split into its board and everything else. */
export interface Split {
  /** Balloon 1 comes first. Absent when the screen shows no board that can be read. */
  board?: Cell[];
  rest: string[];
}

interface Reading extends Alignment {
  top: number;
  bottom: number;
}

/** A board with more surprises than this is some other text. */
const MOST_SURPRISES = 3;

/** Enough that a board read one line too low loses, however well it happens to match. */
const SURPRISE_COST = 10;

/** One token for each balloon of a line: where the number stays, the symbol stands in for it. */
function balloonsIn(lines: Token[][], at: number, { style, captioned }: Layout): Token[] {
  const whole = nth(lines, at);
  const line = captioned && whole[0]?.kind === "label" ? whole.slice(1) : whole;
  const isMark = (token?: Token): boolean => token !== undefined && token.kind !== "label";
  if (style === "numbers") return line;
  if (style === "symbols") return line.filter(isMark);
  if (style === "beneath") {
    const marks = (lines[at + 1] ?? []).filter(isMark);
    const above = (mark: Token): Token | undefined =>
      best(line, ({ start, end }) => -Math.abs(start + end - mark.start - mark.end));
    return line.map((label) => marks.find((mark) => above(mark) === label) ?? label);
  }
  const side = style === "after" ? 1 : -1;
  return line.filter((token, index) => isMark(token) || !isMark(line[index + side]));
}

function surprises(slots: readonly Slot[], { tokens }: Alignment): number {
  return count(slots, (slot, at) => suits(slot, tokens[at]) < 0);
}

/** The places that nothing on a line suits. This rules out most lines without aligning them. */
function fewestSurprises(slots: readonly Slot[], tokens: readonly Token[]): number {
  return count(
    slots,
    (slot) => suits(slot, undefined) < 0 && tokens.every((token) => suits(slot, token) < 0),
  );
}

/** The board whose first row is on the line `top`, if there is one. */
function boardAt(
  top: number,
  lines: Token[][],
  layout: Layout,
  slots: Slot[][],
): Reading | undefined {
  const reading: Reading = { tokens: [], score: 0, top, bottom: top + nth(layout.rows, -1).down };
  let surprised = 0;
  for (const [row, { down }] of layout.rows.entries()) {
    const [places, tokens] = [nth(slots, row), nth(lines, top + down)];
    if (surprised + fewestSurprises(places, tokens) > MOST_SURPRISES) return undefined;
    const found = align(places, tokens);
    surprised += surprises(places, found);
    if (surprised > MOST_SURPRISES) return undefined;
    reading.tokens.push(...found.tokens);
    reading.score += found.score;
  }
  return { ...reading, score: reading.score - SURPRISE_COST * surprised };
}

/** Every board on the screen, from the top. */
function findBoards(whole: Token[][], layout: Layout, slots: Slot[][]): Reading[] {
  const { trim } = layout;
  const lines =
    trim.size > 0 ? whole.map((line) => line.filter(({ text }) => !trim.has(text))) : whole;
  const choices = lines.map((_, at) => balloonsIn(lines, at, layout));
  const readings: Reading[] = [];
  for (let top = 0; top + nth(layout.rows, -1).down < lines.length; top++) {
    const reading = boardAt(top, choices, layout, slots);
    if (!reading) continue;
    // With one balloon a line, a sentence that holds a symbol passes for a row in all but length.
    const odd = count(layout.rows, ({ down, tokens }) => nth(whole, top + down).length !== tokens);
    readings.push({ ...reading, score: reading.score - odd });
  }
  const boards: Reading[] = [];
  for (const reading of readings.sort((a, b) => b.score - a.score)) {
    if (boards.every(({ top, bottom }) => reading.top > bottom || reading.bottom < top))
      boards.push(reading);
  }
  if (boards.length > 0) return boards.sort((a, b) => a.top - b.top);
  // Some boards break their lines elsewhere once balloons are popped.
  const [places, tokens] = [slots.flat(), choices.flat()];
  if (tokens.length < places.length) return [];
  const flowing = { ...align(places, tokens), top: 0, bottom: 0 };
  return surprises(places, flowing) === 0 && flowing.score > places.length ? [flowing] : [];
}

/** A list of the numbers popped, or of those left, looks like a board with gaps and no symbols. */
function withoutLists(boards: Reading[]): Reading[] {
  const hasSymbol = ({ tokens }: Reading): boolean => tokens.some((it) => it && isSymbol(it));
  const isWhole = ({ tokens }: Reading): boolean => tokens.every((it) => it?.kind === "label");
  if (boards.length < 2 || !boards.some(hasSymbol)) return boards;
  return boards.filter((board) => hasSymbol(board) || isWhole(board));
}

function cellOf(token: Token | undefined, { label }: Slot, { cover }: Layout): Cell {
  if (!token) return { kind: "other", text: "" };
  const { kind, text, value } = token;
  if (text === cover) return { kind: "whole", text };
  if (kind === "label") return { kind: value === label ? "whole" : "other", text };
  return { kind, text, amount: value };
}

function without(visible: readonly string[], boards: readonly Reading[]): string[] {
  const spans: { start: number; end: number }[] = [];
  for (const { tokens } of boards) {
    for (const token of tokens) {
      if (token)
        spans[token.line] = { start: spans[token.line]?.start ?? token.start, end: token.end };
    }
  }
  return visible.map((text, line) => {
    const span = spans[line];
    return span ? text.slice(0, span.start) + text.slice(span.end) : text;
  });
}

/**
 * Reads the last board on a screen. Knowing the board before, and the balloon just popped, lets it
 * tell a mark that it has never seen from the text around the board.
 */
export function readBoard(
  screen: string,
  layout: Layout | undefined,
  previous?: readonly Cell[],
  popped?: number,
): Split {
  const visible = visibleLines(screen);
  if (!layout) return { rest: visible };
  const lines = tokenize(visible, layout.unspaced);
  const slots = layout.rows.map(({ balloons }) =>
    balloons.map((balloon) => ({
      label: balloon - 1 + layout.firstLabel,
      was: previous?.[balloon - 1]?.text ?? layout.cover,
      free: balloon === popped,
    })),
  );
  const boards = withoutLists(findBoards(lines, layout, slots));
  const last = boards.at(-1);
  if (!last) return { rest: visible };
  const board: Cell[] = [];
  let at = 0;
  for (const row of slots) {
    for (const slot of row)
      board[slot.label - layout.firstLabel] = cellOf(last.tokens[at++], slot, layout);
  }
  return { board, rest: without(visible, boards) };
}

/** Reads a game's screens in turn. Screen `n` follows the pop of `balloons[n - 1]`. */
export function readBoards(
  screens: readonly string[],
  balloons: readonly number[],
  layout: Layout | undefined,
): Split[] {
  let previous: Cell[] | undefined;
  return screens.map((screen, turn) => {
    const split = readBoard(screen, layout, previous, balloons[turn - 1]);
    previous = split.board ?? previous;
    return split;
  });
}
