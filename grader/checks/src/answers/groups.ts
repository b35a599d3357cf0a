/** The items by key, each group in the items' own order. */
export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return groups;
}

/** The groups that form when every two items that belong together are put in one. */
export function clusters<Item>(
  items: readonly Item[],
  belongTogether: (a: Item, b: Item) => boolean,
): Item[][] {
  let groups: Item[][] = [];
  for (const item of items) {
    const joined = groups.filter((group) => group.some((other) => belongTogether(item, other)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), item]];
  }
  return groups;
}

/** Whether the values are all one and the same. */
export function allSame(values: readonly unknown[]): boolean {
  return new Set(values).size <= 1;
}
