import { range } from "@funfair/checks";
import type { Trial } from "@funfair/engine";
import fc from "fast-check";
import { BALLOONS, perVersion, roundFrom } from "../facts";
import type { Game } from "../read/game";
import { learn } from "./learned";

/** Which dice, and which numbers are typed. Replay tokens depend on how these are generated. */
export interface Play {
  deal: number;
  numbers: number[];
}

/** Other dice make no dialogue shorter, so a deal is never shrunk. */
export const anyDeal = fc.noShrink(fc.noBias(fc.nat(9999)));
export const anyBalloon = fc.integer({ min: 1, max: BALLOONS.length });

/** Games of different balloons, in any order. */
export const games = perVersion(
  (version): Trial<Play, Game> => ({
    name: "games",
    cases: fc.record({
      deal: anyDeal,
      numbers: fc.uniqueArray(anyBalloon, { maxLength: BALLOONS.length, size: "max" }),
    }),
    examples: [
      { deal: 0, numbers: [...BALLOONS] },
      { deal: 1, numbers: BALLOONS.toReversed() },
      // Version 3's games are short, so it needs more of them.
      ...range(2, version === 3 ? 13 : 1).map((deal) => ({ deal, numbers: roundFrom(deal) })),
    ],
    runs: version === 3 ? 12 : 8,
    play: async ({ once }, { deal, numbers }) => (await once(learn[version])).play(deal, numbers),
  }),
);
