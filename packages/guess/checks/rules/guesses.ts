import {
  broke,
  fail,
  pass,
  review,
  skip,
  type Transcript,
  upTo,
  type Verdict,
} from "@funfair/engine";
import { firstRuledOut, type Game, type Guess, type Sitting } from "../game";
import { MAX, sizeOf } from "../range";

/** With so few numbers left, a program that has lost the secret has no good guess to make. */
const DEAD_END = 2;

/** Crossed bounds keep a program's guesses near the secret. This many, this far off, heed no hint. */
const ASTRAY = 20;

/** How much of a game that goes round in circles is shown, after its first repeated guess. */
const GUESSES_SHOWN = 2;

/** Whether a game reached its secret, and if not, what happened instead. */
export function reached(game: Game, transcript: Transcript): Verdict {
  const { secret, guesses, outcome } = game;
  if (outcome === "found") return pass();
  if (outcome === "unreadable") {
    return review(
      "The program wants input here, but neither a guess nor a question could be read.",
      {
        transcript,
      },
    );
  }
  const setting = `The user's number was ${secret}`;
  if (outcome === "abandoned") {
    const crash = broke(transcript);
    if (crash) return { ...crash, message: `${setting}. ${crash.message}` };
    const message = `${setting} and every hint was true, but the game ended without finding it.`;
    return fail(message, { transcript, kind: outcome });
  }
  const values = guesses.map(({ value }) => value);
  const repeat = values.findIndex((value, index) => values.indexOf(value) < index);
  const shown = guesses[repeat + GUESSES_SHOWN]?.typed ?? game.typed;
  const rut = values.at(-1) === values.at(-2) ? `kept guessing ${values.at(-1)}` : undefined;
  const result = rut ?? `had not found it after ${guesses.length} guesses`;
  return fail(`${setting}, but the program ${result}.`, {
    transcript: upTo(transcript, shown),
    kind: outcome,
  });
}

/** The failure for a guess that could not have been the secret. */
export function ruledOut({ value, possible, typed }: Guess, transcript: Transcript): Verdict {
  const { low, high } = possible;
  const left = low === high ? `only ${low}` : `only the numbers from ${low} to ${high}`;
  const reason =
    Number.isInteger(value) && value >= 1 && value <= MAX
      ? `the hints so far leave ${left}`
      : `the user's number is a whole number from 1 to ${MAX}`;
  return fail(`The program guessed ${value}, but ${reason}.`, {
    transcript: upTo(transcript, typed),
    kind: "ruled out",
    cause: "ruled out",
  });
}

/** The first game reaches its secret. */
export function findsNumber({ games: [game], transcript }: Sitting): Verdict {
  return game ? reached(game, transcript) : skip("answers");
}

/** Whether an impossible guess only shows that the program had lost the secret. */
function isDeadEnd({ outcome, guesses, secret = 0 }: Game, wrong: Guess): boolean {
  if (outcome === "found") return false;
  const [, ...later] = guesses.slice(guesses.indexOf(wrong)).map(({ value }) => value);
  const inRut = later.every((value) => value === wrong.value);
  const strays = new Set(later.filter((value) => Math.abs(value - secret) > ASTRAY)).size > ASTRAY;
  return (sizeOf(wrong.possible) <= DEAD_END && !strays) || (outcome === "stuck" && inRut);
}

/** No guess of the first game is impossible. */
export function usesHints({ games: [game], transcript }: Sitting): Verdict {
  if (!game) return skip("answers");
  const wrong = firstRuledOut(game);
  const lost = game.outcome !== "found";
  if (wrong && !isDeadEnd(game, wrong)) return ruledOut(wrong, transcript);
  if (game.outcome === "unreadable") return reached(game, transcript);
  return lost || game.guesses.length < 2 ? skip("finds-number") : pass();
}
