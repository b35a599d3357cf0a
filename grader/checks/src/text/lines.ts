import { withoutCodes } from "./codes";

/**
 * The lines of a text that show anything, without colour codes.
 *
 * @example
 * ```ts
 * linesOf("Hello\n\n  \nBye\n"); // => ["Hello", "Bye"]
 * ```
 */
export function linesOf(text: string): string[] {
  return withoutCodes(text)
    .split("\n")
    .filter((line) => line.trim() !== "");
}

/**
 * The words of a text in lower case, without its numbers and punctuation.
 *
 * @example
 * ```ts
 * wordsOf("Guess #2: is it 50?"); // => ["guess", "is", "it"]
 * ```
 */
export function wordsOf(text: string): string[] {
  return (
    withoutCodes(text)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/**
 * A text without its numbers and spacing, which is the same whenever that statement prints.
 *
 * @example
 * ```ts
 * shapeOf("Turn 12: $350"); // => "Turn#:$#"
 * ```
 */
export function shapeOf(text: string): string {
  return withoutCodes(text)
    .replace(/\d+/g, "#")
    .replace(/[^\S\n]+/g, "");
}

/**
 * What a person would take for the prompt: the words of the last line that has any. A bare `>` is
 * passed over, since it is the same at every prompt.
 *
 * @example
 * ```ts
 * promptOf("Round 2\nHow many dice (1-6)?\n> "); // => "how many dice"
 * ```
 */
export function promptOf(text: string): string {
  return wordsOf(linesOf(text).findLast((line) => /\p{L}/u.test(line)) ?? "").join(" ");
}
