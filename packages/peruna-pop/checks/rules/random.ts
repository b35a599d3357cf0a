import { fail, skip } from "@funfair/engine";
import { BALLOONS, DEALS } from "../facts";
import { dealsOf, findAll, isSeeThrough, spelled } from "../play/deals";
import type { Judge } from "../play/learned";

const KINDS = ["money", "peruna"] as const;

/** The layout is left to chance. */
export const random: Judge = async (program, { once }) => {
  const { deals, known, ever, first, oneLayout, fixedSeed } = await once(dealsOf[program.version]);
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
  // A frog that never moves hides whatever was dealt to its balloon.
  const wanted = (isSeeThrough(program) ? BALLOONS : program.reachable)
    .filter((balloon) => deals.some(({ prizes }) => prizes.get(balloon) !== "frog"))
    .flatMap((balloon) => KINDS.map((prize) => ({ balloon, prize })));
  // The balloons of one deal may go together, so a whole game is only one try.
  return findAll(program, known, wanted, { chance: 1 / 2, tries: (seen) => (seen[0] ? 1 : 0) });
};
