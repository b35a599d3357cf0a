import type { Trial } from "@funfair/engine";
import fc from "fast-check";
import { BALLOONS, roundFrom, type Version } from "../facts";
import type { Game } from "../read/game";
import { tableFor } from "./table";

/** Which dice, and which numbers are typed. */
export interface Play {
  deal: number;
  numbers: number[];
}

/** Other dice make no dialogue shorter, so a deal is never shrunk. */
export const anyDeal: fc.Arbitrary<number> = fc.noShrink(fc.noBias(fc.nat(9999)));

/** Any balloon's number. */
export const anyBalloon: fc.Arbitrary<number> = fc.integer({ min: 1, max: BALLOONS.length });

function gamesOf(version: Version): Trial<Play, Game> {
  return {
    name: "games",
    cases: fc.record({
      deal: anyDeal,
      numbers: fc.uniqueArray(anyBalloon, { maxLength: BALLOONS.length, size: "max" }),
    }),
    examples: [
      { deal: 0, numbers: [...BALLOONS] },
      { deal: 1, numbers: BALLOONS.toReversed() },
      // Version 3's games are short, so it needs more of them.
      ...BALLOONS.slice(1, version === 3 ? 13 : 1).map((deal) => ({
        deal,
        numbers: roundFrom(deal),
      })),
    ],
    runs: version === 3 ? 12 : 8,
    play: async (context, { deal, numbers }) =>
      (await tableFor(context, version)).play(deal, numbers),
  };
}

/** Games of different balloons, in any order. */
export const games: Readonly<Record<Version, Trial<Play, Game>>> = {
  1: gamesOf(1),
  2: gamesOf(2),
  3: gamesOf(3),
};
