import { linesOf } from "../text/lines";

/** An answer that a prompt or a menu offers. */
export interface Offer {
  /** What to type. */
  key: string;
  /** The words beside it. */
  label: string;
}

/** Ways of offering an answer. Each captures it as `key`. */
const OFFERS = [
  // "1) Play", "q: quit"
  /(?<![\w,./:-])(?<key>-?\d{1,2}|[a-z])\s*(?:[)\]>]|[.:=|–—-]+(?!\d))/gi,
  // "1 Play", at the start of a line
  /^\W*(?<key>\d|[a-z])\s+(?=[a-z])/gi,
  // "'go'", "[q]"
  /["'‘“[(<](?<key>-?\w+)["'’”\])>]/g,
  // "0 to quit"
  /(?<![\w,])(?<key>-?\w+)\s+(?:to|for|if)\s+(?=[a-z])/gi,
  // "y/n", "yes or no"
  /(?<![\w,]|\bto )(?<key>[a-z]+|\d)\s*(?=\/|\sor\s)|(?<=\/\s?|\sor\s)(?:[a-z]+|\d)\b/gi,
  // "type 1"
  /\b(?:type|enter|press)\s+(?<key>-?\d+|[a-z]\b|\w+\W*$)/gi,
  // "Play ... 1"
  /(?<=[a-z][\s.:=-]+)(?<key>\d)\s*$/gi,
];

const NO_ANSWER = /^(enter|return|key|you|want|like|times?|ready|is|it)$/i;

function offersInLine(line: string): Offer[] {
  const found = OFFERS.flatMap((pattern) => [...line.matchAll(pattern)])
    .map((match) => {
      const key = (match.groups?.key ?? match[0]).replace(/\W+$/, "");
      return { key, at: match.index + match[0].lastIndexOf(key) };
    })
    .sort((a, b) => a.at - b.at);
  return found.map(({ key, at }) => {
    const following = line.slice(at, found.find((next) => next.at > at)?.at);
    const preceding = line.slice(found.findLast((other) => other.at < at)?.at ?? 0, at);
    // "P)lay" is read as "Play".
    const label = /[a-z]/i.test(following)
      ? following.replace(/^(\w)[)\]](?=\w)/, "$1")
      : preceding;
    return { key, label };
  });
}

/**
 * The answers that the end of a text offers, its last line first.
 *
 * @example
 * ```ts
 * offersIn("p) Play\nq) Quit").at(0)?.key; // => "q"
 * ```
 */
export function offersIn(text: string): Offer[] {
  return linesOf(text)
    .slice(-12)
    .reverse()
    .flatMap((line) => offersInLine(line.slice(-300)))
    .filter(({ key }) => !NO_ANSWER.test(key));
}
