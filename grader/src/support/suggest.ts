import { distance } from "fastest-levenshtein";

/** The name most like a word. One that begins with the word, or ends with it, comes first. */
export function nearest(word: string, names: readonly string[]): string | undefined {
  const typed = word.toLowerCase();
  const gap = (name: string): number => {
    const lower = name.toLowerCase();
    const edits = distance(typed, lower);
    const partOf = typed.length > 2 && (lower.startsWith(typed) || lower.endsWith(typed));
    return partOf ? edits / 100 : edits;
  };
  return [...names].sort((a, b) => gap(a) - gap(b))[0];
}
