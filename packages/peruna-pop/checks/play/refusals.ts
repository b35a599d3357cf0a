import type { Trial } from "@funfair/engine";
import fc from "fast-check";
import { BALLOONS, nth, roundFrom, type Version } from "../facts";
import { type Game, readViews, type View } from "../read/game";
import { sit } from "./player";
import { offersToQuit } from "./prompts";
import { tableFor } from "./table";
import { anyBalloon, anyDeal, type Play } from "./trials";

/** Why a number should be asked for again. */
export type Slip = "range" | "no-repop";

/** A game with slips in it, beside the same game without them. */
export interface SlippedGame {
  /** What was typed, and the screen that followed; as far as the run got. */
  turns: { number: number; slip: Slip | undefined; after: View }[];
  control: Game;
}

const outside: fc.Arbitrary<number> = fc.oneof(
  fc.constantFrom(0, 21, -1),
  fc.integer({ min: 21, max: 1000 }),
  fc.integer({ min: -25, max: 0 }),
);

/** So few balloons that some come up twice. */
const crowded: fc.Arbitrary<number> = fc.integer({ min: 1, max: 4 });

/** Each is played with the deal of its index. */
const EXAMPLES: Readonly<Record<Slip, number[][]>> = {
  range: [
    ...[0, 21, -1, 22, 100, -20].map((number) => [number, 5]),
    [21, 0, -3, 40, 25, 0, 5],
    [5, 0, 6, 21, 7],
    [5, 5, 0, 5, 21, 6],
    BALLOONS.flatMap((balloon) => [balloon % 2 ? 21 : -2, balloon]),
  ],
  "no-repop": [
    [1, 1, 20, 20, 1, 20, 1, 20, 2],
    [5, 21, 5, 0, 5, 6],
    [5, 5, 0, 6, 21, 6, 7],
    // Whole games, so that every kind of prize is popped again, at once and later on.
    ...BALLOONS.slice(2, 14).map((deal) =>
      roundFrom(deal).flatMap((balloon, turn, round) => [
        balloon,
        balloon,
        round[turn - 1] ?? balloon,
      ]),
    ),
  ],
};

function slipsOf(version: Version, slip: Slip): Trial<Play, SlippedGame> {
  const number = slip === "range" ? fc.oneof(anyBalloon, outside) : fc.oneof(crowded, anyBalloon);
  return {
    name: slip,
    cases: fc.record({ deal: anyDeal, numbers: fc.array(number, { maxLength: 80 }) }),
    // A game of version 2 is long enough to hold every kind of prize.
    examples: EXAMPLES[slip]
      .slice(0, version === 2 && slip === "no-repop" ? 5 : undefined)
      .map((numbers, deal) => ({ deal, numbers })),
    runs: 4,
    async play(context, { deal, numbers: given }) {
      const { habits, reachable, example, play } = await tableFor(context, version);
      const said = example.opening.text + (example.pops[0]?.view.text ?? "");
      const numbers = given.filter((each) =>
        BALLOONS.includes(each)
          ? reachable.includes(each + habits.shift)
          : !BALLOONS.includes(each + habits.shift) && !offersToQuit(said, each),
      );
      const slips = numbers.map((each, turn): Slip | undefined => {
        if (!BALLOONS.includes(each)) return "range";
        return numbers.indexOf(each) < turn ? "no-repop" : undefined;
      });
      const balloons = numbers.map((each, turn) => (slips[turn] ? 0 : each + habits.shift));
      const sitting = await sit(context, context.seed("deal", deal), numbers);
      const views = readViews(sitting, balloons, habits);
      const turns = views.slice(1).map((after, turn) => ({
        number: nth(numbers, turn),
        slip: slips[turn],
        after,
      }));
      return { turns, control: await play(deal, balloons) };
    },
  };
}

/** Games in which the player slips in one way, and now and then in the other too. */
export const slippedGames: Readonly<Record<2 | 3, Record<Slip, Trial<Play, SlippedGame>>>> = {
  2: { range: slipsOf(2, "range"), "no-repop": slipsOf(2, "no-repop") },
  3: { range: slipsOf(3, "range"), "no-repop": slipsOf(3, "no-repop") },
};
