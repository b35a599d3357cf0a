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

const SYNONYMS = new Map(
  [
    "largest max maximum highest biggest greatest larger",
    "smallest min minimum lowest least smaller",
    "average mean avg",
    "perimeter circumference",
  ].flatMap((group) => group.split(" ").map((word, _, [first]) => [word, first ?? word] as const)),
);

function telling(text: string): string[] {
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
export function labelOf({ line, column, above }: Cell): string[] {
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

/** The label of a number in a table's first row: its own, or the heading of its column. */
export function columnLabel(cell: Cell): string[] {
  const { line, column, above } = cell;
  if (line.hasWords) return labelOf(cell);
  const heading = above?.gaps.join(" ") ?? "";
  const headings = [/\s*[|\t]\s*|\s{2,}/, /\s+/]
    .map((between) => heading.split(between).filter((it) => /\p{L}/u.test(it)))
    .find(({ length }) => length === line.numbers.length);
  return telling(headings?.[column] ?? "");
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
}

function isUnder(shown: Labelled["shown"], label: Labelled, rival: Labelled): boolean {
  const mentionsOwn = (one: Labelled, other: Labelled): boolean =>
    one.wanted.some(
      (word) =>
        !VAGUE.has(singular(word)) && !holds(other.wanted, word) && holds(shown ?? [], word),
    );
  return mentionsOwn(label, rival) && !mentionsOwn(rival, label);
}

/**
 * Whether an answer is shown under the label of another. One shared word is not enough, since
 * "Total numbers" is a fair label for a count where the reference calls its sum "Total". The two
 * must be swapped, or share one label, or the label must say nothing but what the other's says.
 */
export function isMislabelled(answer: Labelled, other: Labelled): boolean {
  const { shown = [] } = answer;
  if (!isUnder(shown, other, answer)) return false;
  if (isUnder(other.shown, answer, other)) return true;
  if (other.shown && isSameLabel(shown, other.shown)) return true;
  return !isUnder(other.shown, other, answer) && shown.every((word) => holds(other.wanted, word));
}
