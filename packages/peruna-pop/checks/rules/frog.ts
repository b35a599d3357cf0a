import {
  type BehaviourCheck,
  broke,
  discard,
  fail,
  pass,
  skip,
  type Verdict,
} from "@funfair/engine";
import { count, LAST_PERUNA, listed, nth } from "../facts";
import { type Deal, dealsFor, frogMoves, holding, piecesFit, spelled, unseen } from "../play/deals";
import { hasFixedSeed, ONE_DEAL } from "../play/fixed-seed";
import { hunt } from "../play/hunt";
import { atTable, type Table } from "../play/table";
import type { Game, Score } from "../read/game";
import { CAUSE, decisive } from "./causes";
import { unseenDeal } from "./deal";

/** Assumes that each pop has at least a quarter of the even chance, 1 in 20, of being the frog. */
const LEAST_CHANCE = 1 / 20 / 4;

function isSame(one: Score, other: Score): boolean {
  return one.money === other.money && one.perunas === other.perunas;
}

function judgeFrogPop({ pops }: Game, deal: Deal): Verdict {
  const at = pops.findIndex(
    ({ balloon, prize, last }) => (last ? deal.prizes.get(balloon) : prize) === "frog",
  );
  if (at < 0) return discard();
  const { view, before, after, last } = nth(pops, at);
  // Totals that lag behind the pops are not the frog's fault.
  if (
    pops
      .slice(0, at)
      .some(
        (pop) => pop.prize !== "frog" && pop.view.money.length > 0 && isSame(pop.before, pop.after),
      )
  )
    return discard();
  const evidence = { transcript: view.transcript(), cause: CAUSE.frog };
  if (view.perunas.length > 0 && after.perunas !== before.perunas) {
    const message = `The frog leaves the Peruna count at ${before.perunas}, but it became ${after.perunas}.`;
    return fail(message, evidence);
  }
  if (last)
    return (
      broke(evidence.transcript) ??
      fail("Play goes on after the frog, but the game ended.", evidence)
    );
  if (after.money !== 0)
    return fail(`The frog sets the money to $0, but it is $${after.money}.`, {
      transcript: evidence.transcript,
    });
  const isShown = pops.slice(at, at + 2).some((pop) => pop.view.money.length > 0);
  return isShown && before.money > 0 ? pass() : discard();
}

/** Pops the frog with money to lose and Perunas to keep, in as few pops as will show each. */
async function judgeEffect(table: Table, deals: readonly Deal[]): Promise<Verdict> {
  const verdicts: Verdict[] = [];
  for (const deal of deals.filter((each) => holding(each, "frog").length > 0).slice(0, 2)) {
    const [money, perunas] = [holding(deal, "money"), holding(deal, "peruna")];
    const plenty = [...money.slice(0, 3), ...perunas.slice(0, LAST_PERUNA - 1)];
    for (const leadUp of [money.slice(0, 1), perunas.slice(0, 1), plenty]) {
      const order = [...leadUp, ...holding(deal, "frog"), ...money.slice(3, 4)];
      verdicts.push(judgeFrogPop(await table.play(deal.index, order), deal));
    }
  }
  const met = deals.flatMap((deal) => deal.games.map((game) => judgeFrogPop(game, deal)));
  const verdict = decisive([...verdicts, ...met]);
  if (verdict) return verdict;
  return verdicts.length > 0
    ? skip(table.habits.totals.money ? "totals" : "board")
    : unseenDeal(deals);
}

function judgeNumber(deals: readonly Deal[]): Verdict | undefined {
  const isWrong = (deal: Deal): boolean => {
    const { length } = holding(deal, "frog");
    return length > 1 || (length === 0 && unseen(deal) === 0);
  };
  const deal = deals.find(isWrong);
  if (!deal) return undefined;
  const frogs = holding(deal, "frog").length;
  return fail(
    `There should be exactly one frog, but this deal had ${frogs || "none"}: ${spelled(deal)}. ` +
      `${count(deals, isWrong)} of ${deals.length} deals had the wrong number.`,
    {
      transcript: deal.example.transcript,
      hint: "When is the frog placed, and can anything overwrite it afterwards?",
    },
  );
}

function huntFrog(table: Table, deals: readonly Deal[]): Promise<Verdict> {
  return hunt(table, {
    targets: table.reachable,
    known: [...table.games, ...deals.flatMap(({ games }) => games)],
    chance: LEAST_CHANCE,
    aim: (missing) => missing,
    look: ({ pops }) => ({
      found: pops.filter(({ prize }) => prize === "frog").map(({ balloon }) => balloon),
      tries: count(pops, ({ prize }) => prize),
    }),
    missed: (missing, { games }) =>
      fail(`In ${games} games, the frog was never found in balloon ${listed(missing)}.`, {
        hint: "Which positions can the frog's random number reach? Look at the lowest and the highest.",
      }),
  });
}

/** The Horned Frog. */
export function frog(points: number): BehaviourCheck {
  return {
    id: "frog",
    rule: "One frog hides in any balloon; it takes the money, leaves the Peruna count, and play goes on",
    points,
    hint: "Follow the frog's value through pop: which branches does it enter?",
    play: atTable(3, async (table, context) => {
      const deals = await dealsFor(context, 3);
      const number = (await piecesFit(context, 3)) ? judgeNumber(deals) : undefined;
      const effect = number ?? (await judgeEffect(table, deals));
      if (effect.status !== "pass") return effect;
      return hasFixedSeed(deals) && !frogMoves(deals) ? pass(ONE_DEAL) : huntFrog(table, deals);
    }),
  };
}
