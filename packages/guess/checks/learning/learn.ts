import {
  type Attempt,
  answersTo,
  type GameSigns,
  looksLikeReplay,
  NumberReader,
  nth,
  Prober,
  promptOf,
  wasRefused,
  withoutDelays,
} from "@funfair/checks";
import type { Context, Program } from "@funfair/engine";
import { MAX, roomyHint } from "../game";
import { type Ending, learnEnding } from "./ending";
import { HANDOUT_HINTS, type Hinting, searchHints, tryHints } from "./hints";
import { likenessToGuess } from "./wording";

/** All that the player has learned about one program. With no `firstGuess`, none could be read. */
export type Learned = Hinting & GameSigns & Ending & { firstGuess?: number };

/** Typed when a program asks for the secret itself. The player puts the true one in its place. */
export const STAND_IN_SECRET = 37;

function openingAnswers(text: string): string[] {
  const prompt = promptOf(text);
  const secret = /\b(your|the|a) (secret )?number\b/.test(prompt) ? ["", `${STAND_IN_SECRET}`] : [];
  const maximum = /\b(max|upper|highest|largest)/.test(prompt) ? [String(MAX)] : [];
  // The handout's answers would lead on too, but only within a game that has begun.
  const others = answersTo(text, "play").filter((line) => !/^(h|l|correct)$/i.test(line));
  return [...maximum, ...secret, ...others];
}

/** Finds the way to the first guess and the words for hints together: each confirms the other. */
async function learnHints(prober: Prober): Promise<Hinting> {
  const byWording = new NumberReader(likenessToGuess);
  const isPastGuess = (made: Attempt): boolean => {
    const guessesOn = byWording.confirmedBy([made.asked]).knownIn(made.text).length > 0;
    const inGame = guessesOn || wasRefused(made) || looksLikeReplay(promptOf(made.text));
    return inGame && byWording.shows(made.asked);
  };
  const tried: Hinting[] = [];
  await prober.explore({
    answers: openingAnswers,
    goesOn: (attempt) => !isPastGuess(attempt),
    async reached(attempt) {
      const known = tried.some(({ firstTexts: [text] }) => text?.trim() === attempt.text.trim());
      if (tried.length > 0 && (!attempt.waiting || known || isPastGuess(attempt))) return false;
      tried.push(await tryHints({ prober, opening: attempt.lines, byWording }, HANDOUT_HINTS));
      return tried.some(({ follows }) => follows);
    },
  });
  const usual = tried.find(({ follows }) => follows);
  if (usual) return usual;
  const guessing = tried.filter(({ firstTexts: [text = ""] }) => byWording.shows(text));
  for (const start of [...new Set([...guessing, ...tried])].slice(0, 4)) {
    const found = await searchHints(start);
    if (found) return found;
  }
  return guessing[0] ?? nth(tried, 0);
}

async function learnProgram(program: Program): Promise<Learned> {
  let hinting = await learnHints(new Prober(program));
  if (!hinting.follows && hinting.prober.random) {
    // A program that redraws, and may repeat a guess, stays put for as long as its dice do.
    const loose = await learnHints(new Prober(program, 1));
    if (loose.follows) hinting = loose;
  }
  const { opening, follows, reader, byWording, words, prober } = hinting;
  const known = {
    ...hinting,
    turns: [...hinting.firstTexts, ...hinting.laterTexts],
    showsTurn: (text: string) => reader.knownIn(text).length > 0,
    mayShowTurn: (text: string) => reader.shows(text),
  };
  const { text, waiting } = await prober.type(opening);
  const firstGuess =
    waiting && (follows || byWording.shows(text)) ? reader.numberIn(text) : undefined;
  if (firstGuess === undefined) return { ...known, game: opening, pause: [], restart: [] };
  // A first guess that is right is a special case in many programs, so give a hint first.
  const hinted = [...opening, ...words[roomyHint(firstGuess)]];
  const game = follows && (await prober.type(hinted)).waiting ? hinted : opening;
  return { ...known, firstGuess, ...(await learnEnding(known, game)) };
}

/** Learns a program's prompts by their effect. Use it through `context.once`. */
export function learn(context: Context): Promise<Learned> {
  return withoutDelays(context, learnProgram, ({ opening, words, correct = [], pause }) =>
    [opening, words.higher, correct, pause, "n"].flat(),
  );
}
