import { isGameOver, linesOf, promptOf } from "@funfair/checks";
import { broke, type Context, fail, pass, review, skip, upTo, type Verdict } from "@funfair/engine";
import { type Hint, MAX, type Session } from "../game";
import { type Answer, HANDOUT_HINTS } from "../learning/hints";
import { type Learned, learn } from "../learning/learn";
import { oneGame } from "../trials";

function quoted(answer: Answer): string {
  return answer.map((line) => `"${line}"`).join(" and then ");
}

async function neverGuesses({ prober, opening }: Learned): Promise<Verdict> {
  const { transcript, waiting } = await prober.type(opening);
  if (!waiting) {
    const hint = "Print a guess, and then read what the user says about it.";
    const message = "The program never waited for an answer to a guess.";
    return broke(transcript) ?? fail(message, { transcript, hint });
  }
  const higher = await prober.type([...opening, "h"]);
  const crash = broke(higher.transcript);
  if (crash && (await prober.tryUnknown([...opening, String(MAX / 2)])).waiting) {
    return fail("The program makes no guess, and wants the user to type a number.", {
      transcript: higher.transcript,
      hint: "In this game the computer guesses, and the user only gives hints.",
    });
  }
  const lower = await prober.tryUnknown([...opening, "l"]);
  const ended = [...opening, "correct"];
  if (!crash && lower.text === higher.text && (await isGameOver(prober, ended))) {
    return fail("The game came to its end without showing a guess.", {
      transcript: (await prober.type(ended)).transcript,
      hint: "Does the line that prints the guess ever run?",
    });
  }
  const looked = 'The grader looked for a number that goes up after "h" and down after "l".';
  return crash ?? review(`No guess could be read. ${looked}`, { transcript: higher.transcript });
}

/** What is wrong with the program's response to the handout's word for a hint, if anything. */
async function wrongHint(learned: Learned, hint: Hint): Promise<Verdict | undefined> {
  const { prober, opening, reader, words, follows, firstGuess = 0 } = learned;
  const word = HANDOUT_HINTS[hint];
  if (follows && String(words[hint]) === String(word)) return undefined;
  const { transcript, text, waiting } = await prober.type([...opening, ...word]);
  const next = waiting ? reader.numberIn(text) : undefined;
  if (next !== undefined && (hint === "higher" ? next > firstGuess : next < firstGuess))
    return undefined;
  const meaning = `${quoted(word)} means that the user's number is ${hint} than ${firstGuess}`;
  const result = next === undefined ? "no new guess followed" : `the next guess was ${next}`;
  const instead = follows ? ` The program takes ${quoted(words[hint])} to mean that.` : "";
  const verdict = fail(`${meaning}, but ${result}.${instead}`, { transcript });
  return follows ? verdict : (broke(transcript) ?? verdict);
}

async function wrongEnding(learned: Learned): Promise<Verdict | undefined> {
  const { prober, game, correct } = learned;
  if (String(correct) === "correct") return undefined;
  const { transcript } = await prober.type([...game, "correct"]);
  const instead = correct ? ` The program wants ${quoted(correct)} instead.` : "";
  const verdict = fail(`"correct" should end the game, but it did not.${instead}`, {
    transcript,
    hint: "Which word does the handout say that the user types for a right guess?",
  });
  return correct ? verdict : (broke(transcript) ?? verdict);
}

function endsAtCorrect({ games: [game], transcript }: Session, learned: Learned): Verdict {
  if (game?.outcome !== "completed" || game.guesses.at(-1)?.value !== game.secret) return pass();
  const usual = new Set(learned.laterTexts.flatMap(linesOf).map(promptOf).filter(Boolean));
  const isGuess = (line: string): boolean =>
    usual.has(promptOf(line)) &&
    learned.reader.knownIn(line).some((value) => value !== game.secret);
  if (game.next !== "played on" && !linesOf(game.closing).some(isGuess)) return pass();
  return fail('"correct" should end the game, but the program guessed again.', {
    transcript: upTo(transcript, game.typed),
    hint: 'What does the program do between reading "correct" and leaving its loop?',
  });
}

/** The program takes `h`, `l` and `correct`, and means by them what the handout does. */
export async function takesHandoutAnswers(context: Context): Promise<Verdict> {
  const learned = await context.once(learn);
  if (learned.firstGuess === undefined) return neverGuesses(learned);
  const wrong =
    (await wrongHint(learned, "higher")) ??
    (await wrongHint(learned, "lower")) ??
    (await wrongEnding(learned));
  // A program that never asks about another game answers for that under "play-again".
  if (wrong || learned.question === undefined) return wrong ?? pass();
  return context.forAll(oneGame, (seen) => endsAtCorrect(seen, learned));
}

/** Judges a program only if the player has found some way to play it. */
export function ifPlayable(
  judge: (context: Context, learned: Learned) => Promise<Verdict>,
): (context: Context) => Promise<Verdict> {
  return async (context) => {
    const learned = await context.once(learn);
    if (learned.firstGuess === undefined) {
      const verdict = await neverGuesses(learned);
      return verdict.status === "review" ? verdict : skip("answers");
    }
    return learned.follows || learned.correct ? judge(context, learned) : skip("answers");
  };
}
