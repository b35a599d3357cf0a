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

/** Drawing a random number takes about as long as this many steps. */
const STEPS_A_DRAW = 16;

/** Whether a run used up its steps. */
export function overran({ ending }: Transcript): boolean {
  return ending.kind === "limit" && ending.detail === "steps";
}

/**
 * The steps of a second try, after a run has used up `allowed`. Draws count against them, at the
 * rate seen since the last line of input, so that a program which only draws gets over 100 million.
 */
export function patientStepsAfter({ events }: Transcript, allowed: number): number {
  const draws = events
    .slice(events.findLastIndex(({ kind }) => kind === "input") + 1)
    .reduce((sum, event) => sum + (event.kind === "draws" ? event.count : 0), 0);
  return Math.floor(LIMITS.patientSteps / (1 + STEPS_A_DRAW * Math.min(1, draws / allowed)));
}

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
