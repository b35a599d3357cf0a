import { nth } from "@funfair/checks";
import { align } from "./align";
import type { Layout } from "./layouts";
import { isSymbol, isWord, linesIn, placed, type Token, tokenize } from "./tokens";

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
  /** The screen without its board. */
  rest: string;
  /** The board's tokens, with those that only decorate it. */
  tokens?: Token[];
}

/** Text in which more balloons than this have vanished, or become something strange, is no board. */
const MOST_SURPRISES = 3;

const LINE_END = placed({ kind: "line-end", text: "\n", start: 0 }, -1);
const BLANK = placed({ kind: "other", text: "", start: 0 }, -1);

function joined(lines: Token[][]): Token[] {
  const tokens = [LINE_END];
  for (const line of lines) tokens.push(...line, LINE_END);
  return tokens;
}

/** Moves the prizes that stand under or over a line of numbers into that line. */
function unstacked(lines: Token[][], prizeLine: number): Token[][] {
  const isPrizes = (at: number): boolean =>
    lines[at]?.every((token) => token.kind !== "label" && !isWord(token)) === true &&
    lines[at - prizeLine]?.some(({ kind }) => kind === "label") === true;
  return lines.map((line, at) => {
    if (!isPrizes(at + prizeLine)) return isPrizes(at) ? [] : line;
    return [...line, ...nth(lines, at + prizeLine)].sort((a, b) => a.start - b.start);
  });
}

/** The board as it now stands, ready to be compared with the next; nothing if there is none. */
function follow(before: Token[], tokens: Token[], popped?: number): Token[] | undefined {
  const places = align(before, tokens, popped);
  const now: Token[] = [];
  let [next, surprises] = [tokens.length, 0];
  before.forEach(({ balloon, text }, at) => {
    const place = places[at];
    const token = tokens[place ?? tokens.length] ?? BLANK;
    if (place !== undefined) {
      // What is new on the board, such as stars round a symbol, is expected from now on.
      while (next < place) now.push(nth(tokens, next++));
      next = place + 1;
    }
    if (balloon || token !== BLANK) now.push(balloon ? placed(token, token.line, balloon) : token);
    if (balloon && balloon !== popped && token.text !== text && !isSymbol(token)) surprises++;
  });
  return surprises > MOST_SURPRISES ? undefined : now;
}

/** The screen without its balloons, however often they are printed. */
function without(lines: string[], balloons: Token[]): string {
  const spans = new Map<string | undefined, [number, number]>();
  for (const { line, start, text } of balloons) {
    const [first = start, last = 0] = spans.get(lines[line]) ?? [];
    spans.set(lines[line], [first, Math.max(last, start + text.length)]);
  }
  const cut = (line: string, [first, last] = spans.get(line) ?? [0, 0]): string =>
    line.slice(0, first) + line.slice(last);
  return lines.map((line) => cut(line)).join("\n");
}

/**
 * Reads a game's screens in turn; screen `n` follows the pop of `popped[n - 1]`. Each board is found
 * as the one before with one change, which tells a mark never seen from the text around the board.
 */
export function readBoards(screens: string[], popped: readonly number[], layout?: Layout): Split[] {
  if (!layout) return screens.map((rest) => ({ rest }));
  let before: Token[] = joined(layout.rows);
  const whole = new Map(before.map(({ balloon, text }) => [balloon, text]));
  return screens.map((screen, turn) => {
    const lines = linesIn(screen, layout.unspaced);
    const tokens = tokenize(lines);
    const straight = layout.prizeLine ? unstacked(tokens, layout.prizeLine) : tokens;
    const now = follow(before, joined(straight), popped[turn - 1]);
    if (!now) return { rest: screen };
    before = now;
    const balloons = now.filter(({ balloon }) => balloon);
    const board: Cell[] = [];
    for (const { balloon = 0, kind, text, value } of balloons) {
      if (kind === "money" || kind === "peruna") board[balloon - 1] = { kind, text, amount: value };
      else board[balloon - 1] = { kind: text === whole.get(balloon) ? "whole" : "other", text };
    }
    return { board, tokens: now, rest: without(lines, balloons) };
  });
}
