import { nth } from "@funfair/checks";
import { isSymbol, isWord, type Token } from "./tokens";

/** How well a token suits the place that a piece had. Without a token, the place is left empty. */
type Fit = (token?: Token) => number;

/**
 * The balloon just popped is expected to change, so a new mark suits it better than its own number
 * does, by enough to find one beside the number. A sign is likelier than a word, which may belong to
 * the totals, and no mark is worth crossing a line end for.
 */
function fitOfPopped(piece: Token, captions: ReadonlySet<string>): Fit {
  return (token) => {
    if (!token) return isSymbol(piece) ? 2 : 1;
    if (token.kind === "line-end" || captions.has(token.text)) return -9;
    if (token.text === piece.text) return 3;
    if (isSymbol(piece)) return 2.5;
    if (isSymbol(token)) return token.text.length === 1 ? 5.5 : 5.25;
    return token.kind === "label" ? 0.5 : 5.125;
  };
}

/** Everything else should stay as it was, though another deal, or a fault, shows other symbols. */
function fitOf({ text, kind, balloon }: Token): Fit {
  const weight = balloon || kind === "line-end" ? 3 : 1;
  return (token) => {
    if (!token) return text === "" ? 0 : -weight;
    if (token.text === text) return weight;
    if (token.kind === "line-end" || kind === "line-end") return -9;
    if (!balloon || kind === "other" || !isSymbol(token) || token.value === 0) return -1;
    return token.text.length === 1 ? 2.75 : 2.5;
  };
}

/**
 * Finds the stretch of a screen that is most like the board before, by the method of edit distance.
 * Gives, for each piece, the index of the token that now has its place, if one does.
 */
export function align(pieces: Token[], tokens: Token[], popped?: number): (number | undefined)[] {
  const isPopped = ({ balloon }: Token): boolean => balloon !== undefined && balloon === popped;
  // Mostly a symbol has just taken the popped balloon's place, which no other reading can beat.
  for (let first = tokens.length - pieces.length; first >= 0; first--) {
    const isKept = (piece: Token, at: number): boolean =>
      isPopped(piece) ? isSymbol(nth(tokens, first + at)) : tokens[first + at]?.text === piece.text;
    if (pieces.every(isKept)) return pieces.map((_, at) => first + at);
  }
  const captions = new Set(pieces.filter((it) => !it.balloon && isWord(it)).map((it) => it.text));
  const fits = pieces.map((it) => (isPopped(it) ? fitOfPopped(it, captions) : fitOf(it)));
  const extra = tokens.map(({ kind }) => (kind === "line-end" ? -3 : -1));
  // Row `i` holds the best score for the first `i` pieces, ending after each number of tokens.
  const rows: number[][] = [new Array(tokens.length + 1).fill(0)];
  for (const fit of fits) {
    const [above, empty] = [nth(rows, -1), fit()];
    const row = [(above[0] as number) + empty];
    tokens.forEach((token, j) => {
      const [taken, left] = [(above[j] as number) + fit(token), (above[j + 1] as number) + empty];
      row.push(Math.max(taken, left, (row[j] as number) + (extra[j] as number)));
    });
    rows.push(row);
  }

  const places: (number | undefined)[] = [];
  let j = nth(rows, -1).lastIndexOf(Math.max(...nth(rows, -1)));
  for (let i = pieces.length - 1; i >= 0; ) {
    const [fit, above, here] = [nth(fits, i), nth(rows, i), nth(rows, i + 1)[j]];
    if (j > 0 && here === nth(above, j - 1) + fit(tokens[j - 1])) places[i--] = --j;
    else if (here === nth(above, j) + fit()) places[i--] = undefined;
    else j--;
  }
  return places;
}
