import { broke, discard, fail, pass, upTo, type Verdict } from "@funfair/engine";
import { firstRuledOut, type Game, isFlawless } from "../game";
import type { Habits } from "../learning/habits";
import type { Series } from "../trials";
import { reached, ruledOut } from "./guesses";

/** What Java throws at a read from a Scanner, or a keyboard, that has been closed. */
const CLOSED = /NoSuchElement|closed/;

/** Whether the program took something for a hint before the user had given one. */
function ranAhead(game: Game, first: Game, { reader }: Habits): boolean {
  const [shown = 0, usual = 0] = [game, first].map((g) => reader.knownGuessesIn(g.opening).length);
  return shown > Math.max(1, usual) || (shown > 0 && game.guesses.length === 0);
}

/** Whether two games begin with the same few guesses. */
function beginAlike(one: Game, other: Game | undefined): boolean {
  const start = (game?: Game): string =>
    String(game?.guesses.slice(0, 4).map(({ value }) => value));
  return start(one) === start(other);
}

/** A later game goes as well as it would have gone as the first. */
export function startsAfresh({ games, alone, transcript }: Series, habits: Habits): Verdict {
  const [first] = games;
  if (!first || games.length < 2) return discard("No second game could be played.");
  for (const [index, game] of games.entries()) {
    if (index === 0) continue;
    const crash = game.guesses.length === 0 ? broke(transcript) : undefined;
    if (crash && CLOSED.test(crash.message)) {
      const hint = "Closing a Scanner closes the keyboard for every later game too.";
      return {
        ...crash,
        message: `Game ${index + 1} could not read a hint. ${crash.message}`,
        hint,
      };
    }
    if (ranAhead(game, first, habits)) {
      return fail(`Game ${index + 1} went on from its first guess without waiting for a hint.`, {
        transcript: upTo(transcript, game.guesses[0]?.typed ?? game.typed),
        hint: "next() leaves the end of its line unread. What does the nextLine() after it return?",
        kind: "ran ahead",
      });
    }
    if (isFlawless(game)) continue;
    const asFirst = alone[index]?.games[0];
    const wrong = firstRuledOut(game);
    let verdict: Verdict | undefined;
    if (game.outcome !== "found" && asFirst?.outcome === "found")
      verdict = reached(game, transcript);
    else if (wrong && asFirst && isFlawless(asFirst)) verdict = ruledOut(wrong, transcript);
    if (verdict?.status === "fail") {
      const message = `Game ${index + 1} went wrong, though it goes well as a first game. ${verdict.message}`;
      return { ...verdict, message, hint: undefined };
    }
    if (verdict) return verdict;
    if (game.outcome !== "found") {
      return beginAlike(game, asFirst) ? pass() : discard("No later game could be finished.");
    }
  }
  return pass();
}
