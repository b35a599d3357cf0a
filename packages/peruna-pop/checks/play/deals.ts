import { listed, nth, usesOwnSeed, waitForAll } from "@funfair/checks";
import { broke, type Context, fail, pass, review, type Verdict } from "@funfair/engine";
import { isSymbol } from "../board/tokens";
import { BALLOONS, DEALS, type Prize, perVersion, roundFrom, SPOKEN } from "../facts";
import type { Game } from "../read/game";
import { type Learned, learn } from "./learned";

/** What one throw of the dice hid in the balloons. */
export interface Deal {
  index: number;
  /** By balloon. */
  prizes: Map<number, Prize>;
  /** The games that uncovered it. */
  games: [Game, ...Game[]];
}

/** The pass of a check that has no other deals to look at, since the program seeds its own dice. */
export const ONE_DEAL = pass("Every game is dealt alike, so this was judged on that one deal.");

/** Whether a program shows its whole deal at the start. */
export function isSeeThrough({ example, version, wrongSymbols }: Learned): boolean {
  return version < 3 && !wrongSymbols && example.opening.board?.every(isSymbol) === true;
}

/** A prize that a game shows. One that is searched for names a balloon or an amount, and not both. */
export type Find = { prize: Prize; balloon?: number; amount?: number };

/** What a game shows to be in the balloons. */
function prizesIn({ opening, pops }: Game): (Find & { balloon: number })[] {
  if (pops.length === 0 && opening.board?.every(isSymbol)) {
    return opening.board.map(({ kind }, at) => ({ balloon: at + 1, prize: kind as Prize }));
  }
  return pops.flatMap(({ balloon, prize, amount }) => (prize ? { balloon, prize, amount } : []));
}

/** The balloons of a deal that hide a prize. */
export function holding({ prizes }: Deal, prize: Prize): number[] {
  return BALLOONS.filter((balloon) => prizes.get(balloon) === prize);
}

/** A deal in one line, such as `$ P P $ F`. */
export function spelled({ prizes }: Deal): string {
  const symbols = { money: "$", peruna: "P", frog: "F", unseen: "?" };
  return BALLOONS.map((balloon) => symbols[prizes.get(balloon) ?? "unseen"]).join(" ");
}

/** A game may end early, but the same dice deal the same prizes, so the next pops the others. */
async function uncover(program: Learned, index: number): Promise<Deal> {
  const { play, reachable, version } = program;
  let left = isSeeThrough(program) ? [] : roundFrom(index).filter((it) => reachable.includes(it));
  const games: Deal["games"] = [await play(index, left)];
  while (nth(games, -1).pops.length > 0 && nth(games, -1).pops.length < left.length) {
    left = left.slice(nth(games, -1).pops.length);
    games.push(await play(index, left));
  }
  const prizes = new Map(games.flatMap(prizesIn).map(({ balloon, prize }) => [balloon, prize]));
  const deal = { index, prizes, games };
  const sizes = (["money", "peruna"] as const).map((prize) => holding(deal, prize).length);
  if (sizes.sort().join() === (version === 3 ? "10,9" : "10,10")) return deal;
  // A closing screen need not show what was popped, so an odd deal gets a second look at those.
  const closing = games.flatMap(({ pops }) => pops.filter(({ last, cell }) => last && !cell));
  for (const { balloon } of closing) {
    const [pop] = (await play(index, [balloon])).pops;
    // One balloon that ends the game at once, while the others do not, can only be the frog.
    const stops = pop?.last && version === 3 && games.length < BALLOONS.length / 2;
    const prize = pop?.prize ?? (stops && holding(deal, "frog").length === 0 ? "frog" : undefined);
    if (prize) deal.prizes.set(balloon, prize);
    else deal.prizes.delete(balloon);
  }
  return deal;
}

/** The verdict where games show nothing either way, since their prizes cannot be read. */
export function unread(games: Game[]): Verdict {
  const message = "The grader could not find out what every balloon held.";
  const crash = games.map((game) => broke(game.transcript())).find(Boolean);
  return crash ?? review(message, { transcript: games[0]?.transcript() });
}

/** Whole deals, which several checks look at. */
export const dealsOf = perVersion((version) => async ({ once }: Context) => {
  const program = await once(learn[version]);
  const deals: Deal[] = [];
  while (deals.length < DEALS) deals.push(await uncover(program, deals.length));
  let drawsLate = false;
  const late = deals.filter(({ games }) => games[1] && games[0].pops.some((it) => it.view.draws));
  for (const { index, prizes } of late.slice(0, 8)) {
    const again = prizesIn(await program.play(index, BALLOONS.toReversed()));
    drawsLate ||= again.some(({ balloon, prize }) => (prizes.get(balloon) ?? prize) !== prize);
  }
  const first = nth(deals, 0);
  const ever = (prize: Prize): number[] =>
    BALLOONS.filter((balloon) => deals.some(({ prizes }) => prizes.get(balloon) === prize));
  const oneLayout = !ever("money").some((balloon) => ever("peruna").includes(balloon));
  return {
    deals,
    first,
    /** The games of those deals, and those that were learned from. */
    known: [...program.games, ...deals.flatMap(({ games }) => games)],
    /** The balloons that hide a prize in any of the deals. */
    ever,
    /** Whether a prize is decided only when it is popped, so that games cannot be pieced together. */
    drawsLate,
    /** Whether no balloon hides money in one deal and a Peruna in another. The frog may move. */
    oneLayout,
    /** Whether that is because the program seeds its own dice. Only `random` is charged for it. */
    fixedSeed: oneLayout && usesOwnSeed(first.games[0].transcript().events),
  };
});

/**
 * Plays further deals until all that is wanted has been found, there or in the games known already.
 * It assumes that each of a game's tries has at least a quarter of the even `chance`.
 */
export async function findAll(
  program: Learned,
  known: Game[],
  wanted: Find[],
  { chance, tries, hint }: { chance: number; tries(seen: Find[]): number; hint?: string },
): Promise<Verdict> {
  const isAmong = (seen: Find[], { prize, balloon, amount }: Find): boolean =>
    seen.some(
      (it) => it.prize === prize && (balloon ? it.balloon === balloon : it.amount === amount),
    );
  const before = known.flatMap(prizesIn);
  let last = program.example;
  const { missing, runs, unreadable } = await waitForAll({
    outcomes: wanted.filter((find) => !isAmong(before, find)),
    chance: chance / 4,
    async look(index, missing) {
      const aims = new Set(missing.flatMap(({ balloon }) => balloon ?? BALLOONS));
      last = await program.play(DEALS + index, isSeeThrough(program) ? [] : [...aims]);
      const seen = prizesIn(last);
      return { found: missing.filter((find) => isAmong(seen, find)), tries: tries(seen) };
    },
  });
  if (!missing[0]) return pass();
  if (unreadable) return unread([last]);
  const { prize, balloon } = missing[0];
  const never = listed(
    missing.filter((it) => it.prize === prize).map((it) => it.balloon ?? `$${it.amount}`),
  );
  const what = balloon ? `${SPOKEN[prize]} was never found in balloon` : "no popped balloon held";
  return fail(`In ${runs} games, ${what} ${never}.`, { transcript: last.transcript(), hint });
}
