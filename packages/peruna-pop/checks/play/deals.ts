import { BALLOONS, count, DEALS, nth, type Prize, roundFrom, shared } from "../facts";
import type { Game } from "../read/game";
import { isSymbol } from "../read/tokens";
import { type Table, tableFor } from "./table";

/** What one throw of the dice hid in the balloons. */
export interface Deal {
  index: number;
  /** By balloon. */
  prizes: Map<number, Prize>;
  /** The games that uncovered it. */
  games: Game[];
  /** The first of them. */
  example: Game;
}

/** Whether a program shows its whole deal at the start. */
export function isSeeThrough({ example, habits }: Table): boolean {
  return (
    habits.version < 3 && !habits.wrongSymbols && example.opening.board?.every(isSymbol) === true
  );
}

/** What a game shows to be in the balloons. */
export function prizesIn({ opening, pops }: Game): [number, Prize][] {
  if (pops.length === 0 && opening.board?.every(isSymbol)) {
    return opening.board.map(({ kind }, at) => [at + 1, kind as Prize]);
  }
  return pops.flatMap(({ balloon, prize }) => (prize ? [[balloon, prize]] : []));
}

/** A game may end early, but the same dice deal the same prizes, so the next pops the others. */
async function uncover(table: Table, index: number): Promise<Deal> {
  const games: Game[] = [];
  let left = isSeeThrough(table)
    ? []
    : roundFrom(index).filter((it) => table.reachable.includes(it));
  do {
    const game = await table.play(index, left);
    games.push(game);
    if (game.pops.length === 0) break;
    left = left.slice(game.pops.length);
  } while (left.length > 0);
  const deal = { index, prizes: new Map(games.flatMap(prizesIn)), games, example: nth(games, 0) };
  const frogs = table.habits.version === 3 ? 1 : 0;
  const counts = [holding(deal, "money").length, holding(deal, "peruna").length];
  const isRegular =
    unseen(deal) === 0 && holding(deal, "frog").length === frogs && Math.max(...counts) === 10;
  if (!isRegular) await checkClosingPops(table, deal);
  return deal;
}

/** A closing screen need not show what was popped, so an odd deal gets a second look at those. */
async function checkClosingPops(table: Table, deal: Deal): Promise<void> {
  const closing = deal.games.flatMap(({ pops }) => pops.filter(({ last, cell }) => last && !cell));
  for (const { balloon } of closing) {
    const [pop] = (await table.play(deal.index, [balloon])).pops;
    // One balloon that ends the game at once, while the others do not, can only be the frog.
    const stops =
      pop?.last && table.habits.version === 3 && deal.games.length < BALLOONS.length / 2;
    const prize = pop?.prize ?? (stops && holding(deal, "frog").length === 0 ? "frog" : undefined);
    if (prize) deal.prizes.set(balloon, prize);
    else deal.prizes.delete(balloon);
  }
}

/** Whole deals, which several checks look at. */
export const dealsFor = shared(async (context, version): Promise<Deal[]> => {
  const table = await tableFor(context, version);
  const deals: Deal[] = [];
  for (let index = 0; index < DEALS; index++) deals.push(await uncover(table, index));
  return deals;
});

/**
 * Whether games with the same dice can be pieced together. They cannot if the program decides what
 * a balloon holds only when it is popped; drawing just the amount then does no harm.
 */
export const piecesFit = shared(async (context, version): Promise<boolean> => {
  const table = await tableFor(context, version);
  const pieced = (await dealsFor(context, version)).filter(({ games }) => games.length > 1);
  const late = pieced.filter(({ example }) => example.pops.some(({ view }) => view.draws));
  for (const { index, prizes } of late.slice(0, 8)) {
    const again = prizesIn(await table.play(index, BALLOONS.toReversed()));
    if (again.some(([balloon, prize]) => (prizes.get(balloon) ?? prize) !== prize)) return false;
  }
  return true;
});

/** The balloons of a deal that hide a prize. */
export function holding({ prizes }: Deal, prize: Prize): number[] {
  return BALLOONS.filter((balloon) => prizes.get(balloon) === prize);
}

/** Whether the frog was found in more than one place. */
export function frogMoves(deals: readonly Deal[]): boolean {
  return new Set(deals.flatMap((deal) => holding(deal, "frog"))).size > 1;
}

/** How many balloons of a deal could not be seen into. */
export function unseen({ prizes }: Deal): number {
  return count(BALLOONS, (balloon) => !prizes.has(balloon));
}

/** A deal in one line, such as `$ P P $ F`. */
export function spelled({ prizes }: Deal): string {
  const symbols = { money: "$", peruna: "P", frog: "F", unseen: "?" };
  return BALLOONS.map((balloon) => symbols[prizes.get(balloon) ?? "unseen"]).join(" ");
}
