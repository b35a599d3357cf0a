/**
 * The whole numbers in some text, in order. A hyphen is a minus sign unless it follows a letter, a
 * digit or another hyphen, so `1-6` holds 1 and 6. Points and commas only separate numbers.
 *
 * @example
 * ```ts
 * numbersIn("Roll 1-6, score -2"); // => [1, 6, -2]
 * ```
 */
export function numbersIn(text: string): number[] {
  return (text.match(/(?:(?<![\p{L}\d-])-)?\d+/gu) ?? []).map(Number);
}
