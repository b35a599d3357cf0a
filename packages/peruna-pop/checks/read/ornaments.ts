import { count, nth } from "../facts";
import { type Token, tokenize, visibleLines } from "./tokens";

/** With fewer pops than this, a word of the last message could pass for an ornament. */
const FEWEST_POPS = 4;

function standsBeside(lines: Token[][], text: string, kind: Token["kind"]): boolean {
  return lines.some((line) =>
    line.some(
      (token, at) => token.text === text && [-1, 1].some((side) => line[at + side]?.kind === kind),
    ),
  );
}

/**
 * What every pop of one game adds beside the symbol, such as the stars of `*P*`. That is no
 * prize's own mark, since it comes with both kinds.
 */
export function ornamentsIn(screens: readonly string[]): string[] {
  const pops = screens.length - 1;
  if (pops < FEWEST_POPS) return [];
  const first = tokenize(visibleLines(nth(screens, 0))).flat();
  const lines = tokenize(visibleLines(nth(screens, -1)));
  const last = lines.flat();
  const marks = new Set(last.filter(({ kind }) => kind === "other").map(({ text }) => text));
  return [...marks].filter((text) => {
    const times = (tokens: Token[]): number => count(tokens, (token) => token.text === text);
    // The frog may go without.
    const grows = times(last) - times(first) >= pops - 1;
    return grows && standsBeside(lines, text, "money") && standsBeside(lines, text, "peruna");
  });
}
