/** Lists and words that exercises ask about, and chance seldom makes: palindromes, runs and sorted lists. */
import type { Between } from "./sample";
import { type Draw, LETTERS, type Shape } from "./values";

/** Rearranges the items of a repeat, or the letters of a word. It keeps their number. */
export type Arranger = (items: Draw[], shape: Shape) => Draw[];

const ALPHABET = LETTERS.length / 2;

const mirrored = (items: Draw[]): Draw[] =>
  items.map((item, at) => (2 * at < items.length ? item : (items.at(-1 - at) as Draw)));

const sizeOf = (item: Draw): number => (typeof item === "number" ? item : sizeOf(item[0] ?? 0));

const sorted = (items: Draw[]): Draw[] => items.toSorted((a, b) => sizeOf(a) - sizeOf(b));

/** The pattern of one case. Turn by turn, each comes up. */
export function patternOf(turn: number, between: Between): Arranger {
  const inOneCase: Arranger = (items, { kind }) =>
    kind === "word" ? items.map((letter) => sizeOf(letter) % ALPHABET) : items;
  const inAnyCase: Arranger = (items, { kind }) =>
    kind === "word" ? items.map((it) => (sizeOf(it) % ALPHABET) + ALPHABET * between(0, 1)) : items;
  const words: Draw[][] = [];
  const patterns: Arranger[] = [
    (items, shape) => inOneCase(mirrored(items), shape),
    (items, shape) => inAnyCase(mirrored(items), shape),
    // Only the innermost pair differs, which a loop that stops too soon does not see.
    (items, shape) => {
      const inner = Math.ceil(items.length / 2);
      return inOneCase(
        mirrored(items).map((it, at) => (at === inner ? (items[at] as Draw) : it)),
        shape,
      );
    },
    sorted,
    (items) => items.map(() => items[between(0, Math.min(1, items.length - 1))] as Draw),
    (items) => sorted(items).reverse(),
    // A later word is the first again, or has its letters in another order.
    (items, shape) => {
      if (shape.kind !== "word") return items;
      const [low, high] = shape.range;
      const earlier = words.find(({ length }) => length >= low && length <= high);
      words.push(items);
      return earlier
        ? ([earlier, inAnyCase(earlier, shape), sorted(earlier)][between(0, 2)] as Draw[])
        : items;
    },
  ];
  return patterns[turn % patterns.length] as Arranger;
}
