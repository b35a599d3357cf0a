import { fail, pass, upTo, type Verdict } from "@funfair/engine";
import type { Games } from "../conversation/games";
import { phrasesOf } from "../conversation/replay";

/**
 * Something is said before the first of two games that is not said before the second. Where no
 * second game begins, any phrase counts that `isPartOfGame` does not claim. Phrases are as
 * {@link phrasesOf} gives them.
 *
 * @example
 * ```ts
 * const games = ["Welcome! Your move?", "Your move?"].map((opening) => ({ opening, begun: true }));
 * introducesOnce({ games, transcript: await program.run() }, () => false).status; // => "pass"
 * ```
 */
export function introducesOnce(
  { games: [first, second], transcript }: Games,
  isPartOfGame: (phrase: string) => boolean,
): Verdict {
  const opening = phrasesOf(first?.opening ?? "");
  const times = (phrase: string, text = ""): number =>
    phrasesOf(text).filter((each) => each === phrase).length;
  const said = opening.filter((phrase) => !isPartOfGame(phrase));
  const once = second?.begun
    ? opening.filter((phrase) => times(phrase, first?.opening) > times(phrase, second.opening))
    : said;
  if (once.length > 0) return pass();
  if (second?.begun && said.length > 0) {
    return fail("All that is printed before the first game is printed before the second too.", {
      transcript: upTo(transcript, second.typedAtStart),
      hint: "An introduction is shown only once. Is there one, and is it outside the play-again loop?",
    });
  }
  return fail("The first game began with no introduction.", {
    transcript: upTo(transcript, first?.typedAtStart ?? 0),
  });
}
