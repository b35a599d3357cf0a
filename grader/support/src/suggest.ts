import { distance } from "fastest-levenshtein";

/** Edits between a word and a name. A word that begins or ends the name is nearer than any other. */
function gap(word: string, name: string): number {
  const [typed, lower] = [word.toLowerCase(), name.toLowerCase()];
  const partOf = typed.length > 2 && (lower.startsWith(typed) || lower.endsWith(typed));
  return distance(typed, lower) / (partOf ? 100 : 1);
}

/** The name most like a word. */
export function nearest(word: string, names: readonly string[]): string | undefined {
  return names.toSorted((a, b) => gap(word, a) - gap(word, b))[0];
}

/** `Did you mean "…"?`, or nothing when no name is at all like the word. */
export function suggestion(word: string, names: readonly string[]): string {
  const name = nearest(word, names) ?? "";
  return gap(word, name) < Math.max(word.length, name.length) * 0.7
    ? `Did you mean "${name}"?`
    : "";
}

/** The name that a word differs from only by letter case or a slip of the finger, if there is one. */
export function misspelt(word: string, names: readonly string[]): string | undefined {
  const slips = (name: string): number => distance(word.toLowerCase(), name.toLowerCase());
  const allowed = word.length < 4 ? 0 : word.length < 6 ? 1 : 2;
  const letters = (name: string): string => [...name].sort().join("");
  const isSwap = (name: string): boolean =>
    word.length > 3 && slips(name) === 2 && letters(name) === letters(word);
  const near = names.filter((name) => name !== word && (slips(name) <= allowed || isSwap(name)));
  return near.sort((a, b) => slips(a) - slips(b))[0];
}
