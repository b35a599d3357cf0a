import type { Hint } from "../range";
import { type Fit, fitReader, type Sketch, widen } from "../reading/fit";
import { mentionsIn } from "../reading/mentions";
import { promptOf } from "../reading/wording";
import type { Prober, Reply } from "./prober";
import { wordsOffered } from "./steps";

/** The lines that give one answer: nearly always a single word. */
export type Answer = readonly string[];

/** How to give each hint. */
export type HintWords = Readonly<Record<Hint, Answer>>;

/** Hint words, and how well the program's guesses follow them. */
export type HintFit = Fit & { words: HintWords };

/** As the handout has them. */
export const HANDOUT_HINTS: HintWords = { higher: ["h"], lower: ["l"] };

/** In pairs that share their dice, and begin with opposite hints. */
const SCRIPTS: readonly (readonly Hint[])[] = [
  ["higher", "lower", "higher"],
  ["lower", "higher", "lower"],
  ["higher", "higher", "lower"],
  ["lower", "lower", "higher"],
];

const USUAL_WORDS = [
  ...["h", "l", "H", "L", "higher", "lower", "Higher", "Lower", "high", "low", "too high"],
  ...[
    "too low",
    "1",
    "2",
    "3",
    "0",
    "-1",
    "+",
    "-",
    ">",
    "<",
    "up",
    "down",
    "u",
    "d",
    "more",
    "less",
  ],
];

/** For programs that first ask whether the guess is right, or that read an answer twice. */
const TWO_LINES = ["h", "l", "higher", "lower"].flatMap((word) => [
  ["n", word],
  ["no", word],
  [word, word],
]);

/** The most answers with different effects that are tried in pairs. */
const MOST_EFFECTS = 5;

/** Plays each script, by the given way of typing its lines. */
async function sketches(
  opening: Answer,
  words: HintWords,
  type: (lines: Answer, index: number) => Promise<Reply>,
): Promise<Sketch[]> {
  const played: Sketch[] = [];
  for (const [index, hints] of SCRIPTS.entries()) {
    const lines = [...opening];
    const turns = [lines.length, ...hints.map((hint) => lines.push(...words[hint]))];
    const { texts } = await type(lines, index);
    played.push({ hints, texts: turns.flatMap((turn) => texts[turn] ?? []) });
  }
  return played;
}

/** Plays a few short games with these words, and learns to read the guesses. */
export async function tryHints(
  prober: Prober,
  opening: Answer,
  words: HintWords,
): Promise<HintFit> {
  const fit = fitReader(
    await sketches(opening, words, (lines, index) => prober.type(lines, 1 + Math.floor(index / 2))),
  );
  if (!fit.follows || !prober.random) return { ...fit, words };
  // Steady dice show only one of the wordings that a program picks at random.
  const fair = await sketches(opening, words, (lines, seed) => prober.venture(lines, { seed }));
  return { ...widen(fit, fair), words };
}

/** One answer for each different set of numbers that an answer can bring up. */
async function answersByEffect(prober: Prober, opening: Answer): Promise<Answer[]> {
  const first = (await prober.type(opening)).text;
  const single = new Set([...USUAL_WORDS, ...wordsOffered(first, 50)]);
  const effects = new Map<string, Answer>();
  for (const answer of [...[...single].map((word) => [word]), ...TWO_LINES]) {
    const { text, texts, waiting } = await prober.venture([...opening, ...answer]);
    const effect = mentionsIn(text).map(({ value }) => value);
    const between = texts[opening.length + 1] ?? "";
    const twoAnswers = answer.length > 1 && promptOf(between) === promptOf(first);
    if (!waiting || twoAnswers || effect.length === 0 || effects.has(effect.join())) continue;
    effects.set(effect.join(), answer);
  }
  return [...effects.values()].slice(0, MOST_EFFECTS);
}

/** Looks for the words that the program takes for "higher" and "lower", whatever they are. */
export async function searchHints(prober: Prober, opening: Answer): Promise<HintFit | undefined> {
  const answers = await answersByEffect(prober, opening);
  let best: HintFit | undefined;
  for (const higher of answers) {
    for (const lower of answers.filter((answer) => answer !== higher)) {
      const fit = await tryHints(prober, opening, { higher, lower });
      if (fit.follows && fit.points > (best?.points ?? 0)) best = fit;
    }
  }
  return best;
}
