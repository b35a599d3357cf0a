import { nth, worstOf } from "@funfair/checks";
import { broke, discard, fail, pass, skip, type Verdict } from "@funfair/engine";
import { BALLOONS, CAUSE, DEALS, LAST_PERUNA } from "../facts";
import { type Deal, dealsOf, findAll, holding, ONE_DEAL, spelled, unread } from "../play/deals";
import type { Judge, Learned } from "../play/learned";
import { type Game, isSame, type Pop } from "../read/game";

function judgeFrogPop({ pops }: Game, { prizes }: Deal): Verdict {
  const at = pops.findIndex((it) => (it.last ? prizes.get(it.balloon) : it.prize) === "frog");
  // Totals that lag behind the pops are not the frog's fault.
  const lags = (it: Pop): boolean => it.view.money !== undefined && isSame(it.before, it.after);
  if (at < 0 || pops.slice(0, at).some(lags)) return discard();
  const { view, before, after, last } = nth(pops, at);
  const transcript = view.transcript();
  const evidence = { transcript, cause: CAUSE.frog };
  if (view.perunas !== undefined && after.perunas !== before.perunas) {
    const message = `The frog leaves the Peruna count at ${before.perunas}, but it became ${after.perunas}.`;
    return fail(message, evidence);
  }
  if (last)
    return broke(transcript) ?? fail("Play goes on after the frog, but the game ended.", evidence);
  if (after.money !== 0)
    return fail(`The frog sets the money to $0, but it is $${after.money}.`, { transcript });
  const isShown = pops.slice(at, at + 2).some((pop) => pop.view.money !== undefined);
  return isShown && before.money > 0 ? pass() : discard();
}

/** Pops the frog with money to lose and Perunas to keep, in as few pops as will show each. */
async function judgeEffect({ play, totals }: Learned, deals: Deal[]): Promise<Verdict> {
  const verdicts: Verdict[] = [];
  for (const deal of deals.slice(0, 2)) {
    const [money, perunas] = [holding(deal, "money"), holding(deal, "peruna")];
    const plenty = [...money.slice(0, 3), ...perunas.slice(0, LAST_PERUNA - 1)];
    for (const leadUp of [money.slice(0, 1), perunas.slice(0, 1), plenty]) {
      const order = [...leadUp, ...holding(deal, "frog"), ...money.slice(3, 4)];
      verdicts.push(judgeFrogPop(await play(deal.index, order), deal));
    }
  }
  verdicts.push(...deals.flatMap((deal) => deal.games.map((game) => judgeFrogPop(game, deal))));
  return worstOf(verdicts) ?? skip(totals.money ? "totals" : "board");
}

/** The Horned Frog. */
export const frog: Judge = async (program, { once }) => {
  const { deals, known, ever, drawsLate, fixedSeed, first } = await once(dealsOf[3]);
  const frogsIn = (deal: Deal): number => holding(deal, "frog").length;
  const isWhole = ({ prizes }: Deal): boolean => prizes.size === BALLOONS.length;
  const wrong = deals.filter((deal) => frogsIn(deal) > 1 || (frogsIn(deal) === 0 && isWhole(deal)));
  if (wrong[0] && !drawsLate) {
    const had = `this deal had ${frogsIn(wrong[0]) || "none"}: ${spelled(wrong[0])}`;
    const message = `There should be exactly one frog, but ${had}. ${wrong.length} of ${DEALS} deals had the wrong number.`;
    const hint = "When is the frog placed, and can anything overwrite it afterwards?";
    return fail(message, { transcript: wrong[0].games[0].transcript(), hint });
  }
  if (!deals.some(frogsIn)) return unread(first.games);
  const effect = await judgeEffect(program, deals.filter(frogsIn));
  if (effect.status !== "pass") return effect;
  if (fixedSeed && ever("frog").length === 1) return ONE_DEAL;
  const wanted = program.reachable.map((balloon) => ({ balloon, prize: "frog" as const }));
  return findAll(program, known, wanted, {
    chance: 1 / BALLOONS.length,
    tries: (seen) => seen.length,
    hint: "Which positions can the frog's random number reach? Look at the lowest and the highest.",
  });
};
