/**
 * The rules that compare how many random numbers rounds of different lengths draw.
 *
 * Assume that a correct jump is a loop that tries until it succeeds, at the same cost for each try;
 * that no jump needs on average more than twice the tries of the average jump, as in a corner; and
 * that rounds of any two lengths need the same tries a ring on average, to within 5%. The draws of
 * n rings are then a sum of geometric variables, and reach x times their mean, from above or below,
 * with a chance under T(n, x) = exp(-450 n (x - 1 - ln x)), by Chernoff's bound.
 * A comparison goes wrong only if one of its two rounds strays, however they depend on each other.
 *
 * | Comparison                        | Wrong under one seed                   | Seeds | False alarm |
 * | --------------------------------- | -------------------------------------- | ----- | ----------- |
 * | `drawsForExtraRings`              | T(1, 1.11) + T(2, 0.93) < 0.19         | 15    | < 2e-11     |
 * | `outOfStep`, too many             | T(4, 1.13) + T(2, 0.85) < 2e-5         | 3     | < 1e-13     |
 * | `outOfStep`, too few              | T(4, 0.83) + T(2, 1.26) < 1e-11        | 3     | with these  |
 * | 1 ring draws as many as 2         | T(1, 1.45) + T(2, 0.77) < 1e-12        | 1     | < 1e-12     |
 * | 5 draw as many as 7 (the menu)    | T(5, 1.17) + T(7, 0.878) < 1e-11       | 1     | < 1e-11     |
 *
 * A grading looks for two routes, and for one more after each of under 30 refused lines, so these
 * come to less than 4e-10. The other rules that count draws ask for one a jump, and cannot fail a
 * correct program.
 */
import type { Context } from "@funfair/engine";
import { FLEAS } from "../grid/grid";
import { fairDice, playRound, type Round } from "./round";

/** A doubt about the draws of a shorter round and a longer one. */
export interface Comparison {
  rings: readonly [shorter: number, longer: number];
  /** It counts only if it arises under each of so many fair dice. */
  seeds: number;
  arises(shorter: number, longer: number): boolean;
}

/** A round of one ring draws about twice what a second ring adds, or more. */
export const drawsForExtraRings: Comparison = {
  rings: [1, 2],
  seeds: 15,
  arises: (one, two) => two - one >= FLEAS / 2 && one > 1.7 * (two - one),
};

/** Four rings draw far from twice as many as two. */
export const outOfStep: Comparison = {
  rings: [2, 4],
  seeds: 3,
  arises: (two, four) => two >= FLEAS / 2 && (four <= 1.25 * two || four >= 2.8 * two),
};

/** Stops at the first dice that clear the program, so a correct one is played no more than usual. */
export async function always(
  context: Context,
  { rings: [few, many], seeds, arises }: Comparison,
): Promise<boolean> {
  for (let index = 0; index < seeds; index++) {
    const shorter = await playRound(context, [few], fairDice(context, index));
    const longer = await playRound(context, [many], fairDice(context, index));
    if (!arises(shorter.draws, longer.draws)) return false;
  }
  return true;
}

/** Whether more rings move the fleas further without a single further draw, under the same dice. */
export function reusesDraws(shorter: Round, longer: Round): boolean {
  const [first, second] = [shorter.grid, longer.grid];
  return shorter.draws === longer.draws && !!first && !!second && String(first) !== String(second);
}
