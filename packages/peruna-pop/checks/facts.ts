import type { Context } from "@funfair/engine";

/** Which of the three programs is meant. */
export type Version = 1 | 2 | 3;

/** What a balloon can hide. */
export type Prize = "money" | "peruna" | "frog";

/** The balloons' numbers. */
export const BALLOONS: readonly number[] = Array.from({ length: 20 }, (_, index) => index + 1);

/** What money is worth before version 3. */
export const FIXED_AMOUNT = 100;

/** What money can be worth in version 3. */
export const AMOUNTS: readonly number[] = BALLOONS.map((step) => step * 50);

/** The Peruna that ends version 3, and may end version 2. */
export const LAST_PERUNA = 4;

/** A coin toss for each balloon looks like ten and ten this often with a chance under 1e-13. */
export const DEALS = 30;

/** Each prize as a message names it. */
export const SPOKEN: Readonly<Record<Prize, string>> = {
  money: "money",
  peruna: "a Peruna",
  frog: "the frog",
};

/** Every balloon in turn, from a start that the deal sets. Checks that keep to it share games. */
export function roundFrom(deal: number): number[] {
  return BALLOONS.map((_, turn) => 1 + ((deal + turn) % BALLOONS.length));
}

/** How many of the items pass the test. */
export function count<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.filter(test).length;
}

/** The first of the items with the highest score. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), -Infinity))];
}

/** Makes work that depends on the version happen once a grading, however many checks ask. */
export function shared<T>(
  work: (context: Context, version: Version) => Promise<T>,
): (context: Context, version: Version) => Promise<T> {
  const of = (version: Version) => (context: Context) => work(context, version);
  const works = { 1: of(1), 2: of(2), 3: of(3) };
  return (context, version) => context.once(works[version]);
}

/** The first few items, as a phrase. */
export function listed(items: readonly (string | number)[], joint = "or"): string {
  const named = items.length > 6 ? [...items.slice(0, 4), `${items.length - 4} others`] : items;
  if (named.length < 2) return named.join("");
  return `${named.slice(0, -1).join(", ")} ${joint} ${named.at(-1)}`;
}

/** An item that is known to be there; a negative index counts from the end. */
export function nth<T>(items: readonly T[], index: number): T {
  const item = items.at(index);
  if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}.`);
  return item;
}
