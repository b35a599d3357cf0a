import type { Context, Transcript, Verdict } from "@funfair/engine";
import { broke, fail, pass, review, skip, upTo } from "@funfair/engine";
import { firstRuledOut, type Game, type Guess, isNearlyEmpty, MAX, type Session } from "../game";
import type { Learned } from "../learning/learn";
import { oneGame } from "../trials";
import { withCause } from "./constant";

/** Crossed bounds keep a program's guesses near the secret. This many, this far off, heed no hint. */
const ASTRAY = 20;

/** How much of a game that goes round in circles is shown, after its first repeated guess. */
const GUESSES_SHOWN = 2;

/** Whether a game reached its secret, and if not, what happened instead. */
export function reached(game: Game, transcript: Transcript): Verdict {
  const { secret, guesses, outcome } = game;
  if (outcome === "completed") return pass();
  if (outcome === "unreadable") {
    const message =
      "The program wants input here, but neither a guess nor a question could be read.";
    return review(message, { transcript });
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
  const shown = upTo(transcript, guesses[repeat + GUESSES_SHOWN]?.typed ?? game.typed);
  const rut = values.at(-1) === values.at(-2) ? `kept guessing ${values.at(-1)}` : undefined;
  const result = rut ?? `had not found it after ${guesses.length} guesses`;
  return fail(`${setting}, but the program ${result}.`, { transcript: shown, kind: outcome });
}

/** The failure for a guess that could not have been the secret. */
export function ruledOut({ value, possible, typed }: Guess, transcript: Transcript): Verdict {
  const { low, high } = possible;
  const left = low === high ? `only ${low}` : `only the numbers from ${low} to ${high}`;
  const reason =
    Number.isInteger(value) && value >= 1 && value <= MAX
      ? `the hints so far leave ${left}`
      : `the user's number is a whole number from 1 to ${MAX}`;
  const evidence = { transcript: upTo(transcript, typed), kind: "ruled out", cause: "ruled out" };
  return fail(`The program guessed ${value}, but ${reason}.`, evidence);
}

/** The first game reaches its secret. */
export function findsNumber({ games: [game], transcript }: Session): Verdict {
  return game ? reached(game, transcript) : skip("answers");
}

/** Whether an impossible guess only shows that the program had lost the secret. */
function isDeadEnd({ outcome, guesses, secret = 0 }: Game, wrong: Guess): boolean {
  if (outcome === "completed") return false;
  const [, ...later] = guesses.slice(guesses.indexOf(wrong)).map(({ value }) => value);
  const inRut = later.every((value) => value === wrong.value);
  const strays = new Set(later.filter((value) => Math.abs(value - secret) > ASTRAY)).size > ASTRAY;
  return (isNearlyEmpty(wrong.possible) && !strays) || (outcome === "stuck" && inRut);
}

/** No guess of the first game is impossible. */
export function usesHints({ games: [game], transcript }: Session): Verdict {
  if (!game) return skip("answers");
  const wrong = firstRuledOut(game);
  if (wrong && !isDeadEnd(game, wrong)) return ruledOut(wrong, transcript);
  if (game.outcome === "unreadable") return reached(game, transcript);
  return game.outcome !== "completed" || game.guesses.length < 2 ? skip("finds-number") : pass();
}

/** Applies a rule to one game for each secret. */
export function forEverySecret(rule: (seen: Session) => Verdict) {
  return async ({ source, forAll }: Context, learned: Learned): Promise<Verdict> => {
    const verdict = await forAll(oneGame, rule);
    if (verdict.status !== "fail") return verdict;
    // Games that are lost because a hint is not obeyed have been charged to "answers".
    const charged = !learned.follows && (await forAll(oneGame, findsNumber)).status === "fail";
    return charged ? skip("answers") : withCause(verdict, source, learned);
  };
}
