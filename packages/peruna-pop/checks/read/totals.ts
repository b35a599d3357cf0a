import { best, count, nth } from "../facts";
import type { Cell } from "./board";
import { type Figures, lookUp } from "./figures";

/** One screen of a game, with what the board says was popped just before it. */
export interface Moment {
  figures: Figures;
  popped: Cell["kind"] | undefined;
}

/** Which numbers on a program's screens are which. */
export interface Totals {
  money?: string;
  /** The count is `(number - start) * step`, so that lives left serve as well as Perunas found. */
  perunas?: { key: string; start: number; step: 1 | -1 };
  /** The amount in the message about a pop. */
  amount?: string;
}

type Games = readonly (readonly Moment[])[];

/** How one number behaves: its value on each screen after a pop, and the last one before that. */
interface Series {
  key: string;
  start: number | undefined;
  moves: { from: number; to: number; moment: Moment }[];
  /** Whether it is on nearly every screen. */
  steady: boolean;
  varies: boolean;
  /** Whether it is too big to be a balloon's number or a count. */
  large: boolean;
}

const MONEY_WORD = /\$|mon[ey]|total|winn|cash|bank|score|balan|earn|dolla|walle|💰/u;

/** The most ever held is the same as the money, until the frog has been met. */
const RECORD_WORD = /\b(best|high|recor|max|peak)/;

/** What a line about the Peruna count is likely to say, typos included. */
export const PERUNA_WORD = /\bp[eu]r+[aeiou]*n|\bpr[ue]+n|\bpon[yi]|\bp\b|strik|\bli[fv]e|🐴|🐎/iu;

function allSeries(games: Games): Series[] {
  const keys = new Set(games.flat().flatMap(({ figures }) => [...figures.byKey.keys()]));
  const turns = games.flat().length - games.length;
  return [...keys].map((key) => {
    const value = ({ figures }: Moment): number | undefined => lookUp(figures, key).at(-1);
    const moves = games.flatMap((game) => {
      let from = value(nth(game, 0)) ?? 0;
      return game.slice(1).flatMap((moment) => {
        const to = value(moment);
        const move = to === undefined ? [] : [{ from, to, moment }];
        from = to ?? (moment.popped === "other" && from > 20 ? 0 : from);
        return move;
      });
    });
    const start = value(nth(nth(games, 0), 0));
    const varies = new Set(moves.map(({ to }) => to)).size > 1;
    const large = moves.some(({ to }) => to > 20);
    return { key, start, moves, steady: moves.length >= 0.75 * turns, varies, large };
  });
}

function findMoney(all: readonly Series[], hasFrog: boolean): Series | undefined {
  const agreeing = ({ moves }: Series): number =>
    count(moves, ({ from, to, moment: { popped } }) => {
      // The frog may wrongly wear another prize's symbol.
      if (hasFrog && from > 0 && to === 0) return true;
      if (popped === "money") return to > from;
      return popped === "peruna" ? to === from : to >= from || to === 0;
    });
  const candidates = all.filter((series) => {
    const { key, start, moves, steady, varies, large } = series;
    if (varies && large) return steady || agreeing(series) >= 0.9 * moves.length;
    // A total that a fault keeps small or still can only be known by its name.
    return steady && !start && MONEY_WORD.test(key) && !PERUNA_WORD.test(key);
  });
  return best(candidates, (series) => {
    const size = series.varies && series.large ? 2 : 1;
    const named = MONEY_WORD.test(series.key) && !RECORD_WORD.test(series.key);
    return size * agreeing(series) + (named ? 0.5 : 0);
  });
}

function findPerunas(
  all: readonly Series[],
  kindOf: (moment: Moment) => Moment["popped"],
): { sure: boolean; perunas: Totals["perunas"] } {
  const candidates = all.flatMap(({ key, start = 0, moves, steady, varies, large }) => {
    if (large || key.includes("$")) return [];
    const named = PERUNA_WORD.test(key);
    return ([1, -1] as const).flatMap((step) => {
      const agreeing = count(moves, ({ from, to, moment }) => {
        const kind = kindOf(moment);
        if (kind === "money" || kind === "peruna")
          return to === from + (kind === "money" ? 0 : step);
        return (named || kind === "other") && (to === from || to === from + step);
      });
      if (step === -1 && !(start > 0)) return [];
      const sure = varies && moves.length >= 4 && agreeing >= 0.9 * moves.length;
      if (!sure && !(named && steady && (varies || start === 0))) return [];
      const perunas = { key, step, start: step === 1 ? 0 : start };
      return [{ sure, perunas, score: agreeing + (named ? 0.5 : 0) + (start === 0 ? 0.25 : 0) }];
    });
  });
  return best(candidates, ({ score }) => score) ?? { sure: false, perunas: undefined };
}

/** The amount comes with money and not with Perunas, and is not the total, old or new. */
function findAmount(all: readonly Series[], money: Series, fixed: boolean): Series | undefined {
  const totals = new Map(money.moves.map((move) => [move.moment, move]));
  const matches = ({ moves }: Series, pick: (from: number, to: number) => number): number =>
    count(moves, ({ to, moment }) => {
      const total = totals.get(moment);
      return total && pick(total.from, total.to) === to;
    });
  const paying = count(
    money.moves,
    ({ from, to, moment }) => to > from || moment.popped === "money",
  );
  const candidates = all.filter((series) => {
    const { moves, large, varies, steady } = series;
    if (!large || steady || moves.length < paying / 2) return false;
    const gains = matches(series, (from, to) => to - from);
    if (gains >= 0.9 * moves.length) return true;
    const isOldTotal = matches(series, (from) => from) >= 0.9 * moves.length;
    const adds = count(money.moves, ({ from, to }) => from > 0 && to < from && to > 0) === 0;
    const isTotal = adds && varies && matches(series, (_, to) => to) >= 0.9 * moves.length;
    return varies !== fixed && !isOldTotal && !isTotal;
  });
  return best(candidates, (series) => matches(series, (from, to) => to - from));
}

/** Tells the totals from all other numbers by how they follow the pops; wording breaks ties. */
export function findTotals(games: Games, fixedAmount: boolean): Totals {
  const all = allSeries(games);
  const money = findMoney(all, !fixedAmount);
  const rose = new Map(money?.moves.map(({ from, to, moment }) => [moment, to > from]));
  const byMoney = (moment: Moment): Moment["popped"] => {
    if (!money?.varies || !rose.has(moment)) return undefined;
    return rose.get(moment) ? "money" : "peruna";
  };
  const attempts = [findPerunas(all, ({ popped }) => popped), findPerunas(all, byMoney)];
  const { perunas } = attempts.find(({ sure }) => sure) ?? nth(attempts, 0);
  return { money: money?.key, perunas, amount: money && findAmount(all, money, fixedAmount)?.key };
}
