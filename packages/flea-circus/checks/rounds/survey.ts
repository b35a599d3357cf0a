import { range, SHORT_ROUND, sum } from "@funfair/checks";
import { broke, type Context, type Dice, printed } from "@funfair/engine";
import { FLEAS, FRESH, isFresh } from "../grid/grid";
import { follows } from "../grid/pairing";
import { menu } from "../menu";
import { fixedMethods } from "../methods/fixed";
import { always, drawsForExtraRings } from "./pace";
import { fairDice, gridsOf, playRound, type Round } from "./round";

/** Rounds of 1, 2, 3 and 4 rings with the same dice. */
export type Growing = readonly [one: Round, two: Round, three: Round, four: Round];

/** The rounds that the checks of a whole program share. */
export interface Survey {
  growing: Growing;
  /** The number to type for exactly one ring, if there is one. */
  single: number | undefined;
  /** The rings of the longest round that this program can be asked for. */
  longest: number;
  /** The dice under which short rounds were played: fair ones, and then loaded ones. */
  dice: Dice[];
  /** Every round, shortest first. */
  rounds: Round[];
}

/** Long enough for the fleas to gather, so that it looks nothing like a first ring. */
const LONG_ROUND = 25;
/** A program with the fixed methods has those tried on their own, so needs fewer whole runs. */
const FAIR_ROUNDS = { fixed: 6, freeForm: 20 };
/** One load for each of four directions. Redraw loops soon end, and ties and walls are busy. */
const LOADS = [0, 0.35, 0.65, 1].map((toward) => ({ toward, strength: 0.8, draws: 100_000 }));

/** Whether a round of one ring is as long as two, going by the draws that a second ring adds. */
export async function ringsTooOften(context: Context, [{ grid }]: Growing): Promise<boolean> {
  const explained = grid && (sum(grid) !== FLEAS || follows(FRESH, grid));
  return !explained && always(context, drawsForExtraRings);
}

/** Whether fleas were lost or gained, which `jumps` is charged for. */
export function leaks(rounds: readonly Round[]): boolean {
  return gridsOf(rounds).some((grid) => sum(grid) !== FLEAS);
}

/** Whether fleas are gained at each ring, so that a long round would never end. */
export function multiplies([, , three, four]: Growing): boolean {
  return four.grid ? sum(four.grid) > 1.5 * FLEAS : four.draws > 1.9 * three.draws;
}

async function singleRing(context: Context, growing: Growing): Promise<number | undefined> {
  const [one, two] = growing;
  if (one.refused || (await ringsTooOften(context, growing))) return undefined;
  const lags = one.grid
    ? isFresh(one.grid) && two.grid && !isFresh(two.grid)
    : one.draws < FLEAS / 2 && two.draws >= FLEAS;
  if (lags) return 2;
  const ignored = two.draws === one.draws && one.draws > 2 * FLEAS;
  return ignored && !(one.grid && follows(FRESH, one.grid)) ? undefined : 1;
}

export async function survey(context: Context): Promise<Survey> {
  const rung = (rings: number): Promise<Round> => playRound(context, [rings]);
  const growing: Growing = [await rung(1), await rung(2), await rung(3), await rung(4)];
  const single = await singleRing(context, growing);
  const rounds = new Set(growing);
  const isStuck = (): boolean =>
    [...rounds].filter(({ transcript }) => transcript.ending.kind === "limit").length > 1;
  const fair = FAIR_ROUNDS[(await context.once(fixedMethods)) ? "fixed" : "freeForm"];
  const planned = [
    ...range(0, fair - 1).map((index) => fairDice(context, index)),
    ...LOADS.map((load, index) => ({ seed: context.seed("loaded", index), load })),
  ];
  const dice: Dice[] = [];
  for (const each of planned) {
    if (isStuck()) break;
    const round = await playRound(context, [single ?? SHORT_ROUND], each);
    // Loaded dice can ask too much of a correct program.
    if (each.load && broke(round.transcript)) continue;
    rounds.add(round);
    dice.push(each);
  }
  // A program that narrates every jump would reach the limit on output.
  const chatty = printed(growing[3].events).length > 200_000;
  const ended = growing.findLast(({ transcript }) => transcript.ending.kind !== "stopped");
  const longest = isStuck() || chatty || multiplies(growing) ? (ended?.rings ?? 1) : LONG_ROUND;
  for (const index of [0, 1])
    rounds.add(await playRound(context, [longest], fairDice(context, index)));
  return { growing, single, longest, dice, rounds: [...rounds].sort((a, b) => a.rings - b.rings) };
}

/** A round that follows others in one run. `session` holds the rings of them all, its own last. */
export type LaterRound = Round & { session: readonly number[] };

/** The shortest round that the program allows, played after long ones. None if the menu never returns. */
export async function laterRounds(context: Context): Promise<LaterRound[]> {
  if (!(await context.once(menu.next)).route) return [];
  const { single, growing, longest } = await context.once(survey);
  const last = single ?? growing.find(({ refused }) => !refused)?.rings ?? SHORT_ROUND;
  const rounds: LaterRound[] = [];
  for (const [index, earlier] of [[longest], [SHORT_ROUND, longest], [longest]].entries()) {
    const session = [...earlier, last];
    rounds.push({ ...(await playRound(context, session, fairDice(context, index))), session });
  }
  return rounds;
}
