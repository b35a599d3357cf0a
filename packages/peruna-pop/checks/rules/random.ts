import { listed, nth } from "@funfair/checks";
import { fail, skip } from "@funfair/engine";
import { BALLOONS, DEALS, SPOKEN } from "../facts";
import { dealsOf, isSeeThrough, playUntil, prizesIn, spelled } from "../play/deals";
import type { Judge } from "../play/learned";

const KINDS = ["money", "peruna"] as const;

/** The layout is left to chance. */
export const random: Judge = async (program, { once }) => {
  const { deals, ever, first, oneLayout, fixedSeed } = await once(dealsOf[program.version]);
  const dealt = KINDS.filter((kind) => ever(kind).length > 0);
  if (dealt.length === 1) return skip("deal");
  if (dealt.length === 2 && oneLayout) {
    const apart = ever("frog").length > 1 ? ", apart from the frog" : "";
    return fail(`All ${DEALS} games had the same layout${apart}: ${spelled(first)}.`, {
      transcript: first.games[0].opening.transcript(),
      hint: fixedSeed
        ? "A Random that is given the same seed gives the same numbers."
        : "Where does chance come into your deal?",
    });
  }
  const seeThrough = isSeeThrough(program);
  // A frog that never moves hides whatever was dealt to its balloon.
  const outcomes = (seeThrough ? BALLOONS : program.reachable)
    .filter((balloon) => deals.some(({ prizes }) => prizes.get(balloon) !== "frog"))
    .flatMap((balloon) => KINDS.map((kind) => ({ balloon, kind })));
  let aimed = 0;
  return playUntil(program, deals, {
    outcomes,
    // Assumes a quarter of the even chance. A try is one sight of the balloon that is aimed at.
    chance: 1 / 2 / 4,
    aim(missing) {
      aimed = nth(missing, 0).balloon;
      return seeThrough ? [] : [aimed];
    },
    look(game) {
      const prizes = new Map(prizesIn(game));
      const found = outcomes.filter(({ balloon, kind }) => prizes.get(balloon) === kind);
      return { found, tries: prizes.has(aimed) ? 1 : 0 };
    },
    missed({ missing, tries }, last) {
      const { kind } = nth(missing, 0);
      const never = missing.filter((it) => it.kind === kind).map(({ balloon }) => balloon);
      const message = `In ${tries} games, ${SPOKEN[kind]} was never in balloon ${listed(seeThrough ? never : [aimed])}.`;
      return fail(message, { transcript: last.transcript() });
    },
  });
};
