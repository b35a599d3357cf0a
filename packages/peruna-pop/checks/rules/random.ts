import { type BehaviourCheck, fail, skip, type Verdict } from "@funfair/engine";
import { BALLOONS, listed, nth, SPOKEN, type Version } from "../facts";
import {
  type Deal,
  dealsFor,
  frogMoves,
  holding,
  isSeeThrough,
  prizesIn,
  spelled,
} from "../play/deals";
import { hasFixedSeed, hasOneLayout } from "../play/fixed-seed";
import { hunt } from "../play/hunt";
import { atTable, type Table } from "../play/table";

const KINDS = ["money", "peruna"] as const;

/** Assumes that each balloon has at least a quarter of its even chance of hiding each kind. */
const LEAST_CHANCE = 1 / 2 / 4;

/** Looks for each kind in each balloon. A try is one sight of the first balloon that lacks one. */
function huntKinds(table: Table, deals: readonly Deal[]): Promise<Verdict> {
  const seeThrough = isSeeThrough(table);
  // A frog that never moves hides whatever was dealt to its balloon.
  const balloons = (seeThrough ? BALLOONS : table.reachable).filter((balloon) =>
    deals.some(({ prizes }) => prizes.get(balloon) !== "frog"),
  );
  const balloonOf = (target: string): number => Number.parseInt(target, 10);
  let aimed = 0;
  return hunt(table, {
    targets: balloons.flatMap((balloon) => KINDS.map((kind) => `${balloon} ${kind}`)),
    known: deals.flatMap(({ games }) => games),
    chance: LEAST_CHANCE,
    aim(missing) {
      aimed = balloonOf(nth(missing, 0));
      return seeThrough ? [] : [aimed];
    },
    look(game) {
      const prizes = prizesIn(game);
      const found = prizes.map(([balloon, prize]) => `${balloon} ${prize}`);
      return { found, tries: prizes.some(([balloon]) => balloon === aimed) ? 1 : 0 };
    },
    missed(missing, { tries, last }) {
      const kind = nth(missing, 0).endsWith("money") ? "money" : "peruna";
      const never = missing.filter((target) => target.endsWith(kind)).map(balloonOf);
      const named = listed(seeThrough ? never : [aimed]);
      const message = `In ${tries} games, ${SPOKEN[kind]} was never in balloon ${named}.`;
      return fail(message, { transcript: last.transcript });
    },
  });
}

/** The layout is left to chance. */
export function random(version: Version, points: number): BehaviourCheck {
  return {
    id: "random",
    rule: "The layout changes from game to game, and any balloon can hide either kind",
    points,
    hint: "Which positions can your random numbers reach? Look at the lowest and the highest.",
    play: atTable(version, async (table, context) => {
      const deals = await dealsFor(context, version);
      const dealt = KINDS.filter((kind) => deals.some((deal) => holding(deal, kind).length > 0));
      if (dealt.length === 1) return skip("deal");
      if (dealt.length === 0 || !hasOneLayout(deals)) return huntKinds(table, deals);
      const apart = frogMoves(deals) ? ", apart from the frog" : "";
      return fail(
        `All ${deals.length} games had the same layout${apart}: ${spelled(nth(deals, 0))}.`,
        {
          transcript: nth(deals, 0).example.opening.transcript(),
          hint: hasFixedSeed(deals)
            ? "A Random that is given the same seed gives the same numbers."
            : "Where does chance come into your deal?",
        },
      );
    }),
  };
}
