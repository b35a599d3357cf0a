/**
 * The middle value: the higher one where there are two, and `undefined` where there is none.
 *
 * @example
 * ```ts
 * median([9, 1, 4]); // => 4
 * ```
 */
export function median(values: readonly number[]): number | undefined {
  return Float64Array.from(values).sort()[values.length >> 1];
}
