import { broke, type Context, type Dice, printed } from "@funfair/engine";
import { FLEAS, FRESH, type Grid, isFresh, total, transposed } from "../grid/grid";
import { Pairing } from "../grid/pairing";
import { item } from "../item";
import { fixedMethods } from "../methods/fixed";
import { always, drawsForExtraRings } from "./pace";
import { fair, type Round, round } from "./round";

/** One ring of the bell, with the round that ended on it. */
export interface Ring {
  before: Grid;
  after: Grid;
  round: Round;
}

type Ladder = readonly [one: Round, two: Round, three: Round, four: Round];

/** The rounds that the checks of a whole program share. */
export interface Survey {
  /** Rounds of 1, 2, 3 and 4 rings with the same dice. */
  ladder: Ladder;
  /** The number to type for exactly one ring, if there is one. */
  single: number | undefined;
  /** The rings of the longest round that this program can be asked for. */
  longest: number;
  /** Every round, shortest first. */
  rounds: Round[];
  /** Every ring whose grids before and after are both known. */
  rings: Ring[];
  /** Those of the rings that began from a fresh grid. */
  firstRings: Ring[];
}

/** Long enough for the fleas to gather, so that it looks nothing like a first ring. */
const LONG_ROUND = 25;

/** A program with the fixed methods has those tried on their own, so needs fewer whole runs. */
export const FIRST_RINGS = { fixed: 6, freeForm: 20 };
/** One load for each of four directions. Redraw loops soon end, and ties and walls are busy. */
const LOADS = [0, 0.35, 0.65, 1].map((toward) => ({ toward, strength: 0.8, draws: 100_000 }));

/** So many fair dice, and then the loaded ones. */
export function diceFor(context: Context, count: number): Dice[] {
  return [
    ...Array.from({ length: count }, (_, index) => fair(context, index)),
    ...LOADS.map((load, index) => ({ seed: context.seed("loaded", index), load })),
  ];
}

export function follows(before: Grid, after: Grid): boolean {
  return total(before) === total(after) && new Pairing(before, after).stranded === 0;
}

/** The ring between two rounds. Which list held the rows and which the columns is a guess. */
function between(earlier: Round, later: Round): Ring[] {
  const [before, after] = [earlier.grid, later.grid];
  if (!before || !after) return [];
  const turned = !follows(before, after) && follows(transposed(before), after);
  return [{ before: turned ? transposed(before) : before, after, round: later }];
}

/** Whether a round of one ring is as long as two, going by the draws that a second ring adds. */
export async function ringsTooOften(context: Context, [{ grid }]: Ladder): Promise<boolean> {
  const explained = grid && (total(grid) !== FLEAS || follows(FRESH, grid));
  return !explained && always(context, drawsForExtraRings);
}

/** Whether fleas were lost or gained, which `jumps` is charged for. */
export function leaks(rounds: readonly Round[]): boolean {
  return rounds.some(({ grid }) => grid && total(grid) !== FLEAS);
}

/** Whether fleas are gained at each ring, so that a long round would never end. */
export function multiplies([, , three, four]: Ladder): boolean {
  return four.grid ? total(four.grid) > 1.5 * FLEAS : four.draws > 1.9 * three.draws;
}

async function singleRing(context: Context, ladder: Ladder): Promise<number | undefined> {
  const [one, two] = ladder;
  if (one.refused || (await ringsTooOften(context, ladder))) return undefined;
  const lags = one.grid
    ? isFresh(one.grid) && two.grid && !isFresh(two.grid)
    : one.draws < FLEAS / 2 && two.draws >= FLEAS;
  if (lags) return 2;
  const ignored = two.draws === one.draws && one.draws > 2 * FLEAS;
  return ignored && !(one.grid && follows(FRESH, one.grid)) ? undefined : 1;
}

/** Watches one ring: a round's first, or else the one that the same dice add to a round. */
export async function watchRing(
  context: Context,
  single: number | undefined,
  dice: Dice,
): Promise<{ rounds: Round[]; rings: Ring[] }> {
  const last = await round(context, [single ?? 3], dice);
  if (single === undefined) {
    const earlier = await round(context, [2], dice);
    return { rounds: [earlier, last], rings: between(earlier, last) };
  }
  const after = last.grid;
  return { rounds: [last], rings: after ? [{ before: FRESH, after, round: last }] : [] };
}

export async function survey(context: Context): Promise<Survey> {
  const rung = (rings: number): Promise<Round> => round(context, [rings], fair(context, 0));
  const ladder: Ladder = [await rung(1), await rung(2), await rung(3), await rung(4)];
  const single = await singleRing(context, ladder);
  const rounds = new Set(ladder);
  const watched: Ring[] = [];
  const links = ladder.slice(1).flatMap((later, index) => between(item(ladder, index), later));
  const stuck = (): boolean =>
    [...rounds].filter((r) => r.transcript.ending.kind === "limit").length > 1;
  const count = FIRST_RINGS[(await context.once(fixedMethods)) ? "fixed" : "freeForm"];
  for (const each of diceFor(context, count)) {
    if (stuck()) break;
    const seen = await watchRing(context, single, each);
    // Loaded dice can ask too much of a correct program.
    const sound = seen.rounds.filter(({ transcript }) => !("load" in each && broke(transcript)));
    for (const played of sound) rounds.add(played);
    watched.push(...seen.rings);
  }
  // A program that narrates every jump would reach the limit on output.
  const chatty = printed(ladder[3].events).length > 200_000;
  const ended =
    ladder.findLast(({ transcript }) => transcript.ending.kind !== "stopped") ?? ladder[0];
  const longest = stuck() || chatty || multiplies(ladder) ? ended.rings : LONG_ROUND;
  for (const index of [0, 1]) rounds.add(await round(context, [longest], fair(context, index)));
  // The same dice give consecutive grids only if the program goes ring by ring, not flea by flea.
  // Unrelated grids strand 60 fleas or more, give or take 9, so one pair that strands none settles it.
  const firstRings = single === undefined ? [] : watched;
  const later = single === undefined ? [...links, ...watched] : links;
  const linked = later.some(({ before, after }) => !isFresh(before) && follows(before, after));
  const moved = ({ before, after }: Ring): boolean => !(isFresh(before) && isFresh(after));
  return {
    ladder,
    single,
    longest,
    rounds: [...rounds].sort((a, b) => a.rings - b.rings),
    rings: [...firstRings, ...(linked ? later.filter(moved) : [])],
    firstRings,
  };
}
