import { best } from "../lists";
import { linesOf, promptOf, wordsOf } from "../text/lines";

/** A prompt that has been met, and what to type at it. One without an answer wants a move. */
export interface KnownPrompt {
  /** The last few words before it, the last one first. A menu may end as the question does. */
  words: string[];
  /** How many of those must come again for it to be the same prompt. */
  telling: number;
  answer?: string;
}

const NEW_GAME = /play\w* again|another (game|round)|new game|replay|restart|go again|start over/i;
const YES_OR_NO = /\by(es)?\W+(or\W+)?no?\b|\b(y|yes)\W+(for|to|if)\b|\btrue\W+(or\W+)?false/i;

/** The last few lines that have words. */
function closingLines(text: string, count: number): string {
  return linesOf(text.slice(-400))
    .filter((line) => /\p{L}{2}/u.test(line))
    .slice(-count)
    .join("\n");
}

function closingWords(text: string, lines: number): string[] {
  return wordsOf(closingLines(text, lines))
    .filter(({ length }) => length > 1)
    .reverse();
}

/** Notes the prompt at the end of a text. */
export function knownPrompt(text: string, answer?: string): KnownPrompt {
  const telling = Math.min(4, closingWords(text, 1).length);
  return { words: closingWords(text, 3), telling, answer };
}

/** The known prompt that shares the most closing words with a text, if one shares enough. */
export function recall(known: readonly KnownPrompt[], text: string): KnownPrompt | undefined {
  const seen = closingWords(text, 3);
  const likeness = ({ words }: KnownPrompt): number => {
    const differ = words.findIndex((word, at) => word !== seen[at]);
    return differ < 0 ? words.length + 1 : differ;
  };
  const found = best(known, likeness);
  return found && likeness(found) >= found.telling ? found : undefined;
}

/** Whether a prompt seems to want yes or no. */
export function looksLikeYesOrNo(text: string): boolean {
  return YES_OR_NO.test(promptOf(text));
}

/**
 * Whether a prompt seems to offer a new game.
 *
 * @example
 * ```ts
 * looksLikeNewGame("Game over. Play again? "); // => true
 * ```
 */
export function looksLikeNewGame(text: string): boolean {
  return NEW_GAME.test(closingLines(text, 2));
}
