import { count, range, worstOf } from "@funfair/checks";
import { discard, fail, pass, skip, type Verdict } from "@funfair/engine";
import { BALLOONS } from "../facts";
import { dealsOf, findAll, ONE_DEAL } from "../play/deals";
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
  const { known, fixedSeed } = await once(dealsOf[3]);
  // A wrong amount may be rare, so the games that other checks played are looked at too.
  const seen = worstOf(known.map(judgeAmounts)) ?? skip(program.totals.money ? "totals" : "board");
  if (seen.status !== "pass") return seen;
  // One deal holds at most ten amounts. With more than that, the seed fixes only the layout.
  const { size } = new Set(known.flatMap(amountsIn));
  if (fixedSeed && size > 1 && size <= BALLOONS.length / 2) return ONE_DEAL;
  const wanted = AMOUNTS.map((amount) => ({ amount, prize: "money" as const }));
  return findAll(program, known, wanted, {
    chance: 1 / AMOUNTS.length,
    tries: (seen) => count(seen, ({ amount }) => amount !== undefined),
  });
};
