import {
  broke,
  type Context,
  fail,
  type MethodFact,
  pass,
  type Source,
  type Transcript,
  type Value,
  type Verdict,
} from "@funfair/engine";
import { picture } from "../grid/describe";
import { FRESH, fromRows, type Grid, isFresh, toRows } from "../grid/grid";

const OWNER = "FleaProject";
const PARAMETERS = {
  createGrid: 0,
  ringBell: 1,
  countUnoccupied: 1,
  findMostFleas: 1,
  playRound: 1,
};

type Method = keyof typeof PARAMETERS;

/** The handout's five methods, or nothing for a program that is built another way. */
export function declaredMethods(source: Source): MethodFact[] {
  const methods = source.files.flatMap((file) => file.methods).filter((m) => m.owner === OWNER);
  const found = Object.entries(PARAMETERS).map(([name, parameters]) =>
    methods.find((method) => method.name === name && method.parameters === parameters),
  );
  return found.every((method) => method !== undefined) ? found : [];
}

/** Calls a method once for each grid, in one run. */
export async function callWith(
  { program }: Context,
  method: Method,
  grids: readonly Grid[],
  seed = 1,
): Promise<{ transcript: Transcript; values: Value[] }> {
  const calls = grids.map((grid) => ({ owner: OWNER, method, args: [toRows(grid)] }));
  // The methods may count on something that `createGrid` sets up.
  const create = { owner: OWNER, method: "createGrid", args: [] };
  const transcript = await program.run({ calls: [create, ...calls], dice: { seed } });
  const values = transcript.events.flatMap((event) =>
    event.kind === "return" ? [event.value] : [],
  );
  return { transcript, values: values.slice(1) };
}

/** What `findMostFleas` returned, if it has the handout's shape. */
export function asMostFleas(
  value: Value,
): { fleas: number; squares: [number, number][] } | undefined {
  const { fleas, squares } = (value ?? {}) as { fleas?: Value; squares?: Value };
  if (typeof fleas !== "number" || !Array.isArray(squares)) return undefined;
  const places = squares.map((square) => {
    const { row, column } = (square ?? {}) as { row?: Value; column?: Value };
    return [row, column];
  });
  const isPlace = (place: unknown[]): place is [number, number] => place.every(Number.isInteger);
  return places.every(isPlace) ? { fleas, squares: places } : undefined;
}

/** One square of the handout's shape shows what was meant, and `most-fleas` judges the others. */
function hasPlaces(value: Value): boolean {
  const { fleas, squares } = (value ?? {}) as { fleas?: Value; squares?: Value };
  if (typeof fleas !== "number" || !Array.isArray(squares)) return false;
  return (
    squares.length === 0 || squares.some((square) => asMostFleas({ fleas, squares: [square] }))
  );
}

function probe({ program }: Context): Promise<Transcript> {
  const calls = Object.entries(PARAMETERS)
    .slice(0, 4)
    .map(([method, takes]) => ({ owner: OWNER, method, args: takes ? [toRows(FRESH)] : [] }));
  return program.run({ calls });
}

async function probed(context: Context): Promise<Value[]> {
  const { events } = await context.once(probe);
  return events.flatMap((event) => (event.kind === "return" ? [event.value] : []));
}

/**
 * Whether the handout's methods can be handed grids. A free-form program may use the same names
 * for methods that work another way, and is then judged as a whole only.
 */
export async function fixedMethods(context: Context): Promise<boolean> {
  if (declaredMethods(context.source).length === 0) return false;
  if ((await context.once(probe)).ending.kind === "missing") return false;
  const fits: ((value: Value) => unknown)[] = [
    Array.isArray,
    Array.isArray,
    (value) => typeof value === "number",
    hasPlaces,
  ];
  return (await probed(context)).every((value, index) => fits[index]?.(value));
}

/** Whether `createGrid` puts one flea on each square. Passes for a free-form program. */
export async function freshGridVerdict(context: Context): Promise<Verdict> {
  if (!(await context.once(fixedMethods))) return pass();
  const [created] = await probed(context);
  const transcript = await context.once(probe);
  if (created === undefined)
    return (transcript.ending.kind === "crashed" && broke(transcript)) || pass();
  const grid = fromRows(created);
  if (grid && isFresh(grid)) return pass();
  const marked = grid ? [grid.findIndex((fleas) => fleas !== 1)] : [];
  return fail("createGrid should return 30 rows of 30 squares, with one flea on each.", {
    picture: grid && picture({ title: "Your new grid", grid, marked }),
    hint: "Where do the loops that fill the grid start and stop?",
  });
}

/** The verdict on a fixed method if that fails, and otherwise the one on the whole program. */
export async function methodThenProgram(
  context: Context,
  method: () => Promise<Verdict>,
  program: () => Promise<Verdict>,
): Promise<Verdict> {
  const callable = (await context.once(fixedMethods)) && (await probed(context)).length > 0;
  const verdict = callable ? await method() : undefined;
  return verdict?.status === "fail" ? verdict : program();
}
