/** The middle value: the higher one where there are two, and `undefined` where there is none. */
export function median(values: readonly number[]): number | undefined {
  return Float64Array.from(values).sort()[values.length >> 1];
}
