import type { Fit } from "../reading/fit";
import { OFFERS_ANOTHER_GAME, phrasesOf } from "../reading/wording";
import type { Answer, HintFit } from "./hints";
import type { Prober } from "./prober";
import { wordsOffered } from "./steps";

const NONSENSE = "zqx";
const CORRECT_WORDS = ["correct", "c", "C", "Correct", "yes", "y", "Y", "3", "0", "1", "2", "="];

async function guessAfter(prober: Prober, fit: Fit, lines: Answer): Promise<number | undefined> {
  return fit.reader.knownGuessesIn((await prober.venture(lines)).text).at(-1);
}

/** Whether these lines lead to a question, however it is worded, at which a yes begins anew. */
async function startsOver(prober: Prober, fit: Fit, lines: Answer): Promise<boolean> {
  if (!fit.follows || (await guessAfter(prober, fit, lines)) !== undefined) return false;
  const first = fit.reader.guessIn(fit.guessTexts[0] ?? "");
  return first !== undefined && (await guessAfter(prober, fit, [...lines, "y"])) === first;
}

/** Whether the game takes the next hint just as if "correct" had never been typed. */
async function isPassedOver(prober: Prober, fit: HintFit, game: Answer): Promise<boolean> {
  const { lower } = fit.words;
  const usual = fit.follows ? await guessAfter(prober, fit, [...game, ...lower]) : undefined;
  return (
    usual !== undefined && usual === (await guessAfter(prober, fit, [...game, "correct", ...lower]))
  );
}

async function endsGame(
  prober: Prober,
  fit: HintFit,
  game: Answer,
  answer: Answer,
): Promise<boolean> {
  const asHandout = answer.join() === "correct";
  const lines = [...game, ...answer];
  const reply = await (asHandout ? prober.type(lines) : prober.venture(lines));
  if (reply.finished || OFFERS_ANOTHER_GAME.test(reply.text)) return true;
  if ((await prober.venture([...lines, "n"])).finished) return true;
  if (await startsOver(prober, fit, lines)) return true;
  if (!asHandout || (await isPassedOver(prober, fit, game))) return false;
  if (reply.waiting && !fit.reader.knownGuessesIn(reply.text).length) {
    if ((await findPause(prober, lines)).length > 0) return true;
  }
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

/** What ends the game that the lines `game` have begun. */
export async function findCorrect(
  prober: Prober,
  fit: HintFit,
  game: Answer,
): Promise<Answer | undefined> {
  const offered = wordsOffered(fit.guessTexts[0] ?? "", 50);
  const words = [...new Set([...CORRECT_WORDS, ...offered])].map((word) => [word]);
  // Some programs read the answer afresh for each comparison.
  for (const answer of [...words, ["correct", "correct"], ["correct", "correct", "correct"]]) {
    if (await endsGame(prober, fit, game, answer)) return answer;
  }
  return undefined;
}

/** What gets from the end of a game to the question. */
export async function findPause(prober: Prober, over: Answer): Promise<Answer> {
  const { text, waiting } = await prober.type(over);
  if (!waiting || OFFERS_ANOTHER_GAME.test(text)) return [];
  if ((await prober.type([...over, "n"])).finished) return [];
  const offers = OFFERS_ANOTHER_GAME.test((await prober.venture([...over, ""])).text);
  return offers || (await prober.venture([...over, "", "n"])).finished ? [""] : [];
}
