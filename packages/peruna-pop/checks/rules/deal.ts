import { type BehaviourCheck, broke, fail, pass, review, type Verdict } from "@funfair/engine";
import { BALLOONS, best, count, nth, type Version } from "../facts";
import { type Deal, dealsFor, holding, piecesFit, spelled, unseen } from "../play/deals";
import { hasFixedSeed, ONE_DEAL } from "../play/fixed-seed";
import { atTable } from "../play/table";

const EACH = BALLOONS.length / 2;

/** The chance that fair tosses are taken for unfair ones by their share of money. */
const FALSE_ALARM = 1e-10;

/** The verdict when deals cannot be seen whole, and so show nothing either way. */
export function unseenDeal(deals: readonly Deal[]): Verdict {
  const { games, example } = nth(deals, 0);
  const crash = games.map((game) => broke(game.transcript)).find(Boolean);
  const message = "The grader could not find out what all twenty balloons of one deal held.";
  return crash ?? review(message, { transcript: example.transcript });
}

/** The frog replaces one of either kind, so in every version neither kind has more than ten. */
function isUneven(deal: Deal): boolean {
  return holding(deal, "money").length > EACH || holding(deal, "peruna").length > EACH;
}

function unevenDeal(deals: readonly Deal[], uneven: readonly Deal[]): Verdict {
  const deal = best(uneven, ({ games }) => -games.length) as Deal;
  const [money, perunas] = [holding(deal, "money").length, holding(deal, "peruna").length];
  const pieced = deal.games.length > 1 ? " (The grader played it again to pop the rest.)" : "";
  return fail(
    `This deal held ${money} money balloons and ${perunas} Perunas: ${spelled(deal)}.${pieced} ` +
      `${uneven.length} of ${deals.length} deals were uneven.`,
    { transcript: deal.example.transcript },
  );
}

/**
 * Assumes a fair, independent toss for each balloon. Hoeffding's bound then holds the share of money
 * near a half; and the thirty counts all lie within one of each other with a chance under 1e-12.
 */
function judgeTosses(deals: readonly Deal[]): Verdict {
  const first = nth(deals, 0);
  const hasBoth = holding(first, "money").length > 0 && holding(first, "peruna").length > 0;
  if (hasBoth && hasFixedSeed(deals)) return pass(ONE_DEAL);
  const counts = deals.map((deal) => holding(deal, "money").length);
  const money = counts.reduce((sum, each) => sum + each);
  const tosses = deals.reduce((sum, deal) => sum + holding(deal, "peruna").length, money);
  const leeway = Math.sqrt(Math.log(2 / FALSE_ALARM) / (2 * tosses));
  const varies = Math.max(...counts) - Math.min(...counts) > 1;
  if (varies && Math.abs(money / tosses - 0.5) <= leeway) return pass();
  return fail(
    `The deal is neither ten and ten nor a fair toss for each balloon: in ${deals.length} deals, ` +
      `${money} of ${tosses} balloons held money.`,
    { transcript: first.example.transcript },
  );
}

/** Ten of each. */
export function deal(version: Version, points: number): BehaviourCheck {
  const frog = version === 3 ? ", before the frog replaces one" : "";
  return {
    id: "deal",
    rule: `Ten balloons hide money and ten hide a Peruna${frog}`,
    points,
    hint: "Chance alone seldom gives ten and ten. What makes sure of the count in your deal?",
    play: atTable(version, async (table, context) => {
      const deals = await dealsFor(context, version);
      const uneven = deals.filter(isUneven);
      const fit = await piecesFit(context, version);
      const mayToss = context.options.deal === "coin-flip";
      if (uneven.length > 0 && mayToss && fit) return judgeTosses(deals);
      if (!fit) {
        const message =
          "The program decides what a balloon holds only when it is popped, so the grader cannot count a whole deal.";
        return review(message, { transcript: nth(deals, 0).example.transcript });
      }
      if (uneven.length > 0) return unevenDeal(deals, uneven);
      const hidden = BALLOONS.length - table.reachable.length + 1;
      const counted = count(deals, (each) => unseen(each) <= hidden);
      return counted >= deals.length / 2 ? pass() : unseenDeal(deals);
    }),
  };
}
