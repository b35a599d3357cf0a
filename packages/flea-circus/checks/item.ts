/** An item at an index that is known to be in range, such as a square of a grid. */
export function item<T>(list: ArrayLike<T>, index: number): T {
  return list[index] as T;
}
