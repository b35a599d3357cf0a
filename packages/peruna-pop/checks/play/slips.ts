import { nth, offersToQuit } from "@funfair/checks";
import { broke, type Trial } from "@funfair/engine";
import fc from "fast-check";
import { BALLOONS, perVersion, roundFrom, type Version } from "../facts";
import { type Game, readViews, type View } from "../read/game";
import { type Learned, learn } from "./learned";
import { anyBalloon, anyDeal, type Play } from "./trials";

/** Why a number should be asked for again. */
export type Slip = "range" | "no-repop";

/** A game with slips in it, beside the same game without them. */
export interface SlippedGame {
  /** What was typed, and the screen that followed; as far as the run got. */
  turns: { number: number; slip: Slip | undefined; after: View }[];
  control: Game;
}

const outside = fc.oneof(
  fc.constantFrom(0, 21, -1),
  fc.integer({ min: 21, max: 1000 }),
  fc.integer({ min: -25, max: 0 }),
);

/** So few balloons that some come up twice. */
const crowded = fc.integer({ min: 1, max: 4 });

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
      roundFrom(deal).flatMap((each, turn, round) => [each, each, round[turn - 1] ?? each]),
    ),
  ],
};

/** Leaves out what another check's fault spoils, and a number that is offered to quit and does so. */
async function isFair(number: number, { reachable, shift, example, type }: Learned) {
  if (BALLOONS.includes(number)) return reachable.includes(number + shift);
  if (BALLOONS.includes(number + shift)) return false;
  const said = `${example.opening.text}\n${example.pops[0]?.view.text}`;
  if (!offersToQuit(said, `${number}`)) return true;
  const answer = nth(await type(0, [number]), -1);
  return answer.asks === "yes" || broke(answer.transcript()) !== undefined;
}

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
    async play({ once }, { deal, numbers: given }) {
      const program = await once(learn[version]);
      const fair = new Set<number>();
      for (const each of new Set(given)) if (await isFair(each, program)) fair.add(each);
      const numbers = given.filter((each) => fair.has(each));
      const slips = numbers.map((each, turn): Slip | undefined => {
        if (!BALLOONS.includes(each)) return "range";
        return numbers.indexOf(each) < turn ? "no-repop" : undefined;
      });
      const balloons = numbers.map((each, turn) => (slips[turn] ? 0 : each + program.shift));
      const turns = readViews(await program.type(deal, numbers), balloons, program)
        .slice(1)
        .map((after, turn) => ({ number: nth(numbers, turn), slip: slips[turn], after }));
      return { turns, control: await program.play(deal, balloons) };
    },
  };
}

/** Games in which the player slips in one way, and now and then in the other too. */
export const slippedGames = perVersion((version) => ({
  range: slipsOf(version, "range"),
  "no-repop": slipsOf(version, "no-repop"),
}));
