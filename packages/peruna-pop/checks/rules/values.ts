import { listed, range } from "@funfair/checks";
import { discard, fail, pass, skip, type Verdict } from "@funfair/engine";
import { BALLOONS } from "../facts";
import { dealsOf, ONE_DEAL, playUntil } from "../play/deals";
import type { Judge } from "../play/learned";
import { games } from "../play/trials";
import type { Game } from "../read/game";

const AMOUNTS = range(1, 20).map((step) => step * 50);

function amountsIn({ pops }: Game): number[] {
  return pops.flatMap(({ amount }) => amount ?? []);
}

function judgeAmounts(game: Game): Verdict {
  const odd = game.pops.find(({ amount }) => amount !== undefined && !AMOUNTS.includes(amount));
  if (!odd) return amountsIn(game).length > 0 ? pass() : discard();
  const message = `Balloon ${odd.balloon} held $${odd.amount}, which is not a multiple of 50 from 50 to 1000.`;
  return fail(message, { transcript: odd.view.transcript() });
}

/** What money balloons are worth. */
export const values: Judge = async (program, { forAll, once }) => {
  const sampled = await forAll(games[3], judgeAmounts);
  if (sampled.status === "fail") return sampled;
  if (sampled.status !== "pass") return skip(program.totals.money ? "totals" : "board");
  const { deals, fixedSeed } = await once(dealsOf[3]);
  // A wrong amount may be rare, so the games that other checks played are looked at too.
  const known = [...program.games, ...deals.flatMap((deal) => deal.games)];
  const odd = known.map(judgeAmounts).find(({ status }) => status === "fail");
  if (odd) return odd;
  // One deal holds at most ten amounts. With more than that, the seed fixes only the layout.
  const { size } = new Set(known.flatMap(amountsIn));
  if (fixedSeed && size > 1 && size <= BALLOONS.length / 2) return ONE_DEAL;
  return playUntil(program, deals, {
    outcomes: AMOUNTS,
    // Assumes that each amount has at least a quarter of its even chance, at each money balloon.
    chance: 1 / AMOUNTS.length / 4,
    aim: () => BALLOONS,
    look: (game) => ({ found: amountsIn(game), tries: amountsIn(game).length }),
    missed: ({ missing, tries }) =>
      fail(`Of ${tries} money balloons, none held ${listed(missing.map((it) => `$${it}`))}.`),
  });
};
