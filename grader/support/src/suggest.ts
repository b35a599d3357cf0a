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
