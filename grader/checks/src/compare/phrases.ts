/** `same: { phrases }`: the author's phrases must come as they do in the reference's output. */
import { best, count } from "../lists";
import { wordsOf } from "../text/lines";
import { possibleAsides, type Said } from "./asides";
import { spaceRestorer } from "./lost-spaces";
import { type Mention, mentionFinder } from "./mentions";
import { firstDifference, onScreen, plainly } from "./text";

/** What a program printed in one case: before the first input, and after each line. */
export interface Spoken {
  opening: readonly string[];
  texts: readonly string[];
}

/** One case, with the lines that were typed in it. */
export interface PhraseCase {
  wanted: Spoken;
  shown: Spoken;
  typed: readonly string[];
}

type Rule = (each: PhraseCase) => string | undefined;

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

const isInOpening = ({ line }: Mention, { opening }: Spoken): boolean =>
  linesOf(opening).some((each) => wordingOf(each) === wordingOf(line));

/** Reads the reference's phrases, but for those that are no answer: in its menu or heading, or denied. */
function wantedReader(phrases: readonly string[], cases: readonly PhraseCase[]) {
  const find = mentionFinder(phrases);
  const all = ({ wanted }: PhraseCase): Mention[] => find(onScreen(wanted.texts));
  const unasked = (each: PhraseCase) => all(each).filter((it) => !isInOpening(it, each.wanted));
  const fixed = fixedLines(cases.map(({ wanted }) => wanted.texts));
  const varying = (each: PhraseCase) =>
    unasked(each).filter(({ line }) => !fixed.has(wordingOf(line)));
  // Where one phrase gives the category in every case, a line that always has it too is a heading.
  const categories = new Set(cases.flatMap(varying).map(({ phrase }) => phrase));
  const isCategory = cases.every(
    (each) =>
      varying(each).length === 1 && unasked(each).every(({ phrase }) => categories.has(phrase)),
  );
  const read = isCategory
    ? varying
    : cases.some((each) => unasked(each).length > 0)
      ? unasked
      : all;
  const affirmed = new Set(cases.flatMap(read).flatMap((it) => (it.isDenied ? [] : it.phrase)));
  const onlyDenied = new Set(
    cases
      .flatMap(read)
      .map(({ phrase }) => phrase)
      .filter((it) => !affirmed.has(it)),
  );
  const counts = ({ phrase, isDenied }: Mention): boolean => !isDenied || onlyDenied.has(phrase);
  const known = new Map<PhraseCase, string[]>();
  function wantedIn(each: PhraseCase): string[] {
    const wanted =
      known.get(each) ??
      read(each)
        .filter(counts)
        .map(({ phrase }) => phrase);
    known.set(each, wanted);
    return wanted;
  }
  return { counts, wantedIn };
}

/** Gives the function that names the statement behind each mention, by the wording around it. */
function saidReader(phrases: readonly string[], cases: readonly PhraseCase[], isCategory: boolean) {
  const find = mentionFinder(phrases, true);
  const fixed = fixedLines(cases.map(({ shown }) => shown.texts));
  return ({ shown, typed }: PhraseCase): Said[] => {
    const prompts = shown.texts
      .slice(0, -1)
      .map((text) => plainly(text.trimEnd().split("\n").at(-1) ?? ""));
    const data = new Set(typed.flatMap(wordsOf));
    const turns = new Map<string, number>();
    return find(onScreen(shown.texts)).map((mention) => {
      const { phrase, line, row, around } = mention;
      const wording = wordingOf(line);
      const words = fixed.has(wording)
        ? wording
        : around.map((it) => it.filter((word) => !data.has(word)));
      // In "Even or odd: even", one line has a phrase twice. In a list, it has it any number of times.
      const turn = turns.get(`${phrase} ${row}`) ?? 0;
      turns.set(`${phrase} ${row}`, turn + 1);
      const slot = JSON.stringify([phrase, words, isCategory || phrase.length === 1 ? turn : 0]);
      return {
        ...mention,
        slot,
        isAsked:
          prompts.includes(line) ||
          isInOpening(mention, shown) ||
          typed.map(plainly).includes(plainly(phrase)),
      };
    });
  };
}

/** A category may be said again in other words. The same statement twice is a loop's mistake. */
function categoriesIn(said: readonly Said[]): string[] {
  const first = said.filter(
    (each, at) => !said.slice(0, at).some((it) => it.phrase === each.phrase && !isRepeat(it, each)),
  );
  return first.map(({ phrase }) => phrase);
}

const isRepeat = (a: Said, b: Said): boolean => String(a.around) === String(b.around);

/** One reading must serve for all the cases, or a category that is always printed would pass for a legend. */
function kindestRule(phrases: readonly string[], cases: readonly PhraseCase[]): Rule {
  const { counts, wantedIn } = wantedReader(phrases, cases);
  const phrasesOf = (some: readonly Mention[]): string[] => some.map(({ phrase }) => phrase);
  const find = mentionFinder(phrases);
  const plain: Rule = (each) =>
    difference(wantedIn(each), phrasesOf(find(onScreen(each.shown.texts)).filter(counts)));
  if (!cases.some(plain)) return plain;

  const wanted = cases.map(wantedIn);
  const isCategory = wanted.every(({ length }) => length <= 1);
  const read = saidReader(phrases, cases, isCategory);
  const known = new Map(cases.map((each) => [each, read(each).filter(counts)]));
  const without =
    (asides: ReadonlySet<string>): Rule =>
    (each) => {
      const all = known.get(each) ?? read(each).filter(counts);
      const kept = all.filter(({ slot }) => !asides.has(slot));
      const said = phrasesOf(kept);
      const [right, given] = [wantedIn(each), isCategory ? categoriesIn(kept) : said];
      const missed = right[firstDifference(right, given) ?? -1];
      const isAsideOnly = missed && !said.includes(missed) && phrasesOf(all).includes(missed);
      return isAsideOnly
        ? `The program should give "${missed}" as its answer, but says that only in words that it prints in other cases too.`
        : difference(right, given);
    };
  const saidCases = [...known].map(([each, said]) => ({ wanted: wantedIn(each), said }));
  const rules = [plain, ...[new Set<string>(), ...possibleAsides(saidCases)].map(without)];
  return best(rules, (rule) => -count(cases, rule)) ?? plain;
}

/** Gives the function that says how a case's phrases differ from the reference's. `source` is the program's text. */
export function samePhrases(
  phrases: readonly string[],
  cases: readonly PhraseCase[],
  source: string,
): Rule {
  const asPrinted = kindestRule(phrases, cases);
  if (!cases.some(asPrinted)) return asPrinted;
  const restore = spaceRestorer(phrases, source);
  const spaced = ({ shown, ...rest }: PhraseCase): PhraseCase => ({
    ...rest,
    shown: { ...shown, texts: shown.texts.map(restore) },
  });
  const known = new Map(cases.map((each) => [each, spaced(each)]));
  const rule = kindestRule(phrases, [...known.values()]);
  const withSpaces: Rule = (each) => rule(known.get(each) ?? spaced(each));
  return count(cases, withSpaces) < count(cases, asPrinted) ? withSpaces : asPrinted;
}
