import type { Transcript } from "./transcript";

/** The limits of one run, set far above what a correct beginner's program needs. */
export const LIMITS = {
  /** Loop turns and calls between two lines of input. */
  steps: 20_000_000,
  /** The same on a second try, which tells a slow program from an endless one. */
  patientSteps: 2_000_000_000,
  /** Characters printed. */
  output: 2_000_000,
  drawCalls: 500_000,
} as const;

/** What a runaway counts as, in steps, so that no verdict depends on the time that it took. */
const RUNAWAY_COST: Readonly<Record<string, number>> = { cpu: 4e9, steps: 4e8, stack: 2e8 };
const USUAL_RUNAWAY_COST = 1e9;

/** The effort that a run took, in steps. */
export function effortOf({ ending, steps }: Transcript): number {
  if (ending.kind !== "limit") return steps;
  return Math.max(steps, RUNAWAY_COST[ending.detail ?? ""] ?? USUAL_RUNAWAY_COST);
}

/** Past this effort a trial plays no further case, and judges by those that it has seen. */
export const TRIAL_EFFORT = 3e9;

/** Shrinking stops at this many new plays, or this much effort. */
export const SHRINKING = { plays: 150, effort: 1e9 } as const;

/** Past this effort spent on runaways, a check is given up. */
export const RUNAWAY_EFFORT = 12e9;

/** Thrown when a check has met so many runaways that it cannot go on. */
export class TooManyRunaways extends Error {
  constructor(readonly last: Transcript) {
    super("The program ran away too often.");
  }
}
