import { firstDifference, onScreen, plainly } from "./text";

/** What the reference and the program printed in one case, from the first input on. */
export interface PhraseCase {
  wanted: readonly string[];
  shown: readonly string[];
}

/**
 * The phrases that an output holds, in order. The longest match counts, so "not prime" is not also
 * "prime", and a phrase is not found inside a longer word or number. With `mayBreak`, a space or a
 * hyphen may stand between any two letters, as in "over-weight".
 */
export function phrasesIn(
  texts: readonly string[],
  phrases: readonly string[],
  mayBreak = false,
): string[] {
  const longestFirst = phrases.toSorted((a, b) => b.length - a.length);
  const edge = (character = ""): string =>
    /\p{L}/u.test(character) ? String.raw`\p{L}` : /\d/.test(character) ? String.raw`\d` : "[]";
  const patterns = longestFirst.map(plainly).map((phrase) => {
    const literal = phrase.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    const spelt = mayBreak ? literal.replace(/(?<=\p{L})[ -]?(?=\p{L})/gu, "[ -]?") : literal;
    return `(?<!${edge(phrase[0])})(${spelt})(?!${edge(phrase.at(-1))})`;
  });
  const found = plainly(onScreen(texts)).matchAll(new RegExp(patterns.join("|"), "gu"));
  return [...found].map((match) => longestFirst[match.slice(1).findIndex(Boolean)] ?? "");
}

function difference(right: readonly string[], given: readonly string[]): string | undefined {
  const at = firstDifference(right, given);
  if (at === undefined) return undefined;
  const place =
    at === 0
      ? ""
      : `After ${right
          .slice(Math.max(0, at - 3), at)
          .map((it) => `"${it}"`)
          .join(", ")}, `;
  const subject = place ? `${place}the program` : "The program";
  if (right[at] === undefined) return `${subject} should not say "${given[at]}".`;
  const instead = given[at] === undefined ? "it does not" : `it says "${given[at]}"`;
  return `${subject} should say "${right[at]}", but ${instead}.`;
}

const linesOf = (texts: readonly string[]): string[] => onScreen(texts).split("\n");
const wordingOf = (line: string): string => plainly(line).replace(/-?\d+(\.\d+)?/g, "0");

/** The wordings of the lines that every run prints equally often, as it does those of a legend. */
function fixedLines(runs: readonly (readonly string[])[]): Set<string> {
  const wordings = runs.map((texts) => linesOf(texts).map(wordingOf));
  const isFixed = (line: string): boolean =>
    new Set(wordings.map((all) => all.filter((each) => each === line).length)).size === 1;
  return new Set([...new Set(wordings[0])].filter(isFixed));
}

/** Reads only what a program says of the case at hand, where the reference's phrases vary. */
function forgivingReader(cases: readonly PhraseCase[], phrases: readonly string[]) {
  const wanted = cases.map((each) => phrasesIn(each.wanted, phrases));
  if (new Set(wanted.map(String)).size < 2) return undefined;
  const always = phrases.filter((phrase) => wanted.every((said) => said.includes(phrase)));
  const legend = [...fixedLines(cases.map(({ shown }) => shown))].filter(
    (line) => !phrasesIn([line], phrases).some((phrase) => always.includes(phrase)),
  );
  const isCategory = wanted.every(({ length }) => length <= 1);
  return (shown: readonly string[]): string[] => {
    const lines = linesOf(shown).filter((line) => !legend.includes(wordingOf(line)));
    const said = phrasesIn([lines.join("\n")], phrases, true);
    return isCategory ? [...new Set(said)] : said;
  };
}

/**
 * Gives the function that says how a case's phrases differ from the reference's. One reading must
 * serve for all the cases, or a category that is always printed would pass for a legend.
 */
export function samePhrases(
  phrases: readonly string[],
  cases: readonly PhraseCase[],
): (each: PhraseCase) => string | undefined {
  type Reader = (shown: readonly string[]) => string[];
  const ruleFor = (read: Reader) => (each: PhraseCase) =>
    difference(phrasesIn(each.wanted, phrases), read(each.shown));
  const plain = ruleFor((shown) => phrasesIn(shown, phrases));
  const failures = cases.filter(plain).length;
  const reader = failures > 0 ? forgivingReader(cases, phrases) : undefined;
  const forgiving = reader && ruleFor(reader);
  return forgiving && cases.filter(forgiving).length < failures ? forgiving : plain;
}
