import fc, { type Arbitrary } from "fast-check";

/** Something that a program asks, with its valid answers and some that are not. */
export interface Question<Answer extends string | number = string | number> {
  /** Makes valid answers. */
  valid: Arbitrary<Answer>;
  /** Valid answers that are always tried, such as the ends of a range. */
  examples: readonly Answer[];
  /** Lines that a program must ask again after, where its handout says so. */
  invalid: readonly string[];
}

/**
 * A question that wants a whole number from `min` to `max`, both included.
 *
 * @example
 * ```ts
 * integers(1, 6).invalid; // => ["0", "7", "-1", "106", "many", "1.5"]
 * ```
 */
export function integers(min: number, max: number): Question<number> {
  const outside = [min - 1, max + 1, Math.min(min - 2, -1), max + 100];
  return {
    valid: fc.integer({ min, max }),
    examples: [min, max],
    invalid: [...outside.map(String), "many", `${min}.5`],
  };
}

/**
 * A question that wants a number from `min` to `max`, typed with up to `places` decimals.
 *
 * @example
 * ```ts
 * decimals(0, 10, 1).invalid; // => ["-0.1", "10.1", "many"]
 * ```
 */
export function decimals(min: number, max: number, places = 2): Question<number> {
  const scale = 10 ** places;
  const [low, high] = [Math.round(min * scale), Math.round(max * scale)];
  return {
    valid: fc.integer({ min: low, max: high }).map((units) => units / scale),
    examples: [min, max],
    invalid: [String((low - 1) / scale), String((high + 1) / scale), "many"],
  };
}

/**
 * A question that wants one of some words.
 *
 * @example
 * ```ts
 * oneOf(["heads", "tails"]).examples; // => ["heads", "tails"]
 * ```
 */
export function oneOf<Word extends string>(words: readonly Word[]): Question<Word> {
  return {
    valid: fc.constantFrom(...words),
    examples: words,
    invalid: ["?", "99999"],
  };
}
