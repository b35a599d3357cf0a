import type { SourceText } from "@funfair/engine/source";
import type { Person } from "../results";
import { bareId } from "../sheet/cells";
import { digest } from "../store/digest";
import type { ReviewRow } from "./sheet";

/** A student, with the hash of what they handed in. */
export type Author = Person & { source: string };

/**
 * The hash in `review.csv`. Its prefix keeps a spreadsheet from taking it for a number, and it
 * covers the id, so that it still tells whose row this is when a spreadsheet has mangled that.
 */
export function sourceHash(id: string, { files }: { files: readonly SourceText[] }): string {
  const texts = files.map(({ name, text }) => digest([name, text])).sort();
  return `src-${digest([id, texts], 12)}`;
}

/** Whether a spreadsheet could have turned an id into this: rounded, a date, or other letters. */
export function couldBecome(id: string, cell: string): boolean {
  if (/\P{ASCII}/u.test(id)) return /[?\P{ASCII}]/u.test(cell);
  if (/^\d{16,}$/.test(id) && cell.slice(0, 14) === id.replace(/^0+/, "").slice(0, 14)) return true;
  return /\d/.test(id) && /\d/.test(cell) && !/^\w+$/.test(cell);
}

/** Makes the function that tells whose a row is; `undefined` when that is not clear. */
export function ownerFinder<T extends Author>(
  students: readonly T[],
): (row: ReviewRow) => T | undefined {
  const lookUp = (keyOf: (student: T) => string): ((key: string) => T | undefined) => {
    const index = new Map<string, T | undefined>();
    for (const each of students) index.set(keyOf(each), index.has(keyOf(each)) ? undefined : each);
    return (key) => (key ? index.get(key) : undefined);
  };
  const bySource = lookUp(({ source }) => source);
  const byId = lookUp(({ id }) => id);
  const byBareId = lookUp(({ id }) => bareId(id));
  const byName = lookUp(({ name }) => bareId(name));
  const byRosterName = lookUp(({ rosterName = "" }) => bareId(rosterName));
  return ({ student, name, source }) => {
    const hashed = bySource(source.toLowerCase());
    const cell = bareId(student);
    if (hashed && (cell === "" || cell === bareId(hashed.id))) return hashed;
    const called = cell || bareId(name);
    const named = byId(student) ?? byBareId(cell) ?? byName(called) ?? byRosterName(called);
    return named ?? (hashed && couldBecome(hashed.id, student) ? hashed : undefined);
  };
}
