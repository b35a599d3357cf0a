import { type Context, fail, pass, upTo, type Verdict } from "@funfair/engine";
import type { Habits } from "../learning/habits";
import { phrasesOf } from "../reading/wording";
import { playSteadily } from "../trials";

/** The line with which the handout's dialogue opens every game. */
const GAME_OPENER = /^i a?m thinking of a number( \w+){0,3}$/;

/** The phrases left when each of `others` has cancelled one that is the same. */
function without(phrases: readonly string[], others: readonly string[]): string[] {
  const left = [...phrases];
  for (const phrase of others) if (left.includes(phrase)) left.splice(left.indexOf(phrase), 1);
  return left;
}

/** Something is said before the first game that is not said before the second. */
export async function introducesOnce(context: Context, habits: Habits): Promise<Verdict> {
  const { games, transcript } = await playSteadily(context, { secrets: [undefined, undefined] });
  const [first, second] = games;
  const opening = phrasesOf(first?.opening ?? "");
  const guessing = new Set(habits.laterTexts.flatMap(phrasesOf));
  const said = opening.filter((phrase) => !guessing.has(phrase) && !GAME_OPENER.test(phrase));
  const secondGuess = second?.guesses[0];
  const once = secondGuess ? without(opening, phrasesOf(second.opening)) : said;
  if (once.length > 0) return pass();
  if (secondGuess && said.length > 0) {
    return fail("All that is printed before the first game is printed before the second too.", {
      transcript: upTo(transcript, secondGuess.typed),
      hint: "An introduction is shown only once. Is there one, and is it outside the play-again loop?",
    });
  }
  return fail("The first game began with no introduction.", {
    transcript: upTo(transcript, habits.opening.length),
  });
}
