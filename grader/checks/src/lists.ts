/**
 * The first of the items with the highest score, or `undefined` where there is none.
 *
 * @example
 * ```ts
 * best(["a", "ccc", "bb"], (word) => word.length); // => "ccc"
 * ```
 */
export function best<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY))];
}

/**
 * An item that is known to be there. A negative index counts from the end. It throws otherwise,
 * since that is a fault of the check and not of the student.
 *
 * @example
 * ```ts
 * nth([4, 5, 6], -1); // => 6
 * ```
 */
export function nth<Item>(items: readonly Item[], index: number): Item {
  const item = items.at(index);
  if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}.`);
  return item;
}

/**
 * Each item with the one that comes `gap` places after it.
 *
 * @example
 * ```ts
 * neighbours([1, 2, 3]); // => [[1, 2], [2, 3]]
 * ```
 */
export function neighbours<Item>(items: readonly Item[], gap = 1): [Item, Item][] {
  return items.slice(gap).map((item, index) => [items[index] as Item, item]);
}

/**
 * Every two of the items, once each and in their order.
 *
 * @example
 * ```ts
 * pairsOf([1, 2, 3]); // => [[1, 2], [1, 3], [2, 3]]
 * ```
 */
export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((a, index) => items.slice(index + 1).map((b): [Item, Item] => [a, b]));
}

/**
 * The total of some numbers.
 *
 * @example
 * ```ts
 * sum([1, 2, 3]); // => 6
 * ```
 */
export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/**
 * The whole numbers from `first` to `last`, both included.
 *
 * @example
 * ```ts
 * range(1, 4); // => [1, 2, 3, 4]
 * ```
 */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/**
 * The first few items as a phrase for a message.
 *
 * @example
 * ```ts
 * listed([4, 5, 6], "and"); // => "4, 5 and 6"
 * ```
 */
export function listed(items: readonly (string | number)[], joint = "or"): string {
  const named = items.length > 6 ? [...items.slice(0, 4), `${items.length - 4} others`] : items;
  if (named.length < 2) return named.join("");
  return `${named.slice(0, -1).join(", ")} ${joint} ${named.at(-1)}`;
}

/**
 * How many of the items pass a test.
 *
 * @example
 * ```ts
 * count([1, 2, 3], (number) => number > 1); // => 2
 * ```
 */
export function count<Item>(
  items: readonly Item[],
  test: (item: Item, index: number) => unknown,
): number {
  return items.filter(test).length;
}
