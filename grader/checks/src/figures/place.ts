import type { RunEvent } from "@funfair/engine";
import { best } from "../lists";
import { shownIn } from "../text/events";
import { NOTATIONS, type Notation } from "../text/numbers";
import { type Figure, figuresIn } from "./figures";
import { placeAmong } from "./tally";

/** One run, and how to know the wanted value among its figures. */
export interface Showing {
  /** What the program did. */
  events: readonly RunEvent[];
  /** Whether a figure shows the value that is right for this run. */
  isRight(figure: Figure): boolean;
}

/** Where a program shows one value. */
export interface FigurePlace {
  /** The share of the runs in which the place held the right value, from 0 to 1. */
  agreement: number;
  /** How the program writes its numbers. */
  notation: Notation;
  /** The figures of a run that are in this place, the likeliest first. */
  read(events: readonly RunEvent[]): Figure[];
}

/**
 * The notations worth trying on some runs: all of them only where a comma stands between digits.
 *
 * @example
 * ```ts
 * notationsFor([await program.run({ lines: ["2"] })]); // => ["point"]
 * ```
 */
export function notationsFor(runs: readonly Pick<Showing, "events">[]): readonly Notation[] {
  const doubtful = runs.some(({ events }) => /\d,\d|\d\.\d{3}(?!\d)/.test(shownIn(events)));
  return doubtful ? NOTATIONS : ["point"];
}

/**
 * Finds the place in a program's output that holds a value, by how the value varies from run to
 * run. A number that is right here in one run and there in another, as an echo of the input may be,
 * is no such place. For a faulty program, it is the place that was right most often.
 *
 * @example
 * ```ts
 * const showings = [];
 * for (const dice of [1, 2, 3]) {
 *   const { events } = await program.run({ lines: [`${dice}`] });
 *   const total = sum(numbersIn(shownIn(events)).slice(0, dice));
 *   showings.push({ events, isRight: ({ value }) => value === total });
 * }
 * findPlace(showings).agreement; // => 1
 * ```
 */
export function findPlace(showings: readonly Showing[]): FigurePlace {
  const places = notationsFor(showings).map((notation): FigurePlace => {
    const { agreement, among } = placeAmong(
      showings.map(({ events, isRight }) => ({ figures: figuresIn(events, notation), isRight })),
    );
    return { agreement, notation, read: (events) => among(figuresIn(events, notation)) };
  });
  return best(places, ({ agreement }) => agreement) as FigurePlace;
}
