import type { Transcript } from "@funfair/engine";
import { FIXED_AMOUNT, LAST_PERUNA, nth, type Prize, type Version } from "../facts";
import { type Screen, type Sitting, upTo } from "../play/player";
import { type Cell, readBoards } from "./board";
import { type Figures, lookUp, readFigures } from "./figures";
import type { Layout } from "./layouts";
import { isSymbol } from "./tokens";
import type { Totals } from "./totals";

/** What has been learnt about how to read one program, and about the faults to allow for. */
export interface Habits {
  version: Version;
  layout: Layout | undefined;
  totals: Totals;
  /** How far the balloon that pops is from the number typed. */
  shift: number;
  /** Whether the two totals agree on what was popped, which makes them a better witness than the board. */
  trustTotals: boolean;
  /** Whether it uses the usual symbols, so that any other mark is the frog. */
  usualSymbols: boolean;
  /** Whether a see-through board gives a kind of prize the other kind's symbol. */
  wrongSymbols: boolean;
  /** Whether money balloons mostly raise the total, so that the rise can be taken for the amount. */
  pays: boolean;
  /** What the frog looks like, if that is like something else. */
  disguise?: Cell["kind"];
}

/** What one screen says. */
export interface View extends Screen {
  board: Cell[] | undefined;
  figures: Figures;
  /** Every number shown where the total goes: there are two when the board is shown twice. */
  money: number[];
  perunas: number[];
  /** The run up to here. */
  transcript(): Transcript;
}

/** The totals at one moment. */
export interface Score {
  money: number;
  perunas: number;
}

/** One number typed, and what came of it. */
export interface Pop {
  balloon: number;
  view: View;
  /** How the board shows this balloon's prize. */
  cell: Cell | undefined;
  /** What the totals say was popped, where they agree. */
  effect: Prize | undefined;
  /** What was popped, on the best evidence. */
  prize: Prize | undefined;
  /** What the money was worth. */
  amount: number | undefined;
  before: Score;
  /** As shown; where a total is not shown, as it ought to be. */
  after: Score;
  /** As it ought to be, given the totals before. */
  due: Score;
  /** Whether the game went no further. */
  last: boolean;
}

/** One game, in facts. */
export interface Game {
  opening: View;
  pops: Pop[];
  transcript: Transcript;
}

/** Reads every screen of a run. */
export function readViews(sitting: Sitting, balloons: readonly number[], habits: Habits): View[] {
  const { money, perunas } = habits.totals;
  const texts = sitting.screens.map(({ text }) => text);
  return readBoards(texts, balloons, habits.layout).map(({ board, rest }, turn) => {
    const figures = readFigures(rest);
    const counts = lookUp(figures, perunas?.key);
    return {
      ...nth(sitting.screens, turn),
      board,
      figures,
      money: lookUp(figures, money),
      perunas: perunas ? counts.map((shown) => (shown - perunas.start) * perunas.step + 0) : [],
      transcript: () => upTo(sitting, turn),
    };
  });
}

function effectOf({ money, perunas }: View, before: Score, version: Version): Prize | undefined {
  if (money.length === 0 || perunas.length === 0) return undefined;
  const gain = nth(money, -1) - before.money;
  const found = nth(perunas, -1) - before.perunas;
  if (gain > 0 && found === 0) return "money";
  if (gain === 0 && found === 1) return "peruna";
  return version === 3 && gain === -before.money && found === 0 ? "frog" : undefined;
}

function prizeOf(
  pop: Pick<Pop, "cell" | "effect" | "view" | "before">,
  habits: Habits,
): Prize | undefined {
  const { cell, effect, view, before } = pop;
  if (cell?.kind === "other" && habits.version === 3 && habits.usualSymbols) return "frog";
  const shown = cell && isSymbol(cell) ? (cell.kind as Prize) : undefined;
  // With no money to lose, the frog leaves the totals as they were; so would many a fault.
  const unseen = effect === "frog" && before.money === 0 && cell?.kind !== habits.disguise;
  if (shown && (unseen || !habits.trustTotals)) return shown;
  if (effect ?? shown) return effect ?? shown;
  if (view.money.some((money) => money > before.money)) return "money";
  return view.perunas.some((perunas) => perunas > before.perunas) ? "peruna" : undefined;
}

function amountOf(
  view: View,
  cell: Cell | undefined,
  before: Score,
  habits: Habits,
): number | undefined {
  const total = view.money.at(-1);
  const gain = total === undefined ? undefined : total - before.money;
  const said =
    cell?.amount === undefined ? lookUp(view.figures, habits.totals.amount) : [cell.amount];
  if (said.length > 0) return gain !== undefined && said.includes(gain) ? gain : said.at(-1);
  if (gain === undefined || !(gain >= 0)) return undefined;
  return gain > 0 || (habits.version === 3 && habits.pays) ? gain : undefined;
}

function dueAfter(before: Score, prize: Prize | undefined, amount: number): Score {
  if (prize === "money") return { ...before, money: before.money + amount };
  if (prize === "peruna") return { ...before, perunas: before.perunas + 1 };
  return prize === "frog" ? { ...before, money: 0 } : before;
}

/** Reads a run in which different balloons were popped, as far as the end of its first game. */
export function readGame(sitting: Sitting, balloons: readonly number[], habits: Habits): Game {
  const views = readViews(sitting, balloons, habits);
  const opening = nth(views, 0);
  const pops: Pop[] = [];
  let before: Score = { money: opening.money.at(-1) ?? 0, perunas: opening.perunas.at(-1) ?? 0 };
  let board = opening.board;
  for (const [turn, view] of views.slice(1, balloons.length + 1).entries()) {
    const balloon = nth(balloons, turn);
    const seen = board?.[balloon - 1];
    // A new game may follow at once, with a board and totals of its own.
    const anew =
      before.perunas >= LAST_PERUNA - 1 &&
      view.perunas.at(-1) === 0 &&
      view.board?.every(({ kind }) => kind === "whole") === true;
    const cell = seen && isSymbol(seen) ? seen : anew ? undefined : view.board?.[balloon - 1];
    const effect = anew ? "peruna" : effectOf(view, before, habits.version);
    const ended = anew || view.asks === "no";
    const mayEnd = habits.version > 1 && before.perunas === LAST_PERUNA - 1;
    const found = prizeOf({ cell, effect, view, before }, habits);
    // A closing screen need show neither board nor totals.
    const prize = found ?? (mayEnd && view.asks !== "yes" ? "peruna" : undefined);
    const amount = prize === "money" ? amountOf(view, cell, before, habits) : undefined;
    const due = dueAfter(before, prize, amount ?? FIXED_AMOUNT);
    const settle = (shown: number[], right: number): number =>
      shown.includes(right) ? right : (shown.at(-1) ?? right);
    const after = {
      money: settle(view.money, due.money),
      perunas: settle(view.perunas, due.perunas),
    };
    const last = ended || (view.asks === "perhaps" && due.perunas >= LAST_PERUNA && mayEnd);
    pops.push({ balloon, view, cell, effect, prize, amount, before, after, due, last });
    if (last) break;
    before = after;
    board = view.board ?? board;
  }
  return { opening, pops, transcript: sitting.transcript };
}
