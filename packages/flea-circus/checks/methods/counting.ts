import { nth } from "@funfair/checks";
import { broke, counted, fail, pass, type Trial, type Value, type Verdict } from "@funfair/engine";
import { named, picture } from "../grid/describe";
import { FLEAS, fullest, type Grid, gridOf, SIZE, SQUARES, unoccupied } from "../grid/grid";
import { asMostFleas, call, type Method } from "./fixed";
import { crowd, type Fleas, heaps, LANDMARKS, LATTICES } from "./generators";

function judging(
  method: Method,
  name: string,
  rule: (value: Value, grid: Grid) => Verdict,
): Trial<Fleas, Verdict> {
  return {
    name,
    cases: heaps,
    // The small ones come first, since an example is not shrunk.
    examples: [
      [0],
      [FLEAS - 1],
      [1, SIZE, SIZE],
      [1, 1, SIZE],
      ...[2, 4, 9].map((ties) => LANDMARKS.slice(0, ties)),
      new Array<number>(FLEAS).fill(SIZE + 2),
      ...LATTICES.slice(0, 1).map(crowd),
      [...SQUARES],
    ],
    runs: 8,
    async play(context, fleas) {
      const grid = gridOf(fleas);
      const { transcript, values } = await call(context, [[method, grid]]);
      const verdict = broke(transcript) ?? rule(values[0] ?? null, grid);
      if (verdict.status === "pass") return verdict;
      const marked = fleas.length > 40 ? [] : fleas;
      const shown = picture({ title: `The grid that ${method} was given`, grid, marked });
      return { picture: shown, ...verdict, transcript: undefined };
    },
  };
}

/** Hands `countUnoccupied` generated grids. */
export const countings: Trial<Fleas, Verdict> = judging(
  "countUnoccupied",
  "count",
  (value, grid) => {
    const empty = unoccupied(grid);
    if (value === empty) return pass();
    return fail(
      `Fleas sit on ${counted(FLEAS - empty, "square")} of this grid, so ${empty} are empty, ` +
        `but countUnoccupied returned ${JSON.stringify(value)}.`,
    );
  },
);

/** Hands `findMostFleas` generated grids. */
export const findings: Trial<Fleas, Verdict> = judging("findMostFleas", "most", (value, grid) => {
  const found = asMostFleas(value);
  if (!found)
    return fail("findMostFleas should return fleas and squares, as the starter declares.");
  const { fleas, squares } = fullest(grid);
  if (found.fleas !== fleas) {
    const truth = `The fullest square, ${named(nth(squares, 0))}, holds ${counted(fleas, "flea")}`;
    return fail(`${truth}, but findMostFleas said ${found.fleas}.`, { kind: "count" });
  }
  const given = found.squares;
  const wanted = squares.map(named);
  const extra = given.find((square, at) => !wanted.includes(square) || given.indexOf(square) < at);
  if (extra) {
    const why = wanted.includes(extra) ? " twice" : `, but the most fleas are on ${wanted[0]}`;
    return fail(`findMostFleas listed ${extra}${why}.`, {
      kind: "extra",
      hint: "Squares count from 0 here. What happens to your list when a fuller square turns up?",
    });
  }
  const missing = wanted.find((square) => !given.includes(square));
  if (!missing) return pass();
  return fail(
    `The highest count, ${fleas}, is on ${counted(squares.length, "square")}, but findMostFleas left out ${missing}.`,
    { kind: "missing" },
  );
});
