import { introducesOnce, phrasesOf } from "@funfair/checks";
import { play } from "../player";
import { ifPlayable } from "./answers";

/** The line with which the handout's dialogue opens every game. */
const GAME_OPENER = /^i a?m thinking of a number( \w+){0,3}$/;

/** Something beside a guess and the handout's opening line comes before the first game alone. */
export const hasIntroduction = ifPlayable(async (_, learned) => {
  const guessing = new Set(learned.laterTexts.flatMap(phrasesOf));
  const twoGames = await play(learned, { secrets: [undefined, undefined] });
  return introducesOnce(twoGames, (phrase) => guessing.has(phrase) || GAME_OPENER.test(phrase));
});
