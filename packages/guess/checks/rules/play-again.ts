import { stringsOf } from "@funfair/checks";
import {
  broke,
  discard,
  fail,
  pass,
  type Source,
  type Transcript,
  type Verdict,
} from "@funfair/engine";
import type { Game, Sitting } from "../game";
import type { Habits } from "../learning/habits";
import { OFFERS_ANOTHER_GAME } from "../reading/wording";
import type { Replies } from "../trials";

const LEFTOVER_LINE =
  "next() leaves the end of its line unread. What does a nextLine() straight after it return?";

/** Whether there is a play-again question: one that is asked, or one that is only in the source. */
export function hasQuestion({ files }: Source, { question }: Habits): boolean {
  const strings = files.flatMap(({ text }) => stringsOf(text));
  return question !== undefined || strings.some((each) => OFFERS_ANOTHER_GAME.test(each));
}

function didNotAsk(game: Game, transcript: Transcript): Verdict {
  const unheard = game.next === "ended" && OFFERS_ANOTHER_GAME.test(game.closing);
  const hint = unheard ? LEFTOVER_LINE : "Which loop takes the program from one game to the next?";
  const crash = broke(transcript);
  if (crash) return unheard ? { ...crash, hint } : crash;
  const message = unheard
    ? "The program asked whether to play again, but ended without waiting for the answer."
    : "The game is over, so the program should ask whether to play again.";
  return fail(message, { transcript, hint, kind: "not asked" });
}

/** However a game was won, the question follows. */
export function asksAfterGame({ games: [game], transcript }: Sitting, habits: Habits): Verdict {
  if (game?.outcome !== "found" || (game.next === "guessed" && habits.question)) return discard();
  return game.next === "asked" ? pass() : didNotAsk(game, transcript);
}

function hasBegun(game: Game | undefined, { reader }: Habits): boolean {
  if (!game) return false;
  const answered = game.guesses.length > 0 && reader.showsGuess(game.opening);
  return answered || reader.knownGuessesIn(game.opening).length > 0;
}

/** Each reply does what its first letter says. */
export function obeysReplies(
  { games, transcript }: Sitting,
  { yeses, no }: Replies,
  habits: Habits,
): Verdict {
  for (const [index, game] of games.entries()) {
    const yes = yeses[index];
    // A later game that goes wrong is a matter for "fresh-game".
    if (game.outcome !== "found") return index > 0 ? pass() : discard();
    if (game.next !== "asked") return didNotAsk(game, transcript);
    if (yes !== undefined && !hasBegun(games[index + 1], habits)) {
      const message = `"${yes}" starts with ${yes[0]}, so a new game should begin.`;
      const hint =
        yes === "y" ? "Follow the program on from the question. What stops it?" : undefined;
      return broke(transcript) ?? fail(message, { transcript, kind: "yes", hint });
    }
  }
  if (no === null || transcript.ending.kind === "finished") return pass();
  const message = `"${no}" starts with ${no[0]}, so the program should end, but it still wanted input.`;
  return broke(transcript) ?? fail(message, { transcript, kind: "no" });
}
