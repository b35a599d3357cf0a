/**
 * A `<` for a `<=` shows only where the two sides are equal. Where a side is worked out, as an index
 * or a total is, or the comparison stands behind others, chance seldom gets there. So the inputs are
 * moved, one at a time, until it does.
 */
import { best } from "../lists";
import { shapeOfCases } from "./given";
import { type Between, randomFrom, sampleCases } from "./sample";
import { type Boundary, gapIn, type Observed, type Observer, originOf } from "./sides";
import type { CheckSpec } from "./spec";
import type { Draw, Shape } from "./values";

/** One number of a case, or the length of one word, which can be changed. */
interface Dial {
  shape: Extract<Shape, { kind: "number" | "word" }>;
  path: number[];
  value: number;
}

/** What the search may spend: runs in all and for one boundary, fresh starts for a comparison, and moves of one number. */
const MOST = {
  runs: 1200,
  fewestRuns: 60,
  rounds: 5,
  starts: 20,
  dials: 3,
  moves: 5,
  scanned: 900,
  added: 60,
};

/** This many ties are sought for each comparison, since a tie need not show in the output. */
const TIES = 6;

function dialsOf(shape: Shape, draw: Draw, path: number[] = []): Dial[] {
  const parts = draw as Draw[];
  const within = (inner: Shape | undefined, at: number): Dial[] =>
    dialsOf(inner as Shape, parts[at] as Draw, [...path, at]);
  if (shape.kind === "number") return [{ shape, path, value: draw as number }];
  if (shape.kind === "word") return [{ shape, path, value: parts.length }];
  if (shape.kind === "list") return shape.items.flatMap(within);
  if (shape.kind === "repeat") return parts.flatMap((_, at) => within(shape.item, at));
  if (shape.kind !== "choice") return [];
  return within(shape.options[parts[0] as number], (parts[0] as number) + 1);
}

function withValue(draw: Draw, [at, ...deeper]: readonly number[], value: number): Draw {
  if (at === undefined && typeof draw === "number") return value;
  // A word grows by repeating its own letters.
  const parts = draw as Draw[];
  if (at === undefined)
    return Array.from({ length: value }, (_, n) => parts[n % parts.length] ?? 0);
  return parts.map((part, place) => (place === at ? withValue(part, deeper, value) : part));
}

function turned(draw: Draw, { shape, path }: Dial, value: number): Draw {
  const [low, high] = shape.range;
  return withValue(draw, path, Math.min(high, Math.max(low, Math.round(value))));
}

/** Round numbers divide a limit more often than others, and their arithmetic is exact. */
function rounded(draw: Draw, dials: readonly Dial[], between: Between): Draw {
  return dials.reduce((sofar, dial) => {
    if (dial.shape.kind === "word") return sofar;
    const { places = 0, range } = dial.shape;
    const grains = [1, 0.5, 10, 0.1].map((grain) => grain * 10 ** places);
    const fitting = grains
      .filter(Number.isInteger)
      .map((grain) => Math.round(dial.value / grain) * grain)
      .filter((value) => value >= range[0] && value <= range[1]);
    return turned(sofar, dial, fitting[between(0, 1) * between(0, fitting.length)] ?? dial.value);
  }, draw);
}

/** Moves one number towards a tie by the secant method, and gives the closest case on the way. */
async function approach(observer: Observer, boundary: Boundary, from: Observed, dial: Dial) {
  const [low, high] = dial.shape.range;
  const tried = [from];
  let [value, gap] = [dial.value, gapIn(from, boundary)];
  let next = value + (value < high ? 1 : -1);
  for (let move = 0; move < MOST.moves && gap !== 0 && Number.isFinite(next); move++) {
    const there = await observer.observe(turned(from.draw, dial, next));
    const newGap = gapIn(there, boundary);
    if (Number.isNaN(newGap) || newGap === gap) break;
    tried.push(there);
    const aim = next - (newGap * (next - value)) / (newGap - gap);
    [value, gap, next] = [next, newGap, Math.min(high, Math.max(low, Math.round(aim)))];
  }
  return best(tried, (each) => -Math.abs(gapIn(each, boundary))) ?? from;
}

const reaches = (each: Observed, boundary: Boundary): boolean =>
  !Number.isNaN(gapIn(each, boundary));

const tiesOf = (cases: readonly Observed[], boundary: Boundary): Observed[] =>
  cases.filter((each) => gapIn(each, boundary) === 0);

async function seekTies(
  observer: Observer,
  boundary: Boundary,
  shape: Shape,
  between: Between,
  mostRuns: number,
) {
  const pick = <Item>(items: readonly Item[]): Item | undefined =>
    items[between(0, Math.max(0, items.length - 1))];
  const starts = observer.all.filter((each) => reaches(each, boundary));
  for (let start = 0; start < MOST.starts && observer.all.length < mostRuns; start++) {
    if (tiesOf(observer.all, boundary).length >= TIES) return;
    const { draw } = pick(starts) as Observed;
    let here = await observer.observe(rounded(draw, dialsOf(shape, draw), between));
    if (!reaches(here, boundary)) here = await observer.observe(draw);
    const dials = dialsOf(shape, here.draw);
    for (let turn = 0; turn < MOST.dials && dials.length > 0; turn++) {
      const [dial] = dials.splice(between(0, dials.length - 1), 1);
      here = await approach(observer, boundary, here, dial as Dial);
    }
  }
}

/** The cases next to a tie, which show a gap between two ranges, as from 24.9 to 25. */
async function neighboursOf(
  observer: Observer,
  boundary: Boundary,
  shape: Shape,
): Promise<Observed[]> {
  const closest = best(
    observer.all.filter((each) => reaches(each, boundary)),
    (each) => -Math.abs(gapIn(each, boundary)),
  ) as Observed;
  for (const dial of dialsOf(shape, closest.draw).slice(0, MOST.dials)) {
    for (const step of [-1, 1])
      await observer.observe(turned(closest.draw, dial, dial.value + step));
  }
  return [-1, 1].flatMap((sign) => {
    // A gap that is only the dust of binary fractions is no neighbour.
    const beyond = observer.all.filter((each) => sign * gapIn(each, boundary) > 1e-9);
    return best(beyond, (each) => -Math.abs(gapIn(each, boundary))) ?? [];
  });
}

/** The boundaries of one comparison. It has none if these cases never make it. */
function boundariesOf(cases: readonly Observed[], id: number, written: readonly number[]) {
  const uses = cases.flatMap(({ sides }) => sides.get(id) ?? []);
  const sides = ["left", "right"] as const;
  const origins = sides.map((side) => originOf(cases, id, side));
  const table = sides
    .map((side) => [...new Set(uses.map((each) => each[side]))])
    .find((values) => values.length > 1 && values.every((it) => it > 1 && written.includes(it)));
  const isWorked = origins.includes("worked out");
  const limits = uses.length === 0 ? [] : (table ?? [undefined]);
  return limits.map((limit) => ({ id, limit, isWorked }));
}

/**
 * The cases on and beside the reference's boundaries. Some may be among the `usual` ones, with which
 * the search begins. `written` has the numbers that the reference's source spells out.
 */
export async function boundaryCases(
  check: CheckSpec,
  observer: Observer,
  usual: readonly Draw[],
  { seed, written }: { seed: number; written: readonly number[] },
): Promise<Draw[]> {
  const [shape, between] = [shapeOfCases(check), randomFrom(seed)];
  const { kinds } = observer.comparisons;
  for (const draw of usual) await observer.observe(draw);
  const neighbours: Observed[] = [];
  const sought: ReturnType<typeof boundariesOf> = [];
  for (const id of kinds.keys()) {
    for (const boundary of boundariesOf(observer.all, id, written)) {
      const isRare = tiesOf(observer.all, boundary).length < TIES;
      // Some comparisons can never tie, and must leave runs for the later ones.
      const spent = observer.all.length;
      const share = Math.max(MOST.fewestRuns, (MOST.runs - spent) / (kinds.length - id));
      await seekTies(observer, boundary, shape, between, spent + share);
      if (boundary.isWorked || isRare) sought.push(boundary);
      if (boundary.isWorked && isRare && kinds[id] !== "equality") {
        neighbours.push(...(await neighboursOf(observer, boundary, shape)));
      }
    }
  }
  // Whole numbers meet an equation seldom, as the sides of a right triangle do, so it gets more tries.
  const mostRuns = observer.all.length + MOST.scanned;
  for (let round = 0; round < MOST.rounds; round++) {
    const unmet = sought.filter(
      (it) => it.isWorked && kinds[it.id] === "equality" && tiesOf(observer.all, it).length === 0,
    );
    for (const boundary of unmet) await seekTies(observer, boundary, shape, between, mostRuns);
  }
  // No line leads to a perfect number or a palindrome, so those are looked for among many cases.
  const isMissed = (boundary: Boundary): boolean =>
    kinds[boundary.id] === "equality" && tiesOf(observer.all, boundary).length < TIES / 2;
  let missed = sought.filter((it) => it.isWorked && isMissed(it));
  const more =
    missed.length > 0 ? sampleCases(check, { seed, count: MOST.scanned, written }).draws : [];
  for (const draw of more) {
    if (missed.length > 0) await observer.observe(draw);
    missed = missed.filter(isMissed);
  }
  const ties = sought.map((boundary) => tiesOf(observer.all, boundary));
  const inTurns = Array.from({ length: TIES }, (_, at) => ties.flatMap((each) => each[at] ?? []));
  const found = new Set(inTurns.toSpliced(2, 0, neighbours).flat());
  return [...found].slice(0, MOST.added).map(({ draw }) => draw);
}
