import { best, type Counts, count, followCounts, type Series } from "@funfair/checks";
import type { Cell } from "../board/read";

/** One screen of a game, with what the board says was popped just before it. */
export interface Moment {
  counts: Counts;
  popped: Cell["kind"] | undefined;
}

/** The names under which a program's screens hold its numbers. */
export interface Totals {
  money?: string;
  /** The count is `(number - start) * step`, so that lives left serve as well as Perunas found. */
  perunas?: { name: string; start: number; step: 1 | -1 };
  /** The amount in the message about a pop. */
  amount?: string;
}

/** These words only choose among numbers that follow the pops equally well, or not at all. */
const MONEY_WORD = /\$|mon[ey]|total|winn|cash|bank|score|balan|earn|dolla|walle|💰/u;
const RECORD_WORD = /\b(best|high|recor|max|peak)/;
const PERUNA_WORD = /\bp[eu]r+[aeiou]*n|\bpr[ue]+n|\bpon[yi]|\bp\b|strik|\bli[fv]e|🐴|🐎/u;

/** Whether a number is ever too big to be a balloon's number or a count. */
const isLarge = ({ moves }: Series<Moment>): boolean => moves.some(({ to }) => to > 20);
type Figure = Series<Moment> & { large: boolean };

function findMoney(all: Figure[], hasFrog: boolean): Figure | undefined {
  const agreeing = ({ moves }: Figure): number =>
    count(moves, ({ from, to, turn: { popped } }) => {
      // The frog may wrongly wear another prize's symbol.
      if (hasFrog && from > 0 && to === 0) return true;
      if (popped === "money") return to > from;
      return popped === "peruna" ? to === from : to >= from || to === 0;
    });
  const hasLarge = all.some(({ steady, varies, large }) => steady && varies && large);
  const candidates = all.filter((series) => {
    const { name, start, moves, steady, varies, large } = series;
    if (varies && large) return steady || agreeing(series) >= 0.9 * moves.length;
    // A total that a fault keeps small or still can only be known by its name.
    const named = MONEY_WORD.test(name) && !PERUNA_WORD.test(name);
    return steady && !start && named && !(varies && hasLarge);
  });
  return best(candidates, (series) => {
    const named = MONEY_WORD.test(series.name) && !RECORD_WORD.test(series.name);
    // A record follows the pops as the total does, until the frog takes the total away.
    const falls = hasFrog && series.moves.some(({ from, to }) => from > 0 && to === 0);
    const edge = (falls ? 0.6 : 0) + (named ? 0.3 : 0);
    return (series.varies && series.large ? 2 : 1) * agreeing(series) + edge;
  });
}

/** A number that follows the Perunas is `sure`. A faulty count can only be known by its name. */
function findPerunas(all: Figure[], kindOf: (turn: Moment) => Moment["popped"]) {
  const candidates = all.flatMap(({ name, start = 0, moves, steady, varies, large }) =>
    (start > 0 ? ([1, -1] as const) : ([1] as const)).flatMap((step) => {
      const named = PERUNA_WORD.test(name);
      const agreeing = count(moves, ({ from, to, turn }) => {
        const [kind, change] = [kindOf(turn), to - from];
        if (kind === "money" || kind === "peruna") return change === (kind === "money" ? 0 : step);
        return (named || kind === "other") && (change === 0 || change === step);
      });
      const sure = varies && moves.length >= 4 && agreeing >= 0.9 * moves.length;
      if (large || !(sure || (named && steady && (varies || start === 0)))) return [];
      const perunas = { name, step, start: step === 1 ? 0 : start };
      return [{ sure, perunas, score: agreeing + (named ? 0.5 : 0) + (start === 0 ? 0.25 : 0) }];
    }),
  );
  return best(candidates, ({ score }) => score);
}

/** The amount comes with money and not with Perunas, and is not the total, old or new. */
function findAmount(all: Figure[], money: Figure, varied: boolean): Figure | undefined {
  const totals = new Map(money.moves.map((move) => [move.turn, move]));
  const share = ({ moves }: Figure, pick: (from: number, to: number) => number): number =>
    count(moves, ({ to, turn }) => {
      const total = totals.get(turn);
      return total && pick(total.from, total.to) === to;
    }) / moves.length;
  const gains = (series: Figure): number => share(series, (from, to) => to - from);
  const paying = count(money.moves, (it) => it.to > it.from || it.turn.popped === "money");
  // A total that each prize replaces falls now and then, and never passes the highest prize.
  const falls = money.moves.some(({ from, to }) => to > 0 && to < from);
  const adds = !falls || money.moves.some(({ to }) => to > 1000);
  const candidates = all.filter((series) => {
    const { name, moves, large, varies, steady } = series;
    if (!large || steady || moves.length < paying / 2) return false;
    if (gains(series) >= 0.9) return true;
    const isTotal = adds && varies && share(series, (_, to) => to) >= 0.9;
    // Where a name counts alike numbers, the first of them may be a message's only on some turns.
    if (all.some((it) => it.steady && it.name.split("@")[0] === name.split("@")[0])) return false;
    return varies === varied && !isTotal && share(series, (from) => from) < 0.9;
  });
  return best(candidates, (series) => gains(series) * series.moves.length);
}

/** Tells the totals from all other numbers by how they follow the pops. */
export function findTotals(games: Moment[][], isVersion3: boolean): Totals {
  const all = followCounts(games).map((series) => ({ ...series, large: isLarge(series) }));
  const money = findMoney(all, isVersion3);
  // Where the board cannot be believed, a pop that leaves the money as it was is a Peruna.
  const paid = new Map<Moment, Moment["popped"]>();
  for (const { from, to, turn } of money?.varies ? money.moves : []) {
    paid.set(turn, to > from ? "money" : "peruna");
  }
  const tries = [findPerunas(all, (it) => it.popped), findPerunas(all, (it) => paid.get(it))];
  const perunas = (tries.find((it) => it?.sure) ?? tries[0])?.perunas;
  return { money: money?.name, perunas, amount: money && findAmount(all, money, isVersion3)?.name };
}
