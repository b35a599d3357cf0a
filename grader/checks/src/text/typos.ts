import { distance } from "fastest-levenshtein";
import { wordsOf } from "./lines";

function withNeighboursSwapped(word: string, at: number): string {
  return word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
}

/**
 * Whether a word is the wanted one but for letter case and a typo. A word of up to four letters
 * must be exact, since one slip there makes another word. One of nine or more may have two slips.
 *
 * @example
 * ```ts
 * isLike("Ballons", "balloons"); // => true
 * isLike("lose", "love"); // => false
 * ```
 */
export function isLike(word: string, wanted: string): boolean {
  const [given, right] = [word.toLowerCase(), wanted.toLowerCase()];
  if (right.length <= 4) return given === right;
  const slips = right.length >= 9 ? 2 : 1;
  return (
    distance(given, right) <= slips ||
    [...right].some((_, at) => withNeighboursSwapped(right, at) === given)
  );
}

/**
 * Whether a text holds a phrase, whatever its letter case, punctuation, colour and typos.
 *
 * @example
 * ```ts
 * mentions("*** THANK YOU for plaiyng! ***", "Thank you for playing"); // => true
 * ```
 */
export function mentions(text: string, phrase: string): boolean {
  const [words, wanted] = [wordsOf(text), wordsOf(phrase)];
  return words.some((_, start) =>
    wanted.every((each, at) => isLike(words[start + at] ?? "", each)),
  );
}
