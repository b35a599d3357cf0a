import { drawsIn, eventsAfter, nth, promptOf, shownIn, sum } from "@funfair/checks";
import { broke, type Context, type Dice, type RunEvent, type Transcript } from "@funfair/engine";
import { FLEAS, type Grid } from "../grid/grid";
import { menu } from "../menu";
import { gridsIn } from "../readers/kept-grids";
import { couldBeUnoccupied, type Results, resultsIn, unoccupiedFigure } from "../readers/results";
import { gridAfterOneRing, loneScattering, trustedGrid } from "../readers/trusted-grid";

/** The last round of a run. */
export interface Round {
  /** The number that was typed. */
  rings: number;
  transcript: Transcript;
  /** What happened once it was typed. */
  events: readonly RunEvent[];
  draws: number;
  /** Whether the program asked for the rings again instead. */
  refused: boolean;
  /** Whether it came to its results, even if the program then crashed. */
  over: boolean;
  results: Results;
  /** The grid that the results are about, where that is certain. */
  grid: Grid | undefined;
}

/** Enough for a long round of a wasteful program, and a stop to one whose fleas multiply. */
const MOST_DRAWS = 20_000_000;

/** Whether a round of one ring shows a grid that the results do not describe, so cannot point to. */
async function misreports(context: Context): Promise<boolean> {
  const { grid, results } = await playRound(context, [1]);
  return grid !== undefined && trustedGrid([grid], results) === undefined;
}

async function play(context: Context, rounds: readonly number[], dice: Dice): Promise<Round> {
  const { lines, begins } = await menu.script(context, rounds);
  const stopAfter = { draws: MOST_DRAWS };
  const transcript = await context.program.run({ lines, dice, stopAfter, watch: true });
  const text = (from: number, to = from): string => shownIn(eventsAfter(transcript, from, to));
  const [rings, begun] = [nth(rounds, -1), nth(begins, -1)];
  const events = eventsAfter(transcript, begun, Number.POSITIVE_INFINITY);
  const draws = drawsIn(events);
  const results = resultsIn(events, text(0, nth(begins, 0) - 1));
  const count = unoccupiedFigure(results);

  const grids = gridsIn(events);
  const askedAgain = grids.length === 0 || promptOf(text(begun - 1)) === promptOf(text(begun));
  const refused = draws === 0 && !count && askedAgain;
  const { kind } = transcript.ending;
  const over = broke(transcript)
    ? kind === "crashed" && couldBeUnoccupied(count?.value ?? 0) && draws >= FLEAS * rings
    : !refused && kind !== "stopped";
  let grid = over ? trustedGrid(grids, results) : undefined;
  if (over && rings === 1) grid ??= gridAfterOneRing(grids);
  // After a first ring there is no earlier grid to mistake for the last, whatever is printed.
  if (over && !grid && (sum(rounds) === 1 || (await context.once(misreports))))
    grid = loneScattering(grids);
  return { rings, transcript, events, draws, refused, over, results, grid };
}

async function played(): Promise<Map<string, Promise<Round>>> {
  return new Map();
}

/** Plays rounds of these lengths in one run, and watches the last. Checks share what it returns. */
export async function playRound(
  context: Context,
  rounds: readonly number[],
  dice: Dice = fairDice(context, 0),
): Promise<Round> {
  const known = await context.once(played);
  const key = JSON.stringify([rounds, dice]);
  const round = known.get(key) ?? play(context, rounds, dice);
  known.set(key, round);
  return round;
}

/** The grading's fair dice, by number. */
export function fairDice(context: Context, index: number): Dice {
  return { seed: context.seed("round", index) };
}

/** The grids of those rounds that show one. */
export function gridsOf(rounds: readonly Round[]): Grid[] {
  return rounds.flatMap(({ grid }) => (grid ? [grid] : []));
}
