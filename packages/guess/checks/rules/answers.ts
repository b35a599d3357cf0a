import { broke, type Context, fail, pass, review, skip, upTo, type Verdict } from "@funfair/engine";
import type { Game, Sitting } from "../game";
import { type Habits, learnHabits, roomyHint } from "../learning/habits";
import { type Answer, HANDOUT_HINTS } from "../learning/hints";
import { type Hint, MAX } from "../range";
import { linesOf, OFFERS_ANOTHER_GAME, promptOf } from "../reading/wording";
import { oneGame } from "../trials";

function quoted(answer: Answer): string {
  return answer.map((line) => `"${line}"`).join(" and then ");
}

async function neverGuesses({ prober, opening }: Habits): Promise<Verdict> {
  const { transcript, waiting } = await prober.type(opening);
  if (!waiting) {
    const message =
      transcript.ending.kind === "stopped"
        ? "The program went on drawing or sleeping, and never waited for an answer to a guess."
        : "The program ended without waiting for an answer to a guess.";
    const hint = "Print a guess, and then read what the user says about it.";
    return broke(transcript) ?? fail(message, { transcript, hint });
  }
  const hinted = await prober.type([...opening, "h"]);
  const numbered = await prober.venture([...opening, String(MAX / 2)]);
  const crash = broke(hinted.transcript);
  if (crash && numbered.waiting) {
    return fail("The program makes no guess, and wants the user to type a number.", {
      transcript: hinted.transcript,
      hint: "In this game the computer guesses, and the user only gives hints.",
    });
  }
  const [lower, ended] = [
    await prober.venture([...opening, "l"]),
    await prober.venture([...opening, "correct"]),
  ];
  if (!crash && lower.text === hinted.text && OFFERS_ANOTHER_GAME.test(ended.text)) {
    return fail("The program came to its play-again question without showing a guess.", {
      transcript: ended.transcript,
      hint: "Does the line that prints the guess ever run?",
    });
  }
  const looked = 'The grader looked for a number that goes up after "h" and down after "l".';
  return crash ?? review(`No guess could be read. ${looked}`, { transcript: hinted.transcript });
}

/** What is wrong with the program's response to the handout's word for a hint, if anything. */
async function wrongHint(habits: Habits, hint: Hint): Promise<Verdict | undefined> {
  const { prober, opening, reader, words, follows, firstGuess = 0 } = habits;
  const word = HANDOUT_HINTS[hint];
  if (follows && String(words[hint]) === String(word)) return undefined;
  const { transcript, text, waiting } = await prober.type([...opening, ...word]);
  const next = waiting ? reader.guessIn(text) : undefined;
  const obeyed = next !== undefined && (hint === "higher" ? next > firstGuess : next < firstGuess);
  if (obeyed) return undefined;
  const meaning = `${quoted(word)} means that the user's number is ${hint} than ${firstGuess}`;
  const result = next === undefined ? "no new guess followed" : `the next guess was ${next}`;
  const instead = follows ? ` The program takes ${quoted(words[hint])} to mean that.` : "";
  const verdict = fail(`${meaning}, but ${result}.${instead}`, { transcript });
  return follows ? verdict : (broke(transcript) ?? verdict);
}

async function wrongEnding(habits: Habits): Promise<Verdict | undefined> {
  const { prober, opening, words, correct, firstGuess = 0 } = habits;
  if (String(correct) === "correct") return undefined;
  const { transcript } = await prober.type([
    ...opening,
    ...words[roomyHint(firstGuess)],
    "correct",
  ]);
  const instead = correct ? ` The program wants ${quoted(correct)} instead.` : "";
  return fail(`"correct" should end the game, but it did not.${instead}`, {
    transcript,
    hint: "Which word does the handout say that the user types for a right guess?",
  });
}

/** Whether a further guess, worded like the others, came between "correct" and the question. */
function guessedOnceMore(
  { closing, guesses, secret }: Game,
  { reader, laterTexts }: Habits,
): boolean {
  const usual = new Set(laterTexts.flatMap(linesOf).map(promptOf));
  const isGuess = (line: string): boolean =>
    promptOf(line) !== "" &&
    usual.has(promptOf(line)) &&
    reader.knownGuessesIn(line).some((value) => value !== secret);
  return guesses.at(-1)?.value === secret && linesOf(closing).some(isGuess);
}

function endsAtCorrect({ games: [game], transcript }: Sitting, habits: Habits): Verdict {
  if (game?.outcome !== "found") return pass();
  if (game.next !== "guessed" && !guessedOnceMore(game, habits)) return pass();
  return fail('"correct" should end the game, but the program guessed again.', {
    transcript: upTo(transcript, game.typed),
    hint: 'What does the program do between reading "correct" and leaving its loop?',
  });
}

/** The program takes `h`, `l` and `correct`, and means by them what the handout does. */
export async function takesHandoutAnswers(context: Context): Promise<Verdict> {
  const habits = await context.once(learnHabits);
  if (habits.firstGuess === undefined) return neverGuesses(habits);
  const wrong =
    (await wrongHint(habits, "higher")) ??
    (await wrongHint(habits, "lower")) ??
    (await wrongEnding(habits));
  // A program that never asks about another game answers for that under "play-again".
  return (
    wrong ??
    (habits.question ? context.forAll(oneGame, (seen) => endsAtCorrect(seen, habits)) : pass())
  );
}

/** Judges a program only if the player has found some way to play it. */
export function ifPlayable(
  judge: (context: Context, habits: Habits) => Promise<Verdict>,
): (context: Context) => Promise<Verdict> {
  return async (context) => {
    const habits = await context.once(learnHabits);
    if (habits.firstGuess === undefined) {
      const verdict = await neverGuesses(habits);
      return verdict.status === "review" ? verdict : skip("answers");
    }
    return habits.follows || habits.correct ? judge(context, habits) : skip("answers");
  };
}
