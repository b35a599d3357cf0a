import type { Context, Dice, Trial } from "@funfair/engine";
import fc from "fast-check";
import { isFlawless, type Sitting } from "./game";
import { learnHabits } from "./learning/habits";
import { type Plan, play } from "./player";
import { MAX } from "./range";

// A smaller secret makes no shorter game, so secrets are not shrunk: the examples come shortest first.
const secret = fc.noShrink(fc.integer({ min: 1, max: MAX }));

const EVERY_SECRET = Array.from({ length: MAX }, (_, index) => index + 1).sort(
  (a, b) => halvings(a) - halvings(b),
);

/** How many guesses it takes to reach a secret by halving. */
function halvings(target: number, low = 1, high = MAX): number {
  const middle = Math.floor((low + high) / 2);
  if (middle === target) return 1;
  const rest = target < middle ? [low, middle - 1] : [middle + 1, high];
  return 1 + halvings(target, ...(rest as [number, number]));
}

/** Plays under the dice that make the program most predictable. */
export async function playSteadily(context: Context, plan: Omit<Plan, "dice">): Promise<Sitting> {
  const habits = await context.once(learnHabits);
  const dice = habits.prober.steadyDice(context.seed("steady"));
  return play(habits, { ...plan, dice });
}

/** One game. With `toward`, its first random numbers are the lowest or highest there can be. */
export const oneGame: Trial<{ secret: number; toward?: number }, Sitting> = {
  name: "game",
  cases: fc.record({ secret: secret }),
  examples: [
    ...EVERY_SECRET.map((each) => ({ secret: each })),
    ...[0, 1].map((toward) => ({ secret: MAX / 2, toward })),
  ],
  runs: 0,
  async play(context, { secret, toward }) {
    const dice: Dice = { seed: context.seed("game", secret) };
    if (toward !== undefined) dice.load = { toward, strength: 1, draws: 4 };
    return play(await context.once(learnHabits), { secrets: [secret], dice });
  },
};

function wordStartingWith(letter: string, usual: readonly string[]): fc.Arbitrary<string> {
  const invented = fc
    .tuple(fc.constantFrom(letter, letter.toUpperCase()), fc.stringMatching(/^[aenosy]{0,3}$/))
    .map((parts) => parts.join(""));
  return fc.oneof(fc.constantFrom(...usual), invented);
}

const YES = ["y", "Y", "yes", "Yes", "YES", "yeah", "Yawn"];
const NO = ["n", "N", "no", "No", "NO", "nope", "Nay"];

/** Words to say after quick games: some that mean yes, and then perhaps one that means no. */
export interface Replies {
  yeses: string[];
  no: string | null;
}

/** Quick games, with a reply after each. */
export const replies: Trial<Replies, Sitting> = {
  name: "replies",
  cases: fc.record({
    yeses: fc.array(wordStartingWith("y", YES), { maxLength: 3 }),
    no: fc.option(wordStartingWith("n", NO)),
  }),
  examples: [
    ...YES.map((word) => ({ yeses: [word], no: null })),
    ...NO.map((no) => ({ yeses: [], no })),
    { yeses: ["y"], no: "n" },
    { yeses: ["y", "Yes", "y"], no: "No" },
  ],
  runs: 6,
  play: (context, { yeses, no }) =>
    playSteadily(context, {
      secrets: Array.from({ length: yeses.length + 1 }),
      replies: no === null ? yeses : [...yeses, no],
    }),
};

/** Several games in a row. */
export interface Series extends Sitting {
  /** Each later game that went wrong, played again as a first game. */
  alone: (Sitting | undefined)[];
}

/** Plays the games of a plan, and then by itself each later one that went wrong. */
export async function playSeries(context: Context, plan: Omit<Plan, "dice">): Promise<Series> {
  let sitting = await playSteadily(context, plan);
  if (sitting.games[0]?.outcome !== "found") {
    // A first game that cannot be won is another check's matter, so cut it short.
    sitting = await playSteadily(context, {
      ...plan,
      secrets: [undefined, ...plan.secrets.slice(1)],
    });
  }
  const alone: Series["alone"] = [];
  for (const [index, game] of sitting.games.entries()) {
    const needed = index > 0 && !isFlawless(game);
    alone.push(needed ? await playSteadily(context, { secrets: [game.secret] }) : undefined);
  }
  return { ...sitting, alone };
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
  play: (context, secrets) => playSeries(context, { secrets }),
};
