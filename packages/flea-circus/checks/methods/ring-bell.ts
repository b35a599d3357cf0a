import { drawsIn, nth, sum } from "@funfair/checks";
import {
  broke,
  type Context,
  discard,
  fail,
  pass,
  type Trial,
  type Verdict,
} from "@funfair/engine";
import fc from "fast-check";
import { named, picture } from "../grid/describe";
import {
  directionOf,
  FLEAS,
  fromRows,
  type Grid,
  gridOf,
  landingOf,
  MOVES,
  SQUARES,
  startOf,
} from "../grid/grid";
import { oneJumpEach } from "../grid/jump-rule";
import { isFarFromWalls } from "../grid/ways";
import { call, type Method, tryMethod } from "./fixed";
import { crowd, type Fleas, heaps, LANDMARKS, LATTICES } from "./generators";

/** A flea that goes wrong one time in four is seen to in all but 1 in 100 such cases. */
const TRIES = { few: 16, many: 2 };

function ringsOf(grid: Grid, times: number): [Method, Grid][] {
  return new Array<[Method, Grid]>(times).fill(["ringBell", grid]);
}

async function ring(context: Context, fleas: Fleas, tries: number): Promise<Verdict> {
  const before = gridOf(fleas);
  const { transcript, values } = await call(context, ringsOf(before, tries), context.seed("ring"));
  for (const value of values) {
    const after = fromRows(value);
    if (!after) {
      const marked = fleas.slice(0, 1);
      return fail("ringBell should return 30 rows of 30 whole numbers.", {
        kind: "shape",
        picture: picture({ title: "The grid it was given", grid: before, marked }),
        hint: "What happens to the array when a flea at a wall heads outwards?",
      });
    }
    const verdict = oneJumpEach(before, after);
    if (verdict.status === "fail") return verdict;
  }
  const broken = broke(transcript);
  if (!broken) return pass();
  const given = picture({ title: "The grid that ringBell was given", grid: before, marked: fleas });
  return { ...broken, transcript: undefined, picture: given };
}

/** Halves a failing crowd again and again, since fast-check would drop one flea at a time. */
async function thinned(context: Context, fleas: Fleas, failure: Verdict): Promise<Verdict> {
  const squares = [...new Set(fleas)];
  const first = new Set(squares.slice(0, squares.length / 2));
  const parts =
    squares.length > 1
      ? [true, false].map((half) => fleas.filter((square) => first.has(square) === half))
      : [1, 2].map((count) => fleas.slice(0, count)).filter(({ length }) => length < fleas.length);
  for (const part of parts) {
    const verdict = await ring(context, part, part.length > 40 ? TRIES.many : TRIES.few);
    if (verdict.status === "fail") return thinned(context, part, verdict);
  }
  return failure;
}

/** Rings the bell over generated grids. */
export const ringings: Trial<Fleas, Verdict> = {
  name: "ring-bell",
  cases: fc.noShrink(heaps),
  examples: [
    LANDMARKS.flatMap((square) => new Array<number>(40).fill(square)),
    ...LATTICES.map(crowd),
    [...SQUARES],
  ],
  runs: 6,
  async play(context, fleas) {
    const verdict = await ring(context, fleas, TRIES.many);
    return verdict.status === "fail" ? thinned(context, fleas, verdict) : verdict;
  },
};

/**
 * Assume that each legal move has at least a quarter of its even share, so 1/16. Each of the 3,480
 * moves gets 5 x 100 tries, so a false alarm has a chance below 3480 x (15/16)^500 < 4e-11.
 */
const BATCHES = [7, 5, 22, 66];

/** Passes once fleas have made every legal move from every square, with a draw for each flea. */
export async function everyMoveComesUp(context: Context): Promise<Verdict> {
  const jumps = await tryMethod(context, ringings);
  const legal = jumps.status === "pass";
  // Lost fleas hide moves, and gained ones invent them.
  if (!legal && jumps.kind !== "stray") return discard();
  // Fleas that break the rules can hide a move at a wall, and `jumps` is charged for them.
  let unseen = MOVES.filter((move) => legal || isFarFromWalls(move));
  for (const [batch, times] of BATCHES.entries()) {
    for (const [index, lattice] of LATTICES.entries()) {
      const starts = new Set(lattice);
      if (!unseen.some((move) => starts.has(startOf(move)))) continue;
      const seed = context.seed(`lattice ${index}`, batch);
      const { transcript, values } = await call(
        context,
        ringsOf(gridOf(crowd(lattice)), times),
        seed,
      );
      const landed = values.map(fromRows).filter((grid) => grid !== undefined);
      if (landed.length < times) return discard();
      const draws = drawsIn(transcript.events) / times;
      if (draws < FLEAS) {
        return fail(
          `Given ${FLEAS} fleas, five to a square, ringBell drew only ${Math.floor(draws)} random numbers.`,
          { hint: "Do fleas that share a square each get a number of their own?" },
        );
      }
      const isSeen = (move: number): boolean =>
        starts.has(startOf(move)) && landed.some((grid) => nth(grid, landingOf(move)) > 0);
      unseen = unseen.filter((move) => !isSeen(move));
      // One lattice that has had all its tries is proof enough.
      const missed = unseen.find((move) => starts.has(startOf(move)));
      if (batch === BATCHES.length - 1 && missed !== undefined) return neverMade(missed);
    }
  }
  return pass();
}

function neverMade(move: number): Verdict {
  const from = startOf(move);
  return fail(
    `Of ${5 * sum(BATCHES)} fleas that jumped from ${named(from)}, none went ${directionOf(move)}.`,
    {
      picture: picture({ title: "Never reached", grid: gridOf([from]), marked: [landingOf(move)] }),
    },
  );
}
