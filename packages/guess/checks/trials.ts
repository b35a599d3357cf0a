import { range } from "@funfair/checks";
import type { Dice, Trial } from "@funfair/engine";
import fc from "fast-check";
import { type Game, isFlawless, MAX, type Session } from "./game";
import { type Learned, learn } from "./learning/learn";
import { type Plan, play } from "./player";

// A smaller secret makes no shorter game, so secrets are not shrunk: the examples come shortest first.
const secret = fc.noShrink(fc.integer({ min: 1, max: MAX }));

/** How many guesses it takes to reach a secret by halving. */
function halvings(target: number, low = 1, high = MAX): number {
  const middle = Math.floor((low + high) / 2);
  if (middle === target) return 1;
  return (
    1 + (target < middle ? halvings(target, low, middle - 1) : halvings(target, middle + 1, high))
  );
}

const EVERY_SECRET = range(1, MAX).sort((a, b) => halvings(a) - halvings(b));

/** One game. With `toward`, its first random numbers are the lowest or highest there can be. */
export const oneGame: Trial<{ secret: number; toward?: number }, Session> = {
  name: "game",
  cases: fc.record({ secret }),
  examples: [
    ...EVERY_SECRET.map((each) => ({ secret: each })),
    ...[0, 1].map((toward) => ({ secret: MAX / 2, toward })),
  ],
  runs: 0,
  async play(context, { secret, toward }) {
    const dice: Dice = { seed: context.seed("game", secret) };
    if (toward !== undefined) dice.load = { toward, strength: 1, draws: 4 };
    return play(await context.once(learn), { secrets: [secret], dice });
  },
};

/** Several games in a row. `alone` has each later one that went wrong, played as a first game. */
export type Series = Session & { alone: (Game | undefined)[] };

/** Plays the games of a plan, and then by itself each later one that went wrong. */
export async function playSeries(learned: Learned, plan: Plan): Promise<Series> {
  let session = await play(learned, plan);
  if (session.games[0]?.outcome !== "completed") {
    // A first game that cannot be won is another check's matter, so cut it short.
    session = await play(learned, { ...plan, secrets: [undefined, ...plan.secrets.slice(1)] });
  }
  const alone: Series["alone"] = [];
  for (const [index, game] of session.games.entries()) {
    if (index === 0 || isFlawless(game)) continue;
    alone[index] = (await play(learned, { secrets: [game.secret] })).games[0];
  }
  return { ...session, alone };
}

/** Secrets for two games, of which the second lies outside whatever bounds the first leaves. */
export const FAR_APART = [
  [25, 75],
  [75, 25],
  [50, 25],
  [25, MAX],
  [75, 1],
];

/** Two or three games in a row, by their secrets. */
export const series: Trial<number[], Series> = {
  name: "series",
  cases: fc.array(secret, { minLength: 2, maxLength: 3 }),
  examples: [...FAR_APART, [MAX, 1, MAX], [1, MAX, 1]],
  runs: 5,
  play: async (context, secrets) => playSeries(await context.once(learn), { secrets }),
};
