import { range } from "@funfair/checks";

/** Which of the three programs is meant. */
export type Version = 1 | 2 | 3;

/** What a balloon can hide, with its name in messages. */
export const SPOKEN = { money: "money", peruna: "a Peruna", frog: "the frog" } as const;
export type Prize = keyof typeof SPOKEN;

/** The balloons' numbers. */
export const BALLOONS: readonly number[] = range(1, 20);

/** What money is worth before version 3. */
export const FIXED_AMOUNT = 100;

/** The Peruna that ends version 3, and may end version 2. */
export const LAST_PERUNA = 4;

/** A coin toss for each balloon looks like ten and ten this often with a chance under 1e-13. */
export const DEALS = 30;

/** Mistakes that more than one check can see. Only the first of those checks is charged. */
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

/** Every balloon in turn, from a start that the deal sets. Checks that keep to it share games. */
export function roundFrom(deal: number): number[] {
  return BALLOONS.map((_, turn) => 1 + ((deal + turn) % BALLOONS.length));
}

/** Makes something once for each version, since trials and shared work are known by identity. */
export function perVersion<T>(make: (version: Version) => T): Readonly<Record<Version, T>> {
  return { 1: make(1), 2: make(2), 3: make(3) };
}
