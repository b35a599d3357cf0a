import { type BehaviourCheck, discard, fail, pass, skip, type Verdict } from "@funfair/engine";
import { AMOUNTS, BALLOONS, count, listed, nth } from "../facts";
import { type Deal, dealsFor, holding } from "../play/deals";
import { hasFixedSeed, ONE_DEAL } from "../play/fixed-seed";
import { hunt } from "../play/hunt";
import { atTable, type Table } from "../play/table";
import { games } from "../play/trials";
import type { Game } from "../read/game";

/** Assumes that each amount has at least a quarter of its even chance, at each money balloon. */
const LEAST_CHANCE = 1 / AMOUNTS.length / 4;

function amountsIn({ pops }: Game): number[] {
  return pops.flatMap(({ amount }) => amount ?? []);
}

function judgeAmounts(game: Game): Verdict {
  const odd = game.pops.find(({ amount }) => amount !== undefined && !AMOUNTS.includes(amount));
  if (!odd) return amountsIn(game).length > 0 ? pass() : discard();
  const message = `Balloon ${odd.balloon} held $${odd.amount}, which is not a multiple of 50 from 50 to 1000.`;
  return fail(message, { transcript: odd.view.transcript() });
}

/**
 * A game whose amounts keep coming back under other dice. There is none if only the layout is
 * seeded. A frog that still moves may spoil half of the games, so three alike are enough.
 */
async function repeatedGame(table: Table, deals: readonly Deal[]): Promise<Game | undefined> {
  const money = holding(nth(deals, 0), "money");
  const played: Game[] = [];
  for (const { index } of deals) played.push(await table.play(index, money));
  const paid = played.map((game) => amountsIn(game).join());
  return played.find((_, at) => count(paid, (amounts) => amounts === paid[at]) >= 3);
}

/** One deal cannot show all twenty amounts. Nine random ones are alike with a chance under 1e-10. */
function judgeOneDeal(game: Game): Verdict {
  const amounts = amountsIn(game);
  if (amounts.length < 9 || new Set(amounts).size > 1) return pass(ONE_DEAL);
  return fail(`All ${amounts.length} money balloons held $${amounts[0]}.`, {
    transcript: game.transcript,
    hint: "What makes getBalloonValue give another amount each time that it is called?",
  });
}

async function huntAmounts(table: Table, deals: readonly Deal[]): Promise<Verdict> {
  const known = [...table.games, ...deals.flatMap((deal) => deal.games)];
  // A wrong amount may be rare, so the games that other checks played are looked at too.
  const odd = known.map(judgeAmounts).find(({ status }) => status === "fail");
  if (odd) return odd;
  const repeated = hasFixedSeed(deals) ? await repeatedGame(table, deals) : undefined;
  if (repeated) return judgeOneDeal(repeated);
  return hunt(table, {
    targets: AMOUNTS,
    known,
    chance: LEAST_CHANCE,
    aim: () => BALLOONS,
    look: (game) => ({ found: amountsIn(game), tries: amountsIn(game).length }),
    missed: (missing, { tries }) =>
      fail(`Of ${tries} money balloons, none held ${listed(missing.map((it) => `$${it}`))}.`),
  });
}

/** What money balloons are worth. */
export function values(points: number): BehaviourCheck {
  return {
    id: "values",
    rule: "Amounts are multiples of 50 from $50 to $1000, and all twenty can occur",
    points,
    hint: "Work out the lowest and the highest number that getBalloonValue can return.",
    play: atTable(3, async (table, context) => {
      const sampled = await context.forAll(games[3], judgeAmounts);
      if (sampled.status === "fail") return sampled;
      if (sampled.status !== "pass") return skip(table.habits.totals.money ? "totals" : "board");
      return huntAmounts(table, await dealsFor(context, 3));
    }),
  };
}
