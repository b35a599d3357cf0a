import { escaped } from "../text/escaped";
import { plainly } from "./text";

/**
 * Gives the function that puts back a space which was forgotten beside a phrase, as in "It isodd".
 * A longer word that the source spells out, such as "abnormal", is a word of its own and stays.
 */
export function spaceRestorer(
  phrases: readonly string[],
  source: string,
): (text: string) => string {
  const written = source.toLowerCase();
  const anyPhrase = phrases
    .map((phrase) => escaped(plainly(phrase)))
    .sort((a, b) => b.length - a.length)
    .join("|");
  const word = new RegExp(String.raw`(?<!\p{L})(\p{L}{0,30}?)(${anyPhrase})(\p{L}{0,30})`, "giu");
  const isJoint = (neighbour: string, joined: string): boolean =>
    neighbour !== "" &&
    written.includes(neighbour.toLowerCase()) &&
    !written.includes(joined.toLowerCase());
  return (text) =>
    text.replace(word, (_, before: string, phrase: string, after: string) => {
      const words = phrase.split(" ");
      const lead = isJoint(before, before + words[0]) ? " " : "";
      const trail = isJoint(after, words.at(-1) + after) ? " " : "";
      return before + lead + phrase + trail + after;
    });
}
