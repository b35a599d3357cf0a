import type { RosterRow } from "./system";

/** A name's words, without case, accents or punctuation. */
export function wordsOf(name: string): string[] {
  const unaccented = name.normalize("NFKD").replace(/\p{M}|['’]/gu, "");
  return unaccented.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The same whichever name comes first, and for Canvas's `quillada`. */
export function nameKeys(name: string): string[] {
  const words = wordsOf(name);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
}

/** Whether two names are the same but for order, case, accents and punctuation. */
export function isSameName(name: string, other: string): boolean {
  return nameKeys(other).includes(wordsOf(name).join(""));
}

/** Whether nothing speaks against a row's being that of a student with this name. */
export function namesAgree(name: string, row: RosterRow): boolean {
  const [theirs, ours] = [wordsOf(row.name), wordsOf(name)];
  return (
    theirs.length === 0 || theirs.some((word) => ours.includes(word)) || isSameName(name, row.name)
  );
}

/** Whether a Moodle folder's name is that of the participant in a row, and not of a group. */
export function isParticipant(
  name: string,
  { name: own, pseudonym = "", row }: RosterRow,
): boolean {
  const ours = wordsOf(name);
  // Older versions put the group's name before each member's, as in `Team Red-Ada Quill`.
  const last = name.slice(name.lastIndexOf("-") + 1);
  if ([pseudonym, "Participant"].some((blind) => isSameName(last.replace(/\d/g, ""), blind)))
    return true;
  const holds = (all: string[], some: string[]): boolean =>
    some.length > 1 && some.every((word) => all.includes(word));
  // Under headings in an unknown language, any cell may be the name.
  return (own ? [own] : row.cells).some(
    (cell) =>
      isSameName(name, cell) ||
      (cell === own && isSameName(last, cell)) ||
      holds(ours, wordsOf(cell)) ||
      holds(wordsOf(cell), ours),
  );
}

const ESCAPES: Record<string, string> = {
  "&": "amp;",
  "<": "lt;",
  ">": "gt;",
  '"': "quot;",
  "'": "#039;",
};

/** The ways in which Moodle writes a group's name in a download: cleaned, and escaped or not. */
export function groupKeys(group: string): string[] {
  const escaped = [/[&<>"']/g, /[&<>"]/g, /[&<>]/g].map((marks) =>
    group.replace(marks, (mark) => ESCAPES[mark] ?? mark),
  );
  return [group, ...escaped].map((name) =>
    name
      .normalize("NFC")
      .replace(/[&<>"`|':\\/]/g, "")
      .replace(/[\s_]+/g, " ")
      .trim(),
  );
}
