import type { Fit } from "../reading/fit";
import { OFFERS_ANOTHER_GAME, phrasesOf, promptOf } from "../reading/wording";
import type { Answer } from "./hints";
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

const NONSENSE = "zqx";
const CORRECT_WORDS = ["correct", "c", "C", "Correct", "yes", "y", "Y", "3", "0", "1", "2", "="];
const YES_WORDS = ["y", "Y", "yes", "Yes", "YES", "1", "true"];

/** Whether the program is waiting for a hint. */
export function awaitsHint({ reader, guessTexts }: Fit, text: string): boolean {
  const prompt = promptOf(text);
  const usual = guessTexts.some((each) => promptOf(each) === prompt);
  return usual && reader.knownGuessesIn(text).length > 0 && !OFFERS_ANOTHER_GAME.test(text);
}

async function endsGame(prober: Prober, fit: Fit, game: Answer, answer: Answer): Promise<boolean> {
  const asHandout = answer.join() === "correct";
  const lines = [...game, ...answer];
  const reply = await (asHandout ? prober.type(lines) : prober.venture(lines));
  if (reply.finished || OFFERS_ANOTHER_GAME.test(reply.text)) return true;
  if ((await prober.venture([...lines, "n"])).finished) return true;
  if (!asHandout) return false;
  // A program may know the word and yet go wrong afterwards, which is another check's matter.
  const nonsense = await prober.venture([...game, NONSENSE]);
  const likeNonsense = reply.waiting === nonsense.waiting && sameWords(reply.text, nonsense.text);
  const hinted = [...fit.laterTexts, (await prober.venture([...game, "h"])).text];
  const likeHint = hinted.some((text) => sameWords(reply.text, text));
  return !likeNonsense && !(reply.waiting && (likeHint || reply.text.trim() === ""));
}

/** Whether two replies are the same, but for their numbers and an echo of what was typed. */
function sameWords(one: string, other: string): boolean {
  const shape = (text: string): string => String(phrasesOf(text.replace(/correct|zqx/gi, "")));
  return shape(one) === shape(other);
}

async function findCorrect(prober: Prober, fit: Fit, game: Answer): Promise<Answer | undefined> {
  const offered = wordsOffered(fit.guessTexts[0] ?? "", 50);
  const words = [...new Set([...CORRECT_WORDS, ...offered])].map((word) => [word]);
  // Some programs read the answer afresh for each comparison.
  for (const answer of [...words, ["correct", "correct"], ["correct", "correct", "correct"]]) {
    if (await endsGame(prober, fit, game, answer)) return answer;
  }
  return undefined;
}

async function findPause(prober: Prober, over: Answer): Promise<Answer> {
  const { text, waiting } = await prober.type(over);
  if (!waiting || OFFERS_ANOTHER_GAME.test(text)) return [];
  if ((await prober.type([...over, "n"])).finished) return [];
  const offers = OFFERS_ANOTHER_GAME.test((await prober.venture([...over, ""])).text);
  return offers || (await prober.venture([...over, "", "n"])).finished ? [""] : [];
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
  return { yes: (await begins(["n"])) ? "n" : undefined, restart: [] };
}

/** Learns how to end the game that the lines `game` have begun, and how to start another. */
export async function learnEnding(prober: Prober, fit: Fit, game: Answer): Promise<Ending> {
  const correct = await findCorrect(prober, fit, game);
  if (!correct) return { pause: [], restart: [] };
  const pause = await findPause(prober, [...game, ...correct]);
  const asked = [...game, ...correct, ...pause];
  const { text, waiting } = await prober.type(asked);
  if (!waiting || awaitsHint(fit, text)) return { correct, pause, restart: [] };
  const before = (await prober.type(game)).texts;
  const common = new Set([...before, ...fit.guessTexts].flatMap(phrasesOf));
  const phrases = phrasesOf(text);
  const question = phrases.findLast((phrase) => !common.has(phrase)) ?? phrases.at(-1);
  return { correct, pause, question, ...(await findRestart(prober, fit, asked)) };
}
