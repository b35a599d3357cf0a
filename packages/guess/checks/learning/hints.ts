import { type Attempt, best, type NumberReader, type Prober, wordsOf } from "@funfair/checks";
import { textsOf } from "@funfair/engine";
import type { Hint } from "../game";
import { type Reading, readGuesses, type ShortGame, stepsOf } from "./guesses";

/** The lines that give one answer: nearly always a single word. */
export type Answer = readonly string[];

/** How to give each hint. */
export type HintWords = Readonly<Record<Hint, Answer>>;

/** A program, and the lines that may get from its start to its first guess. */
export interface Start {
  prober: Prober;
  opening: Answer;
  byWording: NumberReader;
}

/** Words for the hints, and how well the program's guesses follow them. */
export type Hinting = Start & Reading & { words: HintWords };

/** As the handout has them. */
export const HANDOUT_HINTS: HintWords = { higher: ["h"], lower: ["l"] };

/** In pairs that share their dice, and begin with opposite hints. */
const SCRIPTS: readonly (readonly Hint[])[] = [
  ["higher", "lower", "higher"],
  ["lower", "higher", "lower"],
  ["higher", "higher", "lower"],
  ["lower", "lower", "higher"],
];

const USUAL_WORDS =
  "h,l,H,L,higher,lower,Higher,Lower,high,low,too high,too low,1,2,3,0,-1,+,-,>,<,up,down,u,d,more,less";

/** For programs that read an answer twice, or that first ask whether the guess is right. */
const TWO_LINES = ["h", "l", "higher", "lower", "y", "n", "yes", "no", "1", "2"].flatMap((word) =>
  ["n", "no", word].map((before) => [before, word]),
);

/** The most answers with different effects that are tried in pairs. */
const MOST_EFFECTS = 5;

/** The usual words, and then a text's own, the last first: a prompt names its answers at its end. */
export function wordsToTry(usual: string, text: string): Answer[] {
  const own = [...new Set(wordsOf(text).reverse())].slice(0, 50);
  return [...new Set([...usual.split(","), ...own])].map((word) => [word]);
}

/** Plays a few short games with these words, and learns to read the guesses. */
export async function tryHints(start: Start, words: HintWords): Promise<Hinting> {
  const { prober, opening, byWording } = start;
  async function playScripts(type: (lines: Answer, index: number) => Promise<Attempt>) {
    const games: ShortGame[] = [];
    for (const [index, hints] of SCRIPTS.entries()) {
      const lines = [...opening];
      const turns = [lines.length, ...hints.map((hint) => lines.push(...words[hint]))];
      const texts = textsOf((await type(lines, index)).transcript);
      games.push({ hints, texts: turns.flatMap((turn) => texts[turn] ?? []) });
    }
    return games;
  }
  const steady = await playScripts((lines, index) => prober.type(lines, 1 + Math.floor(index / 2)));
  const hinting = { ...start, words, ...readGuesses(steady, byWording) };
  if (!hinting.follows || !prober.random) return hinting;
  // Steady dice show only one of the wordings that a program picks at random.
  const { reader, laterTexts } = hinting;
  const unknown = (await playScripts((lines, seed) => prober.tryUnknown(lines, { seed })))
    .flatMap((game) => stepsOf(game, reader))
    .flatMap(({ possible, text }) => (possible && reader.knownIn(text).length === 0 ? [text] : []));
  return {
    ...hinting,
    reader: reader.confirmedBy(unknown),
    laterTexts: [...laterTexts, ...unknown],
  };
}

/** Looks for the words that the program takes for "higher" and "lower", whatever they are. */
export async function searchHints(start: Start): Promise<Hinting | undefined> {
  const { prober, opening, byWording } = start;
  const first = (await prober.type(opening)).text;
  const candidates = [...wordsToTry(USUAL_WORDS, first), ...TWO_LINES];
  const distinct = await prober.distinctAnswers(opening, candidates, ({ asked, text }) => {
    // A line that brings up a new guess was a whole answer, or only got past a pause.
    if (byWording.shows(asked) && byWording.numberIn(asked) !== byWording.numberIn(first))
      return "";
    return String(text.match(/\d+/g) ?? "");
  });
  const answers = distinct.slice(0, MOST_EFFECTS);
  const tried: Hinting[] = [];
  for (const higher of answers) {
    const others = answers.filter((answer) => answer !== higher);
    for (const lower of others) tried.push(await tryHints(start, { higher, lower }));
  }
  const following = tried.filter(({ follows }) => follows);
  return best(following, ({ points }) => points);
}
