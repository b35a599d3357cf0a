import { allows, type Hint, MAX, narrow, type Range, sizeOf } from "../range";
import { type Mention, mentionsIn } from "./mentions";
import { BY_WORDING, type Reader } from "./reader";

/** A short game: the text before each hint, and after the last. It may have ended early. */
export interface Sketch {
  hints: readonly Hint[];
  texts: readonly string[];
}

/** How well the numbers that a reader picks behave as guesses. */
export interface Fit {
  reader: Reader;
  /** The more the better. */
  points: number;
  /** Whether the first guess moves as each hint asks. */
  follows: boolean;
  /** The turns that were taken to be guesses. */
  guessTexts: string[];
  /** Those of them that followed a hint. */
  laterTexts: string[];
}

/** One hint, and the guess that came of it. */
interface Step {
  hint: Hint;
  first: boolean;
  rightWay: boolean;
  possible: boolean;
  text: string;
}

type Parsed = Sketch & { turns: Mention[][] };

/** With fewer numbers left, a correct program may announce its answer or call the user a cheat. */
const ROOM_TO_GUESS = 3;

/** The share of steps that must go the right way before behaviour overrules wording. */
const CONVINCING = 0.8;

function parse(sketch: Sketch): Parsed {
  return { ...sketch, turns: sketch.texts.map(mentionsIn) };
}

function stepsOf({ hints, texts, turns }: Parsed, reader: Reader): Step[] {
  const steps: Step[] = [];
  let range: Range = { low: 1, high: MAX };
  for (const [index, hint] of hints.entries()) {
    const guess = reader.pick(turns[index] ?? [])?.value;
    if (guess === undefined) break;
    range = narrow(range, guess, hint);
    if (sizeOf(range) < ROOM_TO_GUESS) break;
    const next = reader.pick(turns[index + 1] ?? [])?.value ?? Number.NaN;
    const rightWay = hint === "higher" ? next > guess : next < guess;
    const text = texts[index + 1] ?? "";
    steps.push({ hint, first: index === 0, rightWay, possible: allows(range, next), text });
  }
  return steps;
}

function pointsOf(steps: readonly Step[]): number {
  return steps.reduce((sum, step) => sum + 2 * Number(step.rightWay) + Number(step.possible), 0);
}

function isConvincing(steps: readonly Step[]): boolean {
  const right = steps.filter(({ rightWay }) => rightWay);
  const bothWays = new Set(right.map(({ hint }) => hint)).size === 2;
  return bothWays && right.length >= CONVINCING * steps.length;
}

function follows(steps: readonly Step[]): boolean {
  const firsts = steps.filter(({ first }) => first);
  const obeyed = (hint: Hint): boolean => firsts.some((s) => s.hint === hint && s.rightWay);
  return firsts.length > 0 && firsts.every(({ hint }) => obeyed(hint));
}

function trustingPicks(reader: Reader, texts: readonly string[]): Reader {
  return reader.trusting(texts.flatMap((text) => reader.pick(mentionsIn(text))?.slot ?? []));
}

/** A prompt such as "press Enter" leads to the same guess whichever hint is typed at it. */
function ignoresFirstHint([up, down]: readonly Parsed[], reader: Reader): boolean {
  const [one, other] = [up, down].map((game) => reader.pick(game?.turns[1] ?? [])?.value);
  return one === other;
}

/** Trusts one slot after another, for as long as that makes better guesses of the numbers. */
function climb(games: readonly Parsed[], stepsFor: (reader: Reader) => Step[]): Reader {
  const slots = new Set(games.flatMap(({ turns }) => turns.flat().map(({ slot }) => slot)));
  let best = BY_WORDING;
  let points = pointsOf(stepsFor(best));
  for (let from: Reader | undefined; from !== best; ) {
    from = best;
    for (const slot of slots) {
      const reader: Reader = from.trusting([slot]);
      const gained = pointsOf(stepsFor(reader));
      if (gained > points) [best, points] = [reader, gained];
    }
  }
  return best;
}

/**
 * Learns where a program prints its guess. Counters, bounds and echoes of the last guess give
 * themselves away: only the guess goes up after every "higher" and down after every "lower".
 * The first two sketches must share their dice, and begin with opposite hints.
 */
export function fitReader(sketches: readonly Sketch[]): Fit {
  const games = sketches.map(parse);
  const stepsFor = (reader: Reader): Step[] => games.flatMap((game) => stepsOf(game, reader));
  const climbed = climb(games, stepsFor);
  const found = isConvincing(stepsFor(climbed)) ? climbed : BY_WORDING;
  const laterTexts = stepsFor(found).flatMap(({ rightWay, text }) => (rightWay ? [text] : []));
  // A first guess hides among the introduction's numbers, but is usually worded like later ones.
  const likeLater = trustingPicks(found, laterTexts);
  const reader = pointsOf(stepsFor(likeLater)) >= pointsOf(stepsFor(found)) ? likeLater : found;
  const steps = stepsFor(reader);
  const guessTexts = [...sketches.map(({ texts }) => texts[0] ?? ""), ...laterTexts];
  return {
    reader: trustingPicks(reader, guessTexts).knowingBystanders(laterTexts),
    points: pointsOf(steps),
    follows: follows(steps) && !ignoresFirstHint(games, reader),
    guessTexts,
    laterTexts,
  };
}

/** Adds the wordings that further games show, wherever the number picked was a possible guess. */
export function widen({ reader, guessTexts, laterTexts, ...rest }: Fit, more: Sketch[]): Fit {
  const steps = more.flatMap((sketch) => stepsOf(parse(sketch), reader));
  const texts = steps.flatMap(({ possible, text }) => (possible ? [text] : []));
  const unknown = texts.filter((text) => reader.knownGuessesIn(text).length === 0);
  return {
    ...rest,
    reader: trustingPicks(reader, unknown),
    guessTexts: [...guessTexts, ...unknown],
    laterTexts: [...laterTexts, ...unknown],
  };
}
