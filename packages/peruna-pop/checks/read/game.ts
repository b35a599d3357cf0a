import { type Counts, nth, readCounts, type Screen } from "@funfair/checks";
import type { Layout } from "../board/layouts";
import { type Cell, readBoards, type Split } from "../board/read";
import { isSymbol } from "../board/tokens";
import { FIXED_AMOUNT, LAST_PERUNA, type Prize, type Version } from "../facts";
import type { Totals } from "./totals";

/** How to read one program's screens, and the faults to allow for. */
export interface Format {
  version: Version;
  layout?: Layout;
  totals: Totals;
  /** How far the balloon that pops is from the number typed. */
  shift: number;
  /** Whether the two totals agree on what was popped, and so are a better witness than the board. */
  trustTotals?: boolean;
  /** Whether it uses the usual symbols, so that any other mark is the frog. */
  usualSymbols?: boolean;
  /** Whether a see-through board gives a kind of prize the other kind's symbol. */
  wrongSymbols?: boolean;
  /** Whether money balloons mostly raise the total, so that no rise means an amount of 0. */
  pays?: boolean;
  /** What the frog looks like, if that is like something else. */
  disguise?: Cell["kind"];
}

/** The totals at one moment. */
export interface Score {
  money: number;
  perunas: number;
}

/** What one screen says. A total is absent where it is not in its usual place. */
export interface View extends Screen, Split, Partial<Score> {
  counts: Counts;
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
  /** The run, as far as the game went. */
  transcript: Screen["transcript"];
}

/** Whether two scores are the same. */
export function isSame(one: Score, other: Score): boolean {
  return one.money === other.money && one.perunas === other.perunas;
}

/** Reads every screen of a run. */
export function readViews(screens: Screen[], balloons: readonly number[], format: Format): View[] {
  const { money = "", perunas: { name = "", start = 0, step = 1 } = {} } = format.totals;
  const texts = screens.map(({ text }) => text);
  return readBoards(texts, balloons, format.layout).map(({ board, rest }, turn) => {
    const counts = readCounts(rest);
    const shown = counts.byName.get(name);
    const perunas = shown === undefined ? undefined : (shown - start) * step + 0;
    return { ...nth(screens, turn), board, rest, counts, money: counts.byName.get(money), perunas };
  });
}

function effectOf({ money, perunas }: View, before: Score, version: Version): Prize | undefined {
  if (money === undefined || perunas === undefined) return undefined;
  if (money === before.money && perunas === before.perunas + 1) return "peruna";
  if (perunas !== before.perunas) return undefined;
  if (money > before.money) return "money";
  return version === 3 && money === 0 ? "frog" : undefined;
}

type Evidence = Pick<Pop, "cell" | "effect" | "view" | "before">;

function prizeOf({ cell, effect, view, before }: Evidence, format: Format): Prize | undefined {
  if (cell?.kind === "other" && format.version === 3 && format.usualSymbols) return "frog";
  const shown = cell && isSymbol(cell) ? (cell.kind as Prize) : undefined;
  // With no money to lose, the frog leaves the totals as they were; so would many a fault.
  const unseen = effect === "frog" && before.money === 0 && cell?.kind !== format.disguise;
  if (shown && (unseen || !format.trustTotals)) return shown;
  if (effect ?? shown) return effect ?? shown;
  if ((view.money ?? 0) > before.money) return "money";
  if ((view.perunas ?? 0) > before.perunas) return "peruna";
  // A closing screen need show neither board nor totals.
  const mayEnd = format.version > 1 && before.perunas === LAST_PERUNA - 1;
  return mayEnd && view.asks !== "yes" ? "peruna" : undefined;
}

function amountOf({ cell, view, before }: Evidence, format: Format): number | undefined {
  const said = cell?.amount ?? view.counts.byName.get(format.totals.amount ?? "");
  if (said !== undefined || view.money === undefined) return said;
  const gain = view.money - before.money;
  return gain > 0 || (gain === 0 && format.version === 3 && format.pays) ? gain : undefined;
}

function dueAfter(before: Score, prize: Prize | undefined, amount: number): Score {
  if (prize === "money") return { ...before, money: before.money + amount };
  if (prize === "peruna") return { ...before, perunas: before.perunas + 1 };
  return prize === "frog" ? { ...before, money: 0 } : before;
}

/** Reads a run in which different balloons were popped, as far as the end of its first game. */
export function readGame(screens: Screen[], numbers: readonly number[], format: Format): Game {
  const balloons = numbers.map((number) => number + format.shift);
  const views = readViews(screens, balloons, format);
  const opening = nth(views, 0);
  const pops: Pop[] = [];
  let before: Score = { money: opening.money ?? 0, perunas: opening.perunas ?? 0 };
  let board = opening.board;
  for (const [turn, view] of views.slice(1).entries()) {
    const balloon = nth(balloons, turn);
    const seen = board?.[balloon - 1];
    // A new game may follow at once, with a board and totals of its own.
    const isWhole = view.board?.every(({ kind }) => kind === "whole") === true;
    const anew = isWhole && before.perunas >= LAST_PERUNA - 1 && view.perunas === 0;
    const cell = seen && isSymbol(seen) ? seen : anew ? undefined : view.board?.[balloon - 1];
    const effect = anew ? "peruna" : effectOf(view, before, format.version);
    const evidence = { cell, effect, view, before };
    const prize = prizeOf(evidence, format);
    const amount = prize === "money" ? amountOf(evidence, format) : undefined;
    const due = dueAfter(before, prize, amount ?? FIXED_AMOUNT);
    const shown = { money: view.money ?? due.money, perunas: view.perunas ?? due.perunas };
    const mayEnd = format.version > 1 && prize === "peruna" && due.perunas === LAST_PERUNA;
    const last = anew || view.asks === "no" || (view.asks === "perhaps" && mayEnd);
    pops.push({ ...evidence, balloon, prize, amount, after: anew ? due : shown, due, last });
    if (last) break;
    [before, board] = [shown, view.board ?? board];
  }
  return { opening, pops, transcript: (pops.at(-1)?.view ?? opening).transcript };
}
