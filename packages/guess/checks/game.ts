import type { Games, PlayedGame } from "@funfair/checks";

/** The handout's maximum. */
export const MAX = 100;

/** What a hint says of the secret. */
export type Hint = "higher" | "lower";

/** The numbers that are still possible, both ends included. */
export interface Range {
  low: number;
  high: number;
}

/** One guess that the player answered. */
export interface Guess {
  value: number;
  /** What the range and the hints so far still allowed. */
  possible: Range;
  /** How many lines had been typed when it was made. */
  typed: number;
}

/** One game. It is completed when the program has guessed the secret, or announced it. */
export interface Game extends PlayedGame {
  /** Absent for a quick game, in which the player accepts the second guess. */
  secret?: number;
  guesses: Guess[];
}

/** One run of the program. */
export type Session = Games<Game>;

/** What is left of a range after a hint. */
export function narrow({ low, high }: Range, guess: number, hint: Hint): Range {
  return hint === "higher"
    ? { low: Math.max(low, Math.floor(guess) + 1), high }
    : { low, high: Math.min(high, Math.ceil(guess) - 1) };
}

/** Whether a guess could be the secret. */
export function allows({ low, high }: Range, guess: number): boolean {
  return Number.isInteger(guess) && low <= guess && guess <= high;
}

/** With so few numbers left, a program may announce its answer, or find that none fits. */
export function isNearlyEmpty({ low, high }: Range): boolean {
  return high - low < 2;
}

/** A hint that leaves a program room to go on, and if possible keeps the maximum in play. */
export function roomyHint(guess: number, max = MAX): Hint {
  return guess <= 0.75 * max ? "higher" : "lower";
}

/** The first guess of a game that could not have been the secret. */
export function firstRuledOut({ guesses }: Game): Guess | undefined {
  return guesses.find(({ possible, value }) => !allows(possible, value));
}

/** Whether the secret was found with no impossible guess. */
export function isFlawless(game: Game | undefined): boolean {
  return game?.outcome === "completed" && !firstRuledOut(game);
}
