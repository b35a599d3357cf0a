import type { RunEvent } from "@funfair/engine";
import { best } from "../lists";
import { shownIn } from "../text/events";
import { NOTATIONS, type Notation } from "../text/numbers";
import { type Figure, figuresIn } from "./figures";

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

/** For one name of a place: the runs in which it held the right value, and how many had it at all. */
interface Tally {
  name: string;
  byWording: boolean;
  right: number[];
  present: number;
}

/** Wording that so few runs share may be right by luck, so it can stand for few of the runs. */
const RARE = { runs: 3, share: 0.1 };

function talliesOf(showings: readonly Showing[], notation: Notation): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const [run, { events, isRight }] of showings.entries()) {
    for (const figure of figuresIn(events, notation)) {
      const right = isRight(figure);
      for (const name of [...figure.byWording, ...figure.byPosition]) {
        const byWording = figure.byWording.includes(name);
        const tally = tallies.get(name) ?? { name, byWording, right: [], present: 0 };
        tallies.set(name, tally);
        tally.present += 1;
        if (right) tally.right.push(run);
      }
    }
  }
  const rank = ({ right, byWording }: Tally): number => right.length + (byWording ? 0.5 : 0);
  return [...tallies.values()].sort((a, b) => rank(b) - rank(a));
}

function runsCovered(tallies: readonly Tally[]): number {
  return new Set(tallies.flatMap(({ right }) => right)).size;
}

/** The names of the place: those that are always right, or a wording for each kind of case. */
function choose(tallies: readonly Tally[], runs: number): Tally[] {
  const always = tallies.filter(({ right }) => right.length === runs);
  if (always.length > 0) return always;
  const neverWrong = tallies.filter((it) => it.byWording && it.right.length === it.present);
  const common = neverWrong.filter(({ present }) => present >= RARE.runs);
  const covers = runsCovered(neverWrong) === runs && runsCovered(common) >= runs * (1 - RARE.share);
  return covers ? neverWrong : tallies.slice(0, 1);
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
    const chosen = choose(talliesOf(showings, notation), showings.length);
    return {
      agreement: runsCovered(chosen) / Math.max(1, showings.length),
      notation,
      read(events) {
        const figures = figuresIn(events, notation);
        const named = chosen.flatMap(({ name, byWording }) =>
          figures.filter((it) => (byWording ? it.byWording : it.byPosition).includes(name)),
        );
        return [...new Set(named)];
      },
    };
  });
  return best(places, ({ agreement }) => agreement) as FigurePlace;
}
