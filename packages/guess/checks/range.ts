/** The handout's maximum. */
export const MAX = 100;

/** What a hint says of the secret. */
export type Hint = "higher" | "lower";

/** The numbers that are still possible, both ends included. */
export interface Range {
  low: number;
  high: number;
}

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

/** How many numbers a range holds. */
export function sizeOf({ low, high }: Range): number {
  return high - low + 1;
}
