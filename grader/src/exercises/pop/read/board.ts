import { best, count, nth } from "../facts";
import { align, type Slot, suits } from "./align";
import type { Layout } from "./layouts";
import { type Token, tokenize, visibleLines } from "./tokens";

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

interface Reading {
  tokens: (Token | undefined)[];
  score: number;
  top: number;
  bottom: number;
}

/** A board with more surprises than this is some other text. */
const MOST_SURPRISES = 3;

/** One token for each balloon of a line: where the number stays, the symbol stands in for it. */
function balloonsIn(lines: Token[][], at: number, { style }: Layout): Token[] {
  const line = lines[at] ?? [];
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

/** Every board on the screen, from the top. */
function findBoards(lines: Token[][], layout: Layout, slots: Slot[][]): Reading[] {
  const all = slots.flat();
  const surprises = ({ tokens }: Reading): number =>
    count(all, (slot, at) => suits(slot, tokens[at]) < 0);
  const choices = lines.map((_, at) => balloonsIn(lines, at, layout));
  const height = nth(layout.rows, -1).down;
  const least = count(all, ({ was }) => was !== "") - MOST_SURPRISES - 1;
  const readings: Reading[] = [];
  for (let top = 0; top + height < lines.length; top++) {
    const given = layout.rows.map(({ down }) => nth(choices, top + down));
    if (given.reduce((sum, { length }) => sum + length, 0) < least) continue;
    const rows = given.map((tokens, row) => align(nth(slots, row), tokens));
    const score = rows.reduce((sum, row) => sum + row.score, 0);
    readings.push({ tokens: rows.flatMap((row) => row.tokens), score, top, bottom: top + height });
  }
  const boards: Reading[] = [];
  for (const reading of readings.sort((a, b) => b.score - a.score)) {
    const apart = boards.every(({ top, bottom }) => reading.top > bottom || reading.bottom < top);
    if (apart && surprises(reading) <= MOST_SURPRISES) boards.push(reading);
  }
  if (boards.length > 0) return boards.sort((a, b) => a.top - b.top);
  // Some boards break their lines elsewhere once balloons are popped.
  const flowing = { ...align(all, choices.flat()), top: 0, bottom: 0 };
  return surprises(flowing) === 0 && flowing.score > all.length ? [flowing] : [];
}

function cellOf(token: Token | undefined, { label }: Slot, { cover }: Layout): Cell {
  if (!token) return { kind: "other", text: "" };
  const { kind, text, value } = token;
  if (text === cover) return { kind: "whole", text };
  if (kind === "label") return { kind: value === label ? "whole" : "other", text };
  return { kind, text, amount: value };
}

function without(visible: readonly string[], boards: readonly Reading[]): string[] {
  const tokens = boards.flatMap((board) => board.tokens.filter((token) => token !== undefined));
  return visible.map((text, line) => {
    const here = tokens.filter((token) => token.line === line);
    if (here.length === 0) return text;
    return text.slice(0, nth(here, 0).start) + text.slice(nth(here, -1).end);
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
  const lines = tokenize(visible, layout.unspaced).map((line) =>
    line.filter(({ text }) => !layout.trim.has(text)),
  );
  const slots = layout.rows.map(({ balloons }) =>
    balloons.map((balloon) => ({
      label: balloon - 1 + layout.firstLabel,
      was: previous?.[balloon - 1]?.text ?? layout.cover,
      free: balloon === popped,
    })),
  );
  const boards = findBoards(lines, layout, slots);
  const last = boards.at(-1);
  if (!last) return { rest: visible };
  const board: Cell[] = [];
  slots.flat().forEach((slot, at) => {
    board[slot.label - layout.firstLabel] = cellOf(last.tokens[at], slot, layout);
  });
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
