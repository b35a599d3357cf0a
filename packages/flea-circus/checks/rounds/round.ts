import { broke, type Context, type Dice, type RunEvent, type Transcript } from "@funfair/engine";
import { FLEAS, type Grid } from "../grid/grid";
import { item } from "../item";
import { linesBeforeRings, linesFor } from "../menu/menu";
import { after, drawsIn, promptOf, since, textOf } from "../menu/turns";
import { keptGrids } from "../readers/kept-grids";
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

/** Every grid that the program's memory could stand for. */
export function gridsIn(events: readonly RunEvent[]): Grid[] {
  const lists = events.flatMap((event) => (event.kind === "memory" ? event.lists : []));
  return keptGrids(lists.map(({ values }) => values));
}

/** Whether a round of one ring shows a grid that the results do not describe, so cannot point to. */
async function misreports(context: Context): Promise<boolean> {
  const { grid, results } = await round(context, [1], fair(context, 0));
  return grid !== undefined && trustedGrid([grid], results) === undefined;
}

async function play(context: Context, rounds: readonly number[], dice: Dice): Promise<Round> {
  const lines = await linesFor(context, rounds);
  const asked = await linesBeforeRings(context, rounds);
  const stopAfter = { draws: MOST_DRAWS };
  const transcript = await context.program.run({ lines, dice, stopAfter, watch: true });
  const rings = item(rounds, rounds.length - 1);
  const events = since(transcript, asked + 1);
  const draws = drawsIn(events);
  const menu = await linesBeforeRings(context, [rings]);
  const results = resultsIn(events, textOf(after(transcript, 0, menu)));

  const prompts = [asked, asked + 1].map((typed) => promptOf(textOf(after(transcript, typed))));
  const grids = gridsIn(events);
  const refused =
    draws === 0 && !unoccupiedFigure(results) && (grids.length === 0 || prompts[0] === prompts[1]);
  const reported = couldBeUnoccupied(unoccupiedFigure(results)?.value ?? 0);
  const over = broke(transcript)
    ? transcript.ending.kind === "crashed" && reported && draws >= FLEAS * rings
    : !refused && transcript.ending.kind !== "stopped";
  const isFirstRound = rounds.length === 1;
  const unreported = async (): Promise<Grid | undefined> => {
    const afterOne = rings === 1 ? gridAfterOneRing(grids, isFirstRound) : undefined;
    if (afterOne || (rings === 1 && isFirstRound)) return afterOne;
    return (await context.once(misreports)) ? loneScattering(grids) : undefined;
  };
  const grid = over ? (trustedGrid(grids, results) ?? (await unreported())) : undefined;
  return { rings, transcript, events, draws, refused, over, results, grid };
}

async function played(): Promise<Map<string, Promise<Round>>> {
  return new Map();
}

/** Plays rounds of these lengths in one run, and watches the last. Checks share what it returns. */
export async function round(
  context: Context,
  rounds: readonly number[],
  dice: Dice,
): Promise<Round> {
  const known = await context.once(played);
  const key = JSON.stringify([rounds, dice]);
  const result = known.get(key) ?? play(context, rounds, dice);
  known.set(key, result);
  return result;
}

/** The grading's fair dice, by number. */
export function fair(context: Context, index: number): Dice {
  return { seed: context.seed("round", index) };
}
