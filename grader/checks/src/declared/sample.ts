/** Chooses a check's cases: the ends of every range, the reference's own boundaries, then chance. */
import fc from "fast-check";
import { range } from "../lists";
import { caseReader, shapeOfCases } from "./given";
import { type Arranger, patternOf } from "./patterns";
import { type CheckSpec, type Range, USUAL_CASES } from "./spec";
import { type Draw, LETTERS, type Shape } from "./values";

/** Makes one choice for a shape: its number, its length or its option. */
type Chooser = (shape: Shape, within: Range) => number;

/** One choice that a case must make. */
type Pin = readonly [shape: Shape, choice: number];

/** Boundaries take up at most this share of a check's cases. */
const PINNED_SHARE = 0.6;
/** One case in this many has values that tie, and another has lists and words in a pattern. */
const TIES_EVERY = 4;
/** One case in this many favours small numbers. */
const SMALL_EVERY = 8;
/** Every two numbers are made to tie where a case has at most this many. */
const MOST_TIED = 4;
/** After this many draws in a row that repeat a case, the check has no others. */
const MOST_REPEATS = 400;

function rangeOf(shape: Shape): Range | undefined {
  if (shape.kind === "choice") return [0, shape.options.length - 1];
  return "range" in shape ? shape.range : undefined;
}

/** A shape and all that it is made of. */
export function shapesIn(shape: Shape): Shape[] {
  if (shape.kind === "list") return shape.items.flatMap(shapesIn);
  if (shape.kind === "choice") return [shape, ...shape.options.flatMap(shapesIn)];
  return shape.kind === "repeat" ? [shape, ...shapesIn(shape.item)] : [shape];
}

function drawOf(shape: Shape, choose: Chooser, letter: () => number, arrange: Arranger): Draw {
  const inner = (each: Shape): Draw => drawOf(each, choose, letter, arrange);
  const within = rangeOf(shape);
  const choice = within ? choose(shape, within) : 0;
  if (shape.kind === "list") return shape.items.map(inner);
  if (shape.kind === "choice") return [choice, ...shape.options.map(inner)];
  if (shape.kind === "repeat")
    return arrange(
      range(1, choice).map(() => inner(shape.item)),
      shape,
    );
  return shape.kind === "word" ? arrange(range(1, choice).map(letter), shape) : choice;
}

function endsOf(shape: Shape): Pin[] {
  const within = rangeOf(shape);
  const ends = within && shape.kind === "choice" ? range(...within) : (within ?? []);
  return ends.map((end) => [shape, end]);
}

/** A search for divisors that stops too soon shows only on the square of a prime. */
function squaresOf(shape: Shape): Pin[] {
  if (shape.kind !== "number" || shape.places) return [];
  const [low, high] = shape.range;
  const squares = [2, 3, 5, 7, 11, 37, 101]
    .map((prime) => prime ** 2)
    .filter((it) => it > low && it < high);
  return squares.slice(0, 2).map((square) => [shape, square]);
}

/** For each two of a few numbers, a case where they tie above the others, and one where they tie below. */
function pairsTied(shapes: readonly Shape[], between: Between): Chooser[] {
  const numbers = shapes.filter((shape) => shape.kind === "number");
  const alike = (a: Shape, b: Shape): boolean => JSON.stringify(a) === JSON.stringify(b);
  const pairs = numbers.flatMap((a, at) =>
    numbers
      .slice(at + 1)
      .filter((b) => alike(a, b))
      .map((b) => [a, b] as const),
  );
  if (numbers.length > MOST_TIED) return [];
  return pairs.flatMap(([a, b]) =>
    [-1, 1].map((side): Chooser => {
      const middle = Math.round((a.range[0] + a.range[1]) / 2);
      return (shape, [low, high]) => {
        if (shape === a || shape === b) return middle;
        if (!alike(shape, a)) return between(low, high);
        return side < 0
          ? between(low, Math.max(low, middle - 1))
          : between(Math.min(high, middle + 1), high);
      };
    }),
  );
}

/**
 * A `<` for a `<=` shows only on the boundary itself, which is a number that the reference spells
 * out. Rules such as that for leap years turn on its multiples. The likeliest come first.
 */
function boundariesOf(
  shapes: readonly Shape[],
  written: readonly number[],
  between: Between,
): Pin[] {
  const near = (offsets: (units: number, within: Range) => number[]): Pin[] =>
    [0, ...written].flatMap((value) =>
      shapes.flatMap((shape): Pin[] => {
        if (shape.kind !== "number" && shape.kind !== "repeat") return [];
        const places = shape.kind === "number" ? (shape.places ?? 0) : 0;
        const [low, high] = shape.range;
        return offsets(Math.round(value * 10 ** places), shape.range)
          .filter((choice) => choice > low && choice < high)
          .map((choice) => [shape, choice]);
      }),
    );
  const multiple = (units: number, [low, high]: Range): number =>
    units * Math.round(between(low, high) / units);
  return [
    ...near((units) => [units]),
    ...shapes.flatMap(squaresOf),
    ...near((units) => [units - 1, units + 1, -units]),
    ...near((units, within) => (units > 2 ? range(1, 3).map(() => multiple(units, within)) : [])),
  ];
}

/** Draws a whole number from `low` to `high`. */
export type Between = (low: number, high: number) => number;

/** The draws that a seed gives. */
export function randomFrom(seed: number): Between {
  const numbers = fc.noBias(fc.nat(Number.MAX_SAFE_INTEGER));
  const [stream] = fc.sample(fc.infiniteStream(numbers, { noHistory: true }), { seed, numRuns: 1 });
  return (low, high) => low + (stream?.next().value % (high - low + 1));
}

/**
 * Up to `count` different cases. The first `always` of them are the ends and boundaries, which
 * every grading plays. `written` has the numbers that the reference's source spells out.
 */
export function sampleCases(
  check: CheckSpec,
  { seed, count, written }: { seed: number; count: number; written: readonly number[] },
): { draws: Draw[]; always: number } {
  const [whole, givenOf, between] = [shapeOfCases(check), caseReader(check), randomFrom(seed)];
  const draws = new Map<string, Draw>();
  function add(choose: Chooser, arrange: Arranger = (items) => items): boolean {
    const draw = drawOf(whole, choose, () => between(0, LETTERS.length - 1), arrange);
    const key = JSON.stringify(givenOf(draw));
    return !draws.has(key) && Boolean(draws.set(key, draw));
  }
  const freely: Chooser = (_, within) => between(...within);
  // A wide range has few short numbers, so here each length of number is as likely as another.
  const small: Chooser = (shape, [low, high]) => {
    if (shape.kind !== "number" || high <= 0) return between(low, high);
    const from = Math.max(0, low);
    return between(from, Math.min(high, from + 10 ** between(1, String(high - from).length)));
  };
  function pinning([pinned, choice]: Pin): Chooser {
    let uses = 0;
    return (shape, within) => {
      if (shape === pinned)
        return uses++ === 0 || between(0, 2) === 0 ? choice : between(...within);
      if (uses > 0 || !shapesIn(shape).includes(pinned)) return between(...within);
      // The way to the pinned shape must be taken, or it would not be in the case at all.
      if (shape.kind === "choice")
        return shape.options.findIndex((it) => shapesIn(it).includes(pinned));
      return between(Math.min(Math.max(1, within[0]), within[1]), within[1]);
    };
  }
  function tying(): Chooser {
    const earlier: number[] = [];
    return (shape, [low, high]) => {
      if (shape.kind !== "number") return between(low, high);
      const fitting = earlier.filter((value) => value >= low && value <= high);
      earlier.push(fitting[between(0, 2 * fitting.length)] ?? between(low, high));
      return earlier.at(-1) as number;
    };
  }

  const shapes = shapesIn(whole);
  add((_, [low]) => low);
  add((_, [, high]) => high);
  for (const pin of shapes.flatMap(endsOf)) add(pinning(pin));
  const mostPinned = (check.cases ?? USUAL_CASES) * PINNED_SHARE;
  for (const pin of boundariesOf(shapes, written, between)) {
    if (draws.size < mostPinned) add(pinning(pin));
  }
  for (const tied of pairsTied(shapes, between)) if (draws.size < mostPinned) add(tied);
  const always = draws.size;
  // A word in a record is a name, which a handout takes to be unlike the others.
  const hasNames = shapes.some((shape) => {
    const kinds = shape.kind === "repeat" ? shapesIn(shape.item).map(({ kind }) => kind) : [];
    return kinds.includes("word") && kinds.includes("number");
  });
  const varies = shapes.some(({ kind }) => kind !== "fixed");
  for (
    let tries = 0, repeats = 0;
    varies && draws.size < count && repeats < MOST_REPEATS;
    tries++
  ) {
    const turn = tries % TIES_EVERY;
    const choose = turn === 0 ? tying() : tries % SMALL_EVERY === 1 ? small : freely;
    const arrange =
      turn === 2 && !hasNames ? patternOf(Math.floor(tries / TIES_EVERY), between) : undefined;
    repeats = add(choose, arrange) ? 0 : repeats + 1;
  }
  return { draws: [...draws.values()], always };
}
