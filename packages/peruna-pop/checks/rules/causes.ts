import type { Verdict } from "@funfair/engine";

/** Faults that more than one check can see. Only the first of those checks is charged. */
export const CAUSE = {
  /** A total that is never shown cannot follow the pops either. */
  noTotals: "no totals",
  /** A wrong total also makes the winnings wrong. */
  money: "money miscounted",
  /** A wrong count also ends the game at the wrong time. */
  perunas: "Perunas miscounted",
  /** So does a frog that counts as a Peruna, or that stops the game. */
  frog: "frog counted",
  /** Prizes that move about between turns also pop as something else. */
  moved: "prizes moved",
  /** After both kinds of slip, either may be why a later pop goes wrong. */
  slip: "slip mishandled",
} as const;

/** The first failure, or else the first pass. */
export function decisive(verdicts: readonly Verdict[]): Verdict | undefined {
  return (
    verdicts.find(({ status }) => status === "fail") ??
    verdicts.find(({ status }) => status === "pass")
  );
}
