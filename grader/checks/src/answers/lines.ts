import { withoutCodes } from "../text/codes";
import { type Notation, type PrintedNumber, readNumbers } from "../text/numbers";

/** A line of output that shows anything, cut at its numbers. */
export interface Line {
  numbers: PrintedNumber[];
  /** The text before each number, and then the text after the last. */
  gaps: string[];
  /** The words of each gap in lower case, with any operator or mark that ends a label. */
  tokens: string[][];
  hasWords: boolean;
  /** How many lines had been typed when it was printed. */
  turn: number;
  /** Whether it is the last that was printed before a line was typed. */
  isPrompt: boolean;
}

/** Only this much of a flood of output is read after each line typed. */
const LONGEST_TEXT = 50_000;

function lineOf(text: string, turn: number, notation: Notation): Line {
  const numbers = /\d|nan|inf|undefined/i.test(text) ? readNumbers(text, notation) : [];
  const ends = [0, ...numbers.map(({ start, text: written }) => start + written.length)];
  const gaps = ends.map((end, at) => text.slice(end, numbers[at]?.start));
  const tokens = gaps.map((gap, at): string[] => {
    const isOperator = at > 0 && at < numbers.length && /^\s*([-+*/%^×÷]+>?|→)\s*$/.test(gap);
    // A bracket that closes for good ends a list, whatever follows.
    return isOperator
      ? [gap.trim()]
      : (gap.toLowerCase().match(/\p{L}+|[:=|]|\](?=[^[\]]*$)/gu) ?? []);
  });
  const hasWords = gaps.some((gap) => /\p{L}/u.test(gap));
  return { numbers, gaps, tokens, hasWords, turn, isPrompt: false };
}

/** The lines of a run, from what it printed before each line of input and after the last. */
export function linesIn(texts: readonly string[], notation: Notation): Line[] {
  return texts.flatMap((text, turn) => {
    const lines = withoutCodes(text.slice(-LONGEST_TEXT))
      .split("\n")
      .filter((line) => line.trim() !== "")
      .map((line) => lineOf(line, turn, notation));
    const last = lines.at(-1);
    if (last && turn < texts.length - 1) last.isPrompt = true;
    return lines;
  });
}

/** A word without its plural. */
export function singular(word: string): string {
  return word.length > 3 ? word.replace(/ies$/, "y").replace(/(?<=ss)es$|(?<!s)s$/, "") : word;
}
