import { best, count, isFarFromShare, sum } from "@funfair/checks";
import { fail, pass, review } from "@funfair/engine";
import { BALLOONS, DEALS } from "../facts";
import { type Deal, dealsOf, holding, ONE_DEAL, spelled, unread } from "../play/deals";
import type { Judge } from "../play/learned";

const moneyIn = (deal: Deal): number => holding(deal, "money").length;
const perunasIn = (deal: Deal): number => holding(deal, "peruna").length;

/** Ten of each. The frog replaces one of either kind, so in every version neither has more. */
export const deal: Judge = async ({ version, reachable }, { once, options }) => {
  const { deals, first, drawsLate, fixedSeed } = await once(dealsOf[version]);
  const evidence = { transcript: first.games[0].transcript() };
  if (drawsLate) {
    const message =
      "The program decides what a balloon holds only when it is popped, so the grader cannot count a whole deal.";
    return review(message, evidence);
  }
  const uneven = deals.filter((it) => Math.max(moneyIn(it), perunasIn(it)) > BALLOONS.length / 2);
  const plainest = best(uneven, ({ games }) => -games.length);
  if (!plainest) {
    const seen = count(deals, ({ prizes }) => prizes.size >= reachable.length - 1);
    return seen >= DEALS / 2 ? pass() : unread(first.games);
  }
  if (options.deal !== "coin-flip") {
    const pieced = plainest.games[1] ? " (The grader played it again to pop the rest.)" : "";
    return fail(
      `This deal held ${moneyIn(plainest)} money balloons and ${perunasIn(plainest)} Perunas: ` +
        `${spelled(plainest)}.${pieced} ${uneven.length} of ${DEALS} deals were uneven.`,
      { transcript: plainest.games[0].transcript() },
    );
  }
  if (fixedSeed && moneyIn(first) > 0 && perunasIn(first) > 0) return ONE_DEAL;
  // With a fair toss for each balloon, the counts all lie within one with a chance under 1e-12.
  const counts = deals.map(moneyIn);
  const [money, tosses] = [sum(counts), sum(counts) + sum(deals.map(perunasIn))];
  const varies = Math.max(...counts) - Math.min(...counts) > 1;
  if (varies && !isFarFromShare(money, tosses, 0.5)) return pass();
  const tally = `in ${DEALS} deals, ${money} of ${tosses} balloons held money`;
  return fail(
    `The deal is neither ten and ten nor a fair toss for each balloon: ${tally}.`,
    evidence,
  );
};
