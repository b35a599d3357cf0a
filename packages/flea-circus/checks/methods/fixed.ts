import {
  broke,
  type Call,
  type Context,
  discard,
  fail,
  type MethodFact,
  type Source,
  type Transcript,
  type Trial,
  type Value,
  type Verdict,
} from "@funfair/engine";
import { picture } from "../grid/describe";
import { FRESH, fromRows, type Grid, isFresh, toRows } from "../grid/grid";

const OWNER = "FleaProject";
const TAKE_A_GRID = ["ringBell", "countUnoccupied", "findMostFleas"] as const;

export type Method = (typeof TAKE_A_GRID)[number];

/** A run of calls, and what each returned until one broke. */
interface Called {
  transcript: Transcript;
  created: Value | undefined;
  values: Value[];
}

/** The handout's five methods, or nothing for a program that is built another way. */
export function declaredMethods(source: Source): MethodFact[] {
  const methods = source.files.flatMap((file) => file.methods).filter((m) => m.owner === OWNER);
  const found = ["createGrid", ...TAKE_A_GRID, "playRound"].map((name) =>
    methods.find((m) => m.name === name && m.parameters === (name === "createGrid" ? 0 : 1)),
  );
  return found.every((method) => method !== undefined) ? found : [];
}

/** Makes these calls in one run, after `createGrid`, since they may count on what that sets up. */
export async function call(
  { program }: Context,
  given: readonly [Method, Grid][],
  seed = 1,
): Promise<Called> {
  const create: Call = { owner: OWNER, method: "createGrid", args: [] };
  const calls = given.map(([method, grid]) => ({ owner: OWNER, method, args: [toRows(grid)] }));
  const transcript = await program.run({ calls: [create, ...calls], dice: { seed } });
  const [created, ...values] = transcript.events.flatMap((event) =>
    event.kind === "return" ? [event.value] : [],
  );
  return { transcript, created, values };
}

/** What `findMostFleas` returned, if it has the handout's shape. Squares are named as in messages. */
export function asMostFleas(value: Value): { fleas: number; squares: string[] } | undefined {
  const { fleas, squares } = (value ?? {}) as { fleas?: Value; squares?: Value };
  if (typeof fleas !== "number" || !Array.isArray(squares)) return undefined;
  const places = squares.map((square) => (square ?? {}) as { row?: Value; column?: Value });
  // One square of the right shape shows what was meant, and `most-fleas` judges the others.
  const fits = places.some(({ row, column }) => Number.isInteger(row) && Number.isInteger(column));
  if (places.length > 0 && !fits) return undefined;
  return { fleas, squares: places.map(({ row, column }) => `[${row}][${column}]`) };
}

/**
 * A first call to each of the handout's methods, if they can be handed grids. A free-form program
 * may use the same names for methods that work another way, and is then judged as a whole only.
 */
export async function fixedMethods(context: Context): Promise<Called | undefined> {
  if (declaredMethods(context.source).length === 0) return undefined;
  const called = await call(
    context,
    TAKE_A_GRID.map((method) => [method, FRESH]),
  );
  const { created = [], values, transcript } = called;
  const [rung = [], count = 0, most] = values;
  const fits =
    Array.isArray(created) &&
    Array.isArray(rung) &&
    typeof count === "number" &&
    (most === undefined || asMostFleas(most));
  return fits && transcript.ending.kind !== "missing" ? called : undefined;
}

/** The failure for a `createGrid` that does not put one flea on each square. */
export async function wrongNewGrid(context: Context): Promise<Verdict | undefined> {
  const called = await context.once(fixedMethods);
  if (!called) return undefined;
  const { created, transcript } = called;
  if (created === undefined)
    return transcript.ending.kind === "crashed" ? broke(transcript) : undefined;
  const grid = fromRows(created);
  if (grid && isFresh(grid)) return undefined;
  const marked = grid ? [grid.findIndex((fleas) => fleas !== 1)] : [];
  return fail("createGrid should return 30 rows of 30 squares, with one flea on each.", {
    picture: grid && picture({ title: "Your new grid", grid, marked }),
    hint: "Where do the loops that fill the grid start and stop?",
  });
}

/** Plays a trial of one method, unless `createGrid` breaks before that method is reached. */
export async function tryMethod<Case>(
  context: Context,
  trial: Trial<Case, Verdict>,
): Promise<Verdict> {
  const isReached = (await context.once(fixedMethods))?.created !== undefined;
  return isReached ? context.forAll(trial, (verdict) => verdict) : discard();
}
