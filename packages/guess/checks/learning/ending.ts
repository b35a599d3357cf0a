import type { Fit } from "../reading/fit";
import { OFFERS_ANOTHER_GAME, phrasesOf, promptOf } from "../reading/wording";
import { findCorrect, findPause } from "./game-over";
import type { Answer, HintFit } from "./hints";
import type { Prober } from "./prober";
import { stepsFrom, wordsOffered } from "./steps";

/** How a program's games end, and how the next begins. What it lacks is left out. */
export interface Ending {
  /** What ends a game. */
  correct?: Answer;
  /** What gets past any pause between that and the question. */
  pause: Answer;
  /** A phrase that only the play-again question has. */
  question?: string;
  /** A reply that starts another game. */
  yes?: string;
  /** What gets from there to that game's first guess. */
  restart: Answer;
}

const YES_WORDS = ["y", "Y", "yes", "Yes", "YES", "1", "true"];

/** Whether the program is waiting for a hint. */
export function awaitsHint(habits: Fit & Pick<Ending, "question">, text: string): boolean {
  const { reader, guessTexts, question = "" } = habits;
  const hasQuestion = (each: string): boolean => phrasesOf(each).includes(question);
  if (hasQuestion(text) && !guessTexts.some(hasQuestion)) return false;
  const prompt = promptOf(text);
  const usual = guessTexts.some((each) => promptOf(each) === prompt);
  return usual && reader.knownGuessesIn(text).length > 0 && !OFFERS_ANOTHER_GAME.test(text);
}

async function findRestart(
  prober: Prober,
  { reader }: Fit,
  asked: Answer,
): Promise<Pick<Ending, "yes" | "restart">> {
  const begins = async (lines: Answer): Promise<boolean> => {
    const { text, waiting } = await prober.type([...asked, ...lines]);
    const plainly = waiting && reader.showsGuess(text) && !OFFERS_ANOTHER_GAME.test(text);
    return plainly || reader.knownGuessesIn(text).length > 0;
  };
  for (const yes of YES_WORDS) if (await begins([yes])) return { yes, restart: [] };
  for (const yes of ["y", "yes"]) {
    for await (const restart of stepsFrom(prober, [...asked, yes])) {
      if (await begins([yes, ...restart])) return { yes, restart };
    }
  }
  // The question may name a word of its own, or have yes and no the wrong way round.
  const offered = wordsOffered((await prober.type(asked)).text, 12);
  for (const yes of ["n", ...offered, "2", "0"]) {
    const { text } = await prober.venture([...asked, yes]);
    if (reader.knownGuessesIn(text).length > 0) return { yes, restart: [] };
  }
  return { restart: [] };
}

/** Learns how to end the game that the lines `game` have begun, and how to start another. */
export async function learnEnding(prober: Prober, fit: HintFit, game: Answer): Promise<Ending> {
  const correct = await findCorrect(prober, fit, game);
  if (!correct) return { pause: [], restart: [] };
  const pause = await findPause(prober, [...game, ...correct]);
  const asked = [...game, ...correct, ...pause];
  const { text, waiting } = await prober.type(asked);
  const guessesOn = awaitsHint(fit, text) && !(await prober.venture([...asked, "n"])).finished;
  if (!waiting || guessesOn) return { correct, pause, restart: [] };
  const before = (await prober.type(game)).texts;
  const common = new Set([...before, ...fit.guessTexts].flatMap(phrasesOf));
  const phrases = phrasesOf(text);
  const question = phrases.findLast((phrase) => !common.has(phrase)) ?? phrases.at(-1);
  return { correct, pause, question, ...(await findRestart(prober, fit, asked)) };
}
