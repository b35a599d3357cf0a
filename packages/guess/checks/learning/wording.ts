const OFFERED = /\b(g[ue]+s+\w*|it|is|be|about|number|say|pick|choose|with|maybe|of)\W*$/;
const COUNTED = /^(st|nd|rd|th|%)|^ ?(tr(y|ies)|guesse?s?|attempts?|turns?|games?|rounds?|times)\b/;
const COUNTER = /(#|\b(attempt|round|game|turn|tries|guesses|attempts|games)\W*) ?$/;
const MENU_ITEM = /^[\s.):=\]-]*((for|if|to|means)\b.{0,25})?(high|low|correct|too|yes|no|play)/;
const EXAMPLE = /example|suppose|\bif (i (guess|say)|(my guess|your number) (is|was))/;

/** How much the wording around a number suggests a guess. How the number behaves overrules it. */
export function likenessToGuess(before: string, after: string, value: number): number {
  const clues: [weight: number, holds: boolean][] = [
    [2, OFFERED.test(before)],
    [2, /^\W?\?/.test(after) || /\bguess\b.*[:=]\W*$/.test(before)],
    // One end of a range: "between 1 and 100", "1-100", "[13, 24]".
    [-6, /^ ?(and|to|through|thru|&|-|–|\.\.+) ?\d|^, ?\d+[\])]/.test(after)],
    [-6, /\d ?(and|to|through|thru|&|-|–|\.\.+) ?$|[[(]\d+, ?$/.test(before)],
    // A count: "Guess #2", "2nd try", "5 left", "Guess 2: 25".
    [-4, COUNTER.test(before)],
    [-4, COUNTED.test(after) || /^ (left|more|remain|numbers|possib)/.test(after)],
    [-3, /^ ?[:)]\D{0,20}\d/.test(after)],
    [-3, value <= 3 && MENU_ITEM.test(after)],
    [-3, EXAMPLE.test(before)],
    // The guess before this one: "higher than 50", "not 50".
    [-3, /\b(than|then|above|below|over|under|not|n't) $/.test(before)],
  ];
  return clues.reduce((total, [weight, holds]) => total + (holds ? weight : 0), 0);
}
