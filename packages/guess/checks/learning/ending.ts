import { type GameSigns, isGameOver, learnReplay, phrasesOf, type Replay } from "@funfair/checks";
import { type Answer, type Hinting, wordsToTry } from "./hints";

/** How the game that the lines `game` begin is ended, and the next begun. What it lacks is left out. */
export type Ending = Replay & { game: Answer; correct?: Answer };

const USUAL_WORDS = "correct,c,C,Correct,yes,y,Y,3,0,1,2,=";

/** Whether an answer ends the game that the lines `game` have begun. */
async function endsGame(hinting: Hinting, game: Answer, answer: Answer): Promise<boolean> {
  const { prober, reader, words, follows, firstTexts } = hinting;
  const textAfter = async (...lines: Answer): Promise<string> =>
    (await prober.tryUnknown([...game, ...lines])).text;
  const guessAfter = async (...lines: Answer): Promise<number | undefined> =>
    reader.knownIn(await textAfter(...lines)).at(-1);

  if (await isGameOver(prober, [...game, ...answer])) return true;
  const guess = await guessAfter(...answer);
  const hinted = [await guessAfter(...words.higher), await guessAfter(...words.lower)];
  if (guess !== undefined && hinted.includes(guess)) return false;
  // The first guess has been ruled out, so only a new game brings it back.
  const next = guess ?? (await guessAfter(...answer, "y"));
  if (follows && next === reader.numberIn(firstTexts[0] ?? "")) return true;
  if (String(answer) !== "correct") return false;
  // A game that takes the next hint as usual has passed the word over.
  const lower = await guessAfter("correct", ...words.lower);
  if (follows && lower !== undefined && lower === hinted[1]) return false;
  if (await isGameOver(prober, [...game, "correct", ""])) return true;
  // A program may know the word and yet go wrong afterwards, which is another check's matter.
  const replyTo = async (word: string): Promise<string> =>
    String(phrasesOf((await textAfter(word)).replace(/correct|zqx/gi, "")));
  return (await replyTo("correct")) !== (await replyTo("zqx"));
}

/** Learns how to end the game that the lines `game` have begun, and how to start another. */
export async function learnEnding(hinting: Hinting & GameSigns, game: Answer): Promise<Ending> {
  const { prober, firstTexts } = hinting;
  // Some programs read the answer afresh for each comparison.
  const repeated = [2, 3].map((times): Answer => Array(times).fill("correct"));
  await prober.type([...game, "correct"]);
  for (const correct of [...wordsToTry(USUAL_WORDS, firstTexts[0] ?? ""), ...repeated]) {
    if (!(await endsGame(hinting, game, correct))) continue;
    return { ...(await learnReplay(prober, [...game, ...correct], hinting)), game, correct };
  }
  return { game, pause: [], restart: [] };
}
