/** Finds an author's phrases in an output, each with the wording that it stands in. */
import { telling } from "../answers/labels";
import { escaped } from "../text/escaped";
import { onScreen, plainly } from "./text";

/** One place where a program prints a phrase. */
export interface Mention {
  phrase: string;
  /** Set where "not" or the like stands before it, and no phrase of the author's covers that. */
  isDenied: boolean;
  /** Its line, in lower case. */
  line: string;
  /** Where that line begins, which tells it from another that reads the same. */
  row: number;
  /** The words of its sentence before it and after it, without the phrases. One # stands for any numbers. */
  around: [before: string[], after: string[]];
  /** How many words of its sentence, besides the phrases, say something. */
  others: number;
}

/** What may stand between "not" and the thing denied: an article, and a quotation mark. */
const ARTICLE = `(?:(?:an?|the) )?["'“*]*`;
const NOT = String.raw`(?:(?<!\p{L})(?:not|non|no|never|neither|nor|cannot be)|n'?t)`;
const DENIAL = new RegExp(`${NOT}[ -]${ARTICLE}$`, "u");

/** A phrase that denies something, as "not a leap year" does: its verb, and what it denies. */
const DENYING = new RegExp(`^(?<verb>(?:is|are) )?not ${ARTICLE}(?<denied>.+)`);

const SENTENCE_END = /(?<=[.!?;])\s/;

/** Only this many characters on either side of a phrase are looked at. */
const NEARBY = 400;

function edge(character = ""): string {
  return /\p{L}/u.test(character)
    ? String.raw`\p{L}`
    : /\d/.test(character)
      ? String.raw`\d`
      : "[]";
}

function patternOf(phrase: string, isLoose: boolean): string {
  const spelt = (text: string): string =>
    isLoose ? escaped(text).replace(/(?<=\p{L})[ -]?(?=\p{L})/gu, "[ -]?") : escaped(text);
  const end = `(?!${edge(phrase.at(-1))})`;
  const plain = `(?<!${edge(phrase[0])})${spelt(phrase)}${end}`;
  const { verb, denied } = DENYING.exec(phrase)?.groups ?? {};
  if (!denied) return plain;
  return `${plain}|${verb ? `(?:${verb}?)?` : ""}${NOT}[ -]?${ARTICLE}${spelt(denied)}${end}`;
}

/**
 * Gives the function that finds the phrases in a text, in order. The longest match counts, so "not
 * prime" is not also "prime", and none is found inside a longer word or number. "Isn't a prime" is
 * "not prime". With `isLoose`, a space or a hyphen may stand between any two letters.
 */
export function mentionFinder(
  phrases: readonly string[],
  isLoose = false,
): (text: string) => Mention[] {
  const longestFirst = phrases.toSorted((a, b) => b.length - a.length);
  const patterns = longestFirst.map((phrase) => `(${patternOf(plainly(phrase), isLoose)})`);
  const pattern = new RegExp(patterns.join("|"), "gu");
  const own = (text: string): string => text.replace(pattern, " ");
  const tokens = (text = ""): string[] => own(text).match(/\p{L}+|[<>=?(]/gu) ?? [];
  return (text) => {
    const lines = text.split("\n").map(plainly).filter(Boolean);
    // A phrase may run over the end of a line, which a space stands for here.
    const [joined, broken] = [lines.join(" "), lines.join("\n")];
    return [...joined.matchAll(pattern)].map((match): Mention => {
      const end = match.index + match[0].length;
      const lead = broken.slice(broken.lastIndexOf("\n", match.index) + 1, match.index);
      const trail = /.*/.exec(broken.slice(end))?.[0] ?? "";
      const before = lead.slice(-NEARBY).split(SENTENCE_END).at(-1) ?? "";
      const after = trail.slice(0, NEARBY).split(SENTENCE_END)[0] ?? "";
      return {
        phrase: longestFirst[match.slice(1).findIndex(Boolean)] ?? "",
        isDenied: DENIAL.test(before),
        row: match.index - lead.length,
        line: lead + match[0] + trail,
        around: [tokens(before), [...tokens(after), ...(/\d/.test(before + after) ? ["#"] : [])]],
        others: telling(own(`${before} ${after}`)).length,
      };
    });
  };
}

/** The phrases that a run prints after its first input, or anywhere if it has none, in order. */
export function phrasesIn(texts: readonly string[], phrases: readonly string[]): string[] {
  const replies = texts.slice(texts.length > 1 ? 1 : 0);
  return mentionFinder(phrases)(onScreen(replies)).map(({ phrase }) => phrase);
}
