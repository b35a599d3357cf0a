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
  if (isSymbol(token)) return free || was === undefined ? 1.5 : 0.5;
  return free ? 0.5 : -0.5;
}

/** The best way to read a line as a row. Whatever stands before or after the row costs nothing. */
export function align(slots: readonly Slot[], tokens: readonly Token[]): Alignment {
  // scores[i][j] is the best score for the first i places within the first j tokens.
  const scores: number[][] = [new Array(tokens.length + 1).fill(0)];
  slots.forEach((slot, i) => {
    const blank = suits(slot, undefined);
    const stray = i === slots.length - 1 ? 0 : STRAY;
    const row = [scores[i][0] + blank];
    tokens.forEach((token, j) => {
      const taken = scores[i][j] + suits(slot, token);
      row.push(Math.max(taken, scores[i][j + 1] + blank, row[j] + stray));
    });
    scores.push(row);
  });

  const found: Alignment["tokens"] = [];
  const score = scores[slots.length][tokens.length];
  let j = scores[slots.length].indexOf(score);
  for (let i = slots.length; i > 0; ) {
    const slot = slots[i - 1];
    if (j > 0 && scores[i][j] === scores[i - 1][j - 1] + suits(slot, tokens[j - 1])) {
      found[--i] = tokens[--j];
    } else if (scores[i][j] === scores[i - 1][j] + suits(slot, undefined)) {
      found[--i] = undefined;
    } else {
      j--;
    }
  }
  return { tokens: found, score };
}
