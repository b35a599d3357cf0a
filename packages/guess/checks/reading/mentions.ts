import { linesOf } from "./wording";

/** A number in a program's output. */
export interface Mention {
  value: number;
  /** The words that lead up to it, which are the same whenever that statement prints. */
  slot: string;
  /** How much its wording alone suggests a guess: below 0 it suggests something else. */
  likeness: number;
}

/** The likeness of a number that is plainly offered as a guess. */
export const PLAIN_GUESS = 2;

const NUMBER = /(?:(?<=^|[\s:(])-)?\d+(?:\.\d+)?(?:e\d+)?/g;

/** Wording further from a number than this says nothing about it. */
const REACH = 60;

/** Only the end of a flood of output is read. */
const LONGEST_TURN = 6000;

const OFFERED = /\b(g[ue]+s+\w*|it|is|be|about|number|say|pick|choose|with|maybe|of)\W*$/;
const COUNTED = /^(st|nd|rd|th|%)|^ ?(tr(y|ies)|guesse?s?|attempts?|turns?|games?|rounds?|times)\b/;
const MENU_ITEM = /^[\s.):=\]-]*((for|if|to|means)\b.{0,25})?(high|low|correct|too|yes|no|play)/;

/** What the words before and after a number say about it. */
const CLUES: readonly [likeness: number, test: (before: string, after: string) => boolean][] = [
  [PLAIN_GUESS, (before) => OFFERED.test(before)],
  [PLAIN_GUESS, (before, after) => /^\W?\?/.test(after) || /\bguess\b.*[:=]\W*$/.test(before)],
  // One end of a range: "between 1 and 100", "1-100", "[13, 24]".
  [-6, (_, after) => /^ ?(and|to|through|thru|&|-|–|\.\.+) ?\d|^, ?\d+[\])]/.test(after)],
  [-6, (before) => /\d ?(and|to|through|thru|&|-|–|\.\.+) ?$|[[(]\d+, ?$/.test(before)],
  // A count: "Guess #2", "Guess 2: 25", "2nd try", "5 left".
  [
    -4,
    (before) => /(#|\b(attempt|round|game|turn|tries|guesses|attempts|games)\W*) ?$/.test(before),
  ],
  [-4, (_, after) => COUNTED.test(after) || /^ (left|more|remain|numbers|possib)/.test(after)],
  [-3, (_, after) => /^ ?[:)]\D{0,20}\d/.test(after)],
  // The introduction's example: "If I guess 40 and yours is 62".
  [
    -3,
    (before) => /example|suppose|\bif (i (guess|say)|(my guess|your number) (is|was))/.test(before),
  ],
  // The guess before this one: "higher than 50", "not 50".
  [-3, (before) => /\b(than|then|above|below|over|under|not|n't) $/.test(before)],
];

function slotOf(before: string, after: string): string {
  const tokens = (text: string): string[] => text.replace(NUMBER, "0").match(/\p{L}+|\S/gu) ?? [];
  const lead = tokens(before).slice(-3).join(" ");
  return /\p{L}/u.test(lead) ? lead : `${lead}|${tokens(after)[0] ?? ""}`;
}

function mentionsInLine(line: string): Mention[] {
  return [...line.matchAll(NUMBER)].map(({ 0: digits, index }) => {
    const value = Number(digits);
    const end = index + digits.length;
    const sentences = line.slice(Math.max(0, index - REACH), index).split(/[.!?]\s+/);
    const [before, after] = [sentences.at(-1) ?? "", line.slice(end, end + REACH)];
    let likeness = value <= 3 && MENU_ITEM.test(after) ? -3 : 0;
    for (const [weight, test] of CLUES) if (test(before, after)) likeness += weight;
    return { value, slot: slotOf(before, after), likeness };
  });
}

/** Every number in a text, in order. */
export function mentionsIn(text: string): Mention[] {
  return linesOf(text.slice(-LONGEST_TURN)).flatMap(mentionsInLine);
}
