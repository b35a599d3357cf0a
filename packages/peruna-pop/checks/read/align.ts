import { nth } from "../facts";
import { isSymbol, type Token } from "./tokens";

/** What a place on the board is expected to hold. */
export interface Slot {
  /** The number that it has while it is whole. */
  label: number;
  /** What it held last time: empty for a blank, and absent on the first board. */
  was: string | undefined;
  /** Set for the balloon that has just been popped, which may hold anything. */
  free: boolean;
}

/** The tokens of a line, shared out among the places of a row. */
export interface Alignment {
  /** One for each place; `undefined` is a blank. */
  tokens: (Token | undefined)[];
  score: number;
}

const STRAY = -1;

/** How well a token, or a blank, suits a place. Below zero it is a surprise. */
export function suits({ label, was, free }: Slot, token: Token | undefined): number {
  if (!token) return was === "" ? 1 : free ? 0 : -1;
  if (token.text === was) return 2;
  if (token.kind === "label" && token.value === label) return 2;
  // A word or an amount is not worth skipping a nearer mark for: it may belong to the totals.
  if (isSymbol(token) && (free || was === undefined)) return token.text.length === 1 ? 1.5 : 1.25;
  // A faulty board may swap one symbol for another, but a word or an amount is from the totals.
  if (isSymbol(token) && token.text.length === 1) return 0.5;
  return free ? 0.5 : -0.5;
}

/** The best way to read a line as a row. Whatever stands before or after the row costs nothing. */
export function align(slots: readonly Slot[], tokens: readonly Token[]): Alignment {
  if (tokens.length === slots.length) {
    const fits = slots.map((slot, at) => suits(slot, tokens[at]));
    if (fits.every((fit) => fit > 1))
      return { tokens: [...tokens], score: fits.reduce((a, b) => a + b) };
  }
  const width = tokens.length + 1;
  // A lone balloon, just popped, has no neighbour to place it; after the first row it starts its line.
  const isAdrift = slots.length === 1 && slots.every(({ free, label }) => free && label > 1);
  const scores: number[] = Array.from({ length: width }, (_, j) => (isAdrift ? j * STRAY : 0));
  /** The best score for the first `i` places within the first `j` tokens. */
  const scoreAt = (i: number, j: number): number =>
    j < 0 ? Number.NEGATIVE_INFINITY : (scores[i * width + j] as number);
  slots.forEach((slot, i) => {
    const blank = suits(slot, undefined);
    const stray = i === slots.length - 1 ? 0 : STRAY;
    for (let j = 0; j < width; j++) {
      const taken = scoreAt(i, j - 1) + suits(slot, tokens[j - 1]);
      scores.push(Math.max(taken, scoreAt(i, j) + blank, scoreAt(i + 1, j - 1) + stray));
    }
  });

  const found: Alignment["tokens"] = [];
  const score = scoreAt(slots.length, tokens.length);
  let j = scores.indexOf(score, slots.length * width) % width;
  for (let i = slots.length - 1; i >= 0; ) {
    const [slot, here] = [nth(slots, i), scoreAt(i + 1, j)];
    if (here === scoreAt(i, j - 1) + suits(slot, tokens[j - 1])) found[i--] = tokens[--j];
    else if (here === scoreAt(i, j) + suits(slot, undefined)) found[i--] = undefined;
    else j--;
  }
  return { tokens: found, score };
}
