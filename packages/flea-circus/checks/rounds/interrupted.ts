import type { Context, Dice } from "@funfair/engine";
import { FLEAS, type Grid, total, unoccupied } from "../grid/grid";
import { linesBeforeRings, linesFor, SHORT_ROUND } from "../menu/menu";
import { after, drawsIn, since } from "../menu/turns";
import { gridsIn, round } from "./round";

/** Draws that fall within the second ring, when a jump takes one number and when it takes two. */
const STOPS = [1100, 2000];
/** A grid that is the same this many draws later is not one that fleas are moving on. */
const MOMENT = 60;
/** After so many draws, a grid that began fresh has about 100 empty squares, and a used one some 300. */
const EARLY = { draws: 300, empty: 180 };

/** What the memory could stand for, so many draws into the last of these rounds. */
async function gridsAt(
  context: Context,
  rounds: readonly number[],
  dice: Dice,
  draws: number,
): Promise<Grid[]> {
  const asked = await linesBeforeRings(context, rounds);
  const earlier = drawsIn(after((await round(context, rounds, dice)).transcript, 0, asked));
  const lines = await linesFor(context, rounds);
  const stopAfter = { draws: earlier + draws };
  const run = await context.program.run({ lines, dice, stopAfter, watch: true });
  return run.ending.kind === "stopped" ? gridsIn(since(run, asked + 1)) : [];
}

/**
 * The grid after a first ring, for a program that cannot be made to ring just once. It is stopped
 * during its second ring, while it still keeps the grid that the fleas are jumping from.
 */
export async function interruptedGrid(context: Context, dice: Dice): Promise<Grid | undefined> {
  const isStirred = (grid: Grid): boolean =>
    total(grid) === FLEAS && unoccupied(grid) > 50 && unoccupied(grid) < FLEAS / 2;
  const stirredAt = async (draws: number): Promise<Grid[]> =>
    (await gridsAt(context, [SHORT_ROUND], dice, draws)).filter(isStirred);
  for (const draws of STOPS) {
    const earlier = new Set((await stirredAt(draws)).map(String));
    const still = (await stirredAt(draws + MOMENT)).filter((grid) => earlier.has(String(grid)));
    if (still.length > 0) return still.length === 1 ? still[0] : undefined;
  }
  return undefined;
}

/**
 * Whether the last of these rounds began from one flea on each square, going by the grids that the
 * program keeps early in its first ring. Undefined if no grid of fleas can be seen then.
 */
export async function beginsFresh(
  context: Context,
  rounds: readonly number[],
  dice: Dice,
): Promise<boolean | undefined> {
  const grids = await gridsAt(context, rounds, dice, EARLY.draws);
  const whole = grids.filter((grid) => total(grid) <= FLEAS && total(grid) >= FLEAS - 1);
  return whole.length > 0 ? whole.some((grid) => unoccupied(grid) <= EARLY.empty) : undefined;
}
