import type { RunEvent } from "@funfair/engine";
import { best, range, sum } from "../lists";
import { wordsOf } from "../text/lines";
import { type Figure, figuresIn } from "./figures";

/** One run that should show a list of a known length. */
export interface ListShowing {
  /** What the program did. */
  events: readonly RunEvent[];
  /** How many items the list has in this run. */
  length: number;
}

/** Reads a list out of a run, or gives `undefined` where the run shows too few numbers. */
export type ListReader = (showing: ListShowing) => number[] | undefined;

/** A list takes every `stride`th figure, after `skipped` figures from one end of the output. */
interface Layout {
  stride: number;
  skipped: number;
  fromEnd: boolean;
}

/** An item may come with a counter and a running total. */
const WIDEST_STRIDE = 3;
const MOST_SKIPPED = 24;

function itemsAt(figures: readonly Figure[], length: number, layout: Layout): Figure[] | undefined {
  const { stride, skipped, fromEnd } = layout;
  const span = (length - 1) * stride + 1;
  if (skipped + span > figures.length) return undefined;
  const first = fromEnd ? figures.length - skipped - span : skipped;
  return figures.slice(first, first + span).filter((_, index) => index % stride === 0);
}

/** The share of the items that one statement could have printed, going by the text before each. */
function evenness(lists: readonly Figure[][]): number {
  const gaps = lists.flatMap((items) =>
    items.slice(1).map(({ gap }) => `${wordsOf(gap)}${gap.replace(/[\p{L} ]/gu, "")}`),
  );
  const counts = [...new Set(gaps)].map((gap) => gaps.filter((each) => each === gap).length);
  return gaps.length === 0 ? 1 : Math.max(...counts) / gaps.length;
}

/** The share of the lists' places whose item is not just a counter, an echo or a fixed number. */
function variety(lists: readonly Figure[][]): number {
  const places = lists.flatMap((items) =>
    items.map(({ value }, index) => {
      const alike = lists.filter((other) => other.length === items.length);
      return alike.length === 1 || alike.some((other) => other[index]?.value !== value) ? 1 : 0;
    }),
  );
  return sum(places) / Math.max(1, places.length);
}

/**
 * Finds a list of random numbers in a program's output, whatever comes before, after or between its
 * items. It is the stretch of figures that has the right length in every run, is printed evenly,
 * changes with the dice and holds likely values.
 *
 * @example
 * ```ts
 * const showings = [];
 * for (const length of [2, 2, 5, 5]) {
 *   const dice = { seed: seed("list", showings.length) };
 *   showings.push({ ...(await program.run({ lines: [`${length}`], dice })), length });
 * }
 * findList(showings, (value) => value <= 6)(nth(showings, 3))?.length; // => 5
 * ```
 */
export function findList(
  showings: readonly ListShowing[],
  isLikely: (value: number) => boolean,
): ListReader {
  const runs = showings.map(({ events, length }) => ({ figures: figuresIn(events), length }));
  const layouts = range(1, WIDEST_STRIDE).flatMap((stride) =>
    range(0, MOST_SKIPPED).flatMap((skipped) =>
      [false, true].map((fromEnd) => ({ stride, skipped, fromEnd })),
    ),
  );
  const layout = best(layouts, (each) => {
    const lists = runs
      .map(({ figures, length }) => itemsAt(figures, length, each))
      .filter((items) => items !== undefined);
    const values = lists.flat().map(({ value }) => value);
    const likely = values.filter(isLikely).length / Math.max(1, values.length);
    return (lists.length / runs.length) * (likely + evenness(lists) + variety(lists));
  });
  return ({ events, length }) =>
    layout && itemsAt(figuresIn(events), length, layout)?.map(({ value }) => value);
}
