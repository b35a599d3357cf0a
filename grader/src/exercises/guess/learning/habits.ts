import type { Context } from "@funfair/grader";
import { type Hint, MAX } from "../range";
import { BY_WORDING } from "../reading/reader";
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
  prober: Prober;
}

type Start = HintFit & { opening: Answer };

/** A hint that leaves a program room to go on, and if possible keeps the maximum in play. */
export function roomyHint(guess: number, max = MAX): Hint {
  return guess <= 0.75 * max ? "higher" : "lower";
}

/** Finds the way to the first guess and the words for hints together: each confirms the other. */
async function learnStart(prober: Prober): Promise<Start> {
  const tried: Start[] = [];
  for await (const opening of stepsFrom(prober, [])) {
    const start = { opening, ...(await tryHints(prober, opening, HANDOUT_HINTS)) };
    if (start.follows) return start;
    tried.push(start);
  }
  for (const { opening } of tried) {
    if (!(await prober.type(opening)).waiting) break;
    const fit = await searchHints(prober, opening);
    if (fit) return { opening, ...fit };
  }
  const guessing = tried.find(({ guessTexts: [text = ""] }) => BY_WORDING.showsGuess(text));
  return guessing ?? (tried[0] as Start);
}

/** Learns a program's prompts by their effect. Use it through `context.once`. */
export async function learnHabits({ program }: Context): Promise<Habits> {
  const prober = new Prober(program);
  const start = await learnStart(prober);
  const { opening, follows, reader, words } = start;
  const { text, waiting } = await prober.type(opening);
  const readable = waiting && (follows || BY_WORDING.showsGuess(text));
  const firstGuess = readable ? reader.guessIn(text) : undefined;
  if (firstGuess === undefined) return { ...start, prober, pause: [], restart: [] };
  // A first guess that is right is a special case in many programs, so give a hint first.
  const game = follows ? [...opening, ...words[roomyHint(firstGuess)]] : opening;
  return { ...start, prober, firstGuess, ...(await learnEnding(prober, start, game)) };
}
