import { type NumberReader, sum } from "@funfair/checks";
import { allows, type Hint, isNearlyEmpty, MAX, narrow } from "../game";

/** A short game: the text before each hint, and after the last. It may have ended early. */
export interface ShortGame {
  hints: readonly Hint[];
  texts: readonly string[];
}

/** Where a program prints its guess, and how well that number behaves. */
export interface Reading {
  reader: NumberReader;
  /** The more the better. */
  points: number;
  /** Whether the first guess moves as each hint asks. */
  follows: boolean;
  /** The texts that hold a game's first guess. */
  firstTexts: string[];
  /** Those that hold a guess which came of a hint. */
  laterTexts: string[];
}

/** One hint, and the guess that came of it. */
type Step = { hint: Hint; first: boolean; rightWay: boolean; possible: boolean; text: string };

/** The share of steps that must go the right way before behaviour overrules wording. */
const CONVINCING = 0.8;

/** The steps of a game, as a reader sees them. */
export function stepsOf({ hints, texts }: ShortGame, reader: NumberReader): Step[] {
  const steps: Step[] = [];
  let range = { low: 1, high: MAX };
  for (const [index, hint] of hints.entries()) {
    const guess = reader.numberIn(texts[index] ?? "");
    if (guess === undefined) break;
    range = narrow(range, guess, hint);
    if (isNearlyEmpty(range)) break;
    const text = texts[index + 1] ?? "";
    const next = reader.numberIn(text) ?? Number.NaN;
    const rightWay = hint === "higher" ? next > guess : next < guess;
    steps.push({ hint, first: index === 0, rightWay, possible: allows(range, next), text });
  }
  return steps;
}

/**
 * Learns where a program prints its guess. Counters, bounds and echoes of the last guess give
 * themselves away: only the guess goes up after every "higher" and down after every "lower".
 * The first two games must share their dice, and begin with opposite hints.
 */
export function readGuesses(games: readonly ShortGame[], byWording: NumberReader): Reading {
  const stepsFor = (reader: NumberReader): Step[] => games.flatMap((game) => stepsOf(game, reader));
  const rightFor = (reader: NumberReader): Step[] => stepsFor(reader).filter((s) => s.rightWay);
  const pointsOf = (reader: NumberReader): number =>
    sum(stepsFor(reader).map((step) => 2 * Number(step.rightWay) + Number(step.possible)));

  const fitted = byWording.fitted(
    games.flatMap(({ texts }) => texts),
    pointsOf,
  );
  const bothWays = new Set(rightFor(fitted).map(({ hint }) => hint)).size === 2;
  const convincing = bothWays && rightFor(fitted).length >= CONVINCING * stepsFor(fitted).length;
  const found = convincing ? fitted : byWording;
  const firstTexts = games.map(({ texts }) => texts[0] ?? "");
  const laterTexts = rightFor(found).map(({ text }) => text);
  // A first guess hides among the introduction's numbers, but is usually worded like later ones.
  const likeLater = found.confirmedBy(laterTexts);
  const chosen = pointsOf(likeLater) >= pointsOf(found) ? likeLater : found;

  const firsts = stepsFor(chosen).filter(({ first }) => first);
  const obeyed = ({ hint }: Step): boolean => firsts.some((s) => s.hint === hint && s.rightWay);
  // A prompt such as "press Enter" leads to the same guess whichever hint is typed at it.
  const [one, other] = games.map(({ texts }) => chosen.numberIn(texts[1] ?? ""));
  const follows = firsts.length > 0 && firsts.every(obeyed) && one !== other;
  const reader = chosen.confirmedBy([...firstTexts, ...laterTexts]).usedTo(laterTexts);
  return { reader, points: pointsOf(chosen), follows, firstTexts, laterTexts };
}
