import type { Context, Program } from "@funfair/engine";
import { type Hint, MAX } from "../range";
import { fitReader } from "../reading/fit";
import { BY_WORDING } from "../reading/reader";
import { isOnlySlower, withShortCounts } from "./delays";
import { type Ending, learnEnding } from "./ending";
import { type Answer, HANDOUT_HINTS, type HintFit, searchHints, tryHints } from "./hints";
import { Prober } from "./prober";
import { stepsFrom } from "./steps";

/** All that the player has learned about one program. */
export interface Habits extends HintFit, Ending {
  /** What gets from the program's start to its first guess. */
  opening: Answer;
  /** The first guess; absent if none could be read. */
  firstGuess?: number;
  /** Holds the program to play. */
  prober: Prober;
}

type Start = HintFit & Pick<Habits, "opening" | "prober">;

/** A hint that leaves a program room to go on, and if possible keeps the maximum in play. */
export function roomyHint(guess: number, max = MAX): Hint {
  return guess <= 0.75 * max ? "higher" : "lower";
}

/** Finds the way to the first guess and the words for hints together: each confirms the other. */
async function learnStart(prober: Prober): Promise<Start> {
  const tried: Start[] = [];
  for await (const opening of stepsFrom(prober, [])) {
    const start = { opening, prober, ...(await tryHints(prober, opening, HANDOUT_HINTS)) };
    if (start.follows) return start;
    tried.push(start);
  }
  for (const { opening } of tried) {
    if (!(await prober.type(opening)).waiting) break;
    const fit = await searchHints(prober, opening);
    if (fit) return { opening, prober, ...fit };
  }
  const guessing = tried.find(({ guessTexts: [text = ""] }) => BY_WORDING.showsGuess(text));
  return guessing ?? (tried[0] as Start);
}

/** A program that redraws, and may repeat a guess, stays put for as long as its dice do. */
async function learnStartAnyhow(program: Program): Promise<Start> {
  const prober = new Prober(program);
  // A program that never reads has nothing to teach.
  if (!(await prober.type([])).waiting) {
    return { opening: [], prober, words: HANDOUT_HINTS, ...fitReader([]) };
  }
  const steady = await learnStart(prober);
  if (steady.follows || !prober.random) return steady;
  const loose = await learnStart(new Prober(program, 1));
  return loose.follows ? loose : steady;
}

async function habitsOf(program: Program): Promise<Habits> {
  const start = await learnStartAnyhow(program);
  const { opening, follows, reader, words, prober } = start;
  const { text, waiting } = await prober.type(opening);
  const readable = waiting && (follows || BY_WORDING.showsGuess(text));
  const firstGuess = readable ? reader.guessIn(text) : undefined;
  if (firstGuess === undefined) return { ...start, pause: [], restart: [] };
  // A first guess that is right is a special case in many programs, so give a hint first.
  const game = follows ? [...opening, ...words[roomyHint(firstGuess)]] : opening;
  return { ...start, firstGuess, ...(await learnEnding(prober, start, game)) };
}

/**
 * Learns a program's prompts by their effect. Use it through `context.once`. A program that counts
 * to pass the time would take minutes to judge, so a copy that counts less is played in its place.
 */
export async function learnHabits(context: Context): Promise<Habits> {
  const hurried = await withShortCounts(context);
  if (hurried) {
    const habits = await habitsOf(hurried);
    const { prober, opening, words, correct = [], pause } = habits;
    const lines = [...opening, ...words.higher, ...correct, ...pause, "n"];
    if (await isOnlySlower(context.program, prober, lines)) return habits;
  }
  return habitsOf(context.program);
}
