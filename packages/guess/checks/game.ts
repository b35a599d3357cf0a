import type { Transcript } from "@funfair/engine";
import { allows, type Range } from "./range";

/** One guess that the player answered. */
export interface Guess {
  value: number;
  /** What the range and the hints so far still allowed. */
  possible: Range;
  /** How many lines had been typed when it was made. */
  typed: number;
}

/**
 * How a game came out.
 * - `found`: the program guessed the secret, or announced it.
 * - `abandoned`: it ended the game, or itself, before that.
 * - `stuck`: it went on guessing and got no nearer.
 * - `unreadable`: it wanted input, and the player could not tell for what.
 */
export type Outcome = "found" | "abandoned" | "stuck" | "unreadable";

/** What happened in one game. */
export interface Game {
  /** Absent for a quick game, in which the player accepts the second guess. */
  secret?: number;
  /** All that was printed from the game's start until the first hint was due. */
  opening: string;
  guesses: Guess[];
  outcome: Outcome;
  /** How many lines had been typed when the game was over. */
  typed: number;
  /** What the program printed then. */
  closing: string;
  /** What it did then. */
  next: "asked" | "guessed" | "waited" | "ended";
}

/** One run of the program, as the player understood it. */
export interface Sitting {
  transcript: Transcript;
  /** Each reply that was meant to start a game adds one, even if no guess followed. */
  games: Game[];
}

/** The first guess of a game that could not have been the secret. */
export function firstRuledOut({ guesses }: Game): Guess | undefined {
  return guesses.find(({ possible, value }) => !allows(possible, value));
}

/** Whether the secret was found with no impossible guess. */
export function isFlawless(game: Game): boolean {
  return game.outcome === "found" && !firstRuledOut(game);
}
