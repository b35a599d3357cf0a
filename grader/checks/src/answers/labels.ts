import { wordsOf } from "../text/lines";
import { isLike } from "../text/typos";
import type { Cell } from "./layout";
import { singular } from "./lines";

const wordSet = (text: string): Set<string> => new Set(text.split(" "));

/** Words that label nothing. */
const FILLERS = wordSet(
  "a an the is are was were be been of for to in on at by and or it its this that these those your you " +
    "we i my has have had will would there with as s so then which equal equals",
);

/** Words that could label any answer, so that sharing one proves nothing. */
const VAGUE = wordSet("amount value number result answer cost price final need needed entered");

/** Whether a word could label any answer. */
export const isVague = (word: string): boolean => VAGUE.has(singular(word));

const SYNONYMS = new Map(
  [
    "largest max maximum highest biggest greatest larger",
    "smallest min minimum lowest least smaller",
    "average mean avg",
    "perimeter circumference",
    "gcd gcf hcf",
    "second nd",
    "win won",
    "loss lost",
    "draw drawn tie tied",
  ].flatMap((group) => group.split(" ").map((word, _, [first]) => [word, first ?? word] as const)),
);

/** The words of a text that could label something. */
export function telling(text: string): string[] {
  return wordsOf(text).filter((word) => !FILLERS.has(word));
}

/** Parts the text between two numbers into what ends the first and what leads to the second. */
function parted(gap: string, gaps: readonly string[]): [after: string, before: string] {
  const pause = /[,;.(|\t]|\b(?:and|or|but)\b/i.exec(gap);
  if (pause) return [gap.slice(0, pause.index), gap.slice(pause.index)];
  const unitsFollow = /^\s*\p{L}/u.test(gaps.at(-1) ?? "");
  if (!unitsFollow || /[:=]|\bis\b/.test(gap)) return ["", gap];
  // With a telling word at both ends of the line, those between could belong to either side.
  if (telling(/\p{L}+\s*$/u.exec(gaps[0] ?? "")?.[0] ?? "").length > 0) return [gap, gap];
  const unit = /^\s*\p{L}*/u.exec(gap)?.[0] ?? "";
  return [unit, gap.slice(unit.length)];
}

/** In "The average of the 5 marks is 60", the words before the 5 label the 60. */
function isAside(lead = "", trail = ""): boolean {
  return (
    /\b(of|for) (all |the |your |these )*$/i.test(lead) &&
    /^ ?\p{L}+( is| are| was| ?[:=])\s*$/iu.test(trail)
  );
}

/** The words that say what a number is: those that lead up to it, and its unit. */
export function labelOf(cell: Cell): string[] {
  const { line, column, above } = cell;
  const heading = line.numbers.length > 1 && !above?.isPrompt ? headingOf(cell) : undefined;
  if (heading) return heading;
  const { gaps, hasWords } = line;
  if (!hasWords)
    return above && !above.isPrompt && column === 0 ? telling(above.gaps.join(" ")) : [];
  const [lead = "", trail = ""] = gaps.slice(column);
  if (column < gaps.length - 2 && isAside(lead, trail)) return telling(trail);
  const opening = gaps[column - 1] ?? "";
  if (isAside(opening, lead)) return telling(opening);
  const before = telling(column === 0 ? lead : parted(lead, gaps)[1]);
  const after = telling(column === gaps.length - 2 ? trail : parted(trail, gaps)[0]);
  // In "The area of a square of side 3 is 9", the label of 9 begins before the 3.
  const earlier = before.length + after.length > 0 ? [] : telling(gaps.slice(0, column).join(" "));
  return [...new Set([...earlier, ...before, ...after])];
}

/** The heading over a number, where its line is a row and the line above has one for each column. */
export function headingOf({ line, column, above }: Cell): string[] | undefined {
  // A row may give units, but a longer word makes it a sentence.
  if (!above || above.numbers.length > 0 || line.gaps.some((gap) => /\p{L}{4}|[:=]/u.test(gap)))
    return undefined;
  const heading = above.gaps.join(" ");
  const headings = [/\s*[|\t,]\s*|\s{2,}/, /\s+/]
    .map((between) => heading.split(between).filter((it) => /\p{L}/u.test(it)))
    .find(({ length }) => length === line.numbers.length);
  return headings && telling(headings[column] ?? "");
}

/** The label of a number in a table's first row: the heading of its column, or its own. */
export function columnLabel(cell: Cell): string[] {
  return headingOf(cell) ?? (cell.line.hasWords ? labelOf(cell) : []);
}

/** Whether a label holds a word, or its plural, a synonym or a misspelling of it. */
export function holds(label: readonly string[], word: string): boolean {
  const plain = (each: string): string => SYNONYMS.get(each) ?? singular(each);
  return label.some((each) => isLike(plain(each), plain(word)));
}

/** Whether two labels have the same words. */
export function isSameLabel(a: readonly string[], b: readonly string[]): boolean {
  return a.every((word) => holds(b, word)) && b.every((word) => holds(a, word));
}

/** One answer's label in the reference, and the label under which the student shows it. */
export interface Labelled {
  wanted: readonly string[];
  shown: readonly string[] | undefined;
  /** The other numbers of the student's line. They tell "25 cent coins" from "10 cent coins". */
  beside?: string;
}

/** A label with each abbreviation of the other's words spelt out: "vol", "F", or "gcd" for three. */
function speltAs(label: readonly string[], other: readonly string[]): string[] {
  const initials = (words: readonly string[]): string => words.map((word) => word[0]).join("");
  const standsFor = (short: string, words: readonly string[]): boolean =>
    short.length > 2 && initials(words).includes(short);
  const matching = other.filter(
    (word) =>
      standsFor(word, label) ||
      label.some((it) => it.startsWith(word) || word.startsWith(it) || standsFor(it, other)),
  );
  return [...label, ...matching];
}

/** Whether each of two answers is under the other's label, though perhaps in short. */
export function areExchanged(one: Labelled, other: Labelled): boolean {
  const spelt = ({ shown = [] }: Labelled): string[] => [
    ...speltAs(shown, one.wanted),
    ...speltAs(shown, other.wanted),
  ];
  return isUnder(spelt(one), other, one) && isUnder(spelt(other), one, other);
}

function isUnder(shown: Labelled["shown"], label: Labelled, rival: Labelled): boolean {
  const mentionsOwn = (one: Labelled, other: Labelled): boolean =>
    one.wanted.some(
      (word) => !isVague(word) && !holds(other.wanted, word) && holds(shown ?? [], word),
    );
  return mentionsOwn(label, rival) && !mentionsOwn(rival, label);
}

/**
 * Whether an answer is shown under the label of another. One shared word is not enough, since
 * "Total numbers" is a fair label for a count where the reference calls its sum "Total". The two
 * must be swapped, or share one label, or the label must say just what the other's says.
 */
export function isMislabelled(answer: Labelled, other: Labelled): boolean {
  const { shown = [] } = answer;
  if (areExchanged(answer, other)) return true;
  if (!isUnder(shown, other, answer)) return false;
  if (isUnder(other.shown, answer, other)) return true;
  if (other.shown && isSameLabel(shown, other.shown)) return answer.beside === other.beside;
  // A subtotal is a total too, where the sum to pay has a name of its own.
  if (isSameLabel(shown, ["total"]) && other.shown?.length) return false;
  return (
    !isUnder(other.shown, other, answer) &&
    shown.every((word) => holds(other.wanted, word)) &&
    other.wanted.every((word) => isVague(word) || holds([...shown, ...answer.wanted], word))
  );
}
