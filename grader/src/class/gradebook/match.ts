import { FOLDERS } from "../download/folders";
import { bareId } from "../sheet/cells";
import type { Gradebook } from "./read";
import type { RosterRow } from "./system";

/** A student as a download knows them. */
export interface Identity {
  id: string;
  name: string;
  logins: readonly string[];
  /** The system of their own download, where it may not be the class's. */
  system?: string;
}

/** The student's rows (a group has several), or why there is none. */
export type Match = { rows: RosterRow[] } | { problem: string; candidates?: RosterRow[] };

function wordsOf(name: string): string[] {
  const unaccented = name.normalize("NFKD").replace(/\p{M}|['’]/gu, "");
  return unaccented.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The same whichever name comes first, and for Canvas's `quillada`. */
function nameKeys(name: string): string[] {
  const words = wordsOf(name);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
}

function indexBy(roster: RosterRow[], keysOf: (row: RosterRow) => (string | undefined)[]) {
  const index = new Map<string | undefined, RosterRow[]>();
  for (const row of roster) {
    for (const key of new Set(keysOf(row)))
      if (key) index.set(key, [...(index.get(key) ?? []), row]);
  }
  return (...keys: string[]): RosterRow[] => [
    ...new Set(keys.flatMap((key) => index.get(key) ?? [])),
  ];
}

/** Whether nothing speaks against a row's being this student's. */
export function namesAgree({ name }: Identity, row: RosterRow): boolean {
  const [theirs, ours] = [wordsOf(row.name), wordsOf(name)];
  if (theirs.length === 0 || ours.join() === wordsOf(row.pseudonym ?? "").join()) return true;
  return theirs.some((word) => ours.includes(word)) || nameKeys(row.name).includes(ours.join(""));
}

function one(rows: RosterRow[], by: string): Match {
  if (rows.length === 1) return { rows };
  if (rows.length === 0) return { problem: `is unmatched: no row of the gradebook has this ${by}` };
  const numbers = rows.map(({ row }) => row.number).join(" and ");
  const problem = `is ambiguous: rows ${numbers} of the gradebook have this ${by}`;
  return { problem, candidates: rows };
}

/** Finds students in a gradebook: by id where it and the download share ids, else by login or name. */
export function matcher(
  { roster, format }: Gradebook,
  download: string,
): (student: Identity) => Match {
  const fromFolders = download === FOLDERS;
  const byId = indexBy(roster, ({ id }) => [id && bareId(id)]);
  const byGroup = indexBy(roster, ({ group }) => [group && wordsOf(group).join(" ")]);
  const byName = indexBy(roster, ({ name }) => nameKeys(name));
  // Only a folder that a person named can be meant as another system's own id.
  const byLogin = indexBy(roster, ({ id, logins }) =>
    [...logins, fromFolders && id ? id : ""].map(bareId),
  );
  const byMailbox = indexBy(roster, ({ logins }) =>
    logins.map((login) => /^(.+)@/.exec(bareId(login))?.[1]),
  );

  const withSharedIds = (student: Identity): Match => {
    const found = byId(bareId(student.id));
    const exact = found.filter(({ id }) => id === student.id);
    if (format.system !== "Moodle") return one(exact.length > 0 ? exact : found, "id");
    // A Moodle group's folder bears the group's number, which may also be some participant's.
    const members = byGroup(wordsOf(student.name).join(" "));
    if (members.length > 0) return { rows: members };
    const other = found.find((row) => !namesAgree(student, row));
    if (!other) return one(found, "id");
    return { problem: `is ambiguous: the gradebook gives this id to ${other.name}` };
  };

  const withoutSharedIds = (student: Identity): Match => {
    const logins = student.logins.map(bareId);
    const parts = fromFolders ? student.name.split(/[^\p{L}\p{N}]+/u).map(bareId) : [];
    const named = byName(wordsOf(student.name).join(""));
    for (const rows of [byLogin(...logins), byMailbox(...logins)]) {
      if (rows.length === 0) continue;
      if (named.length === 0 || rows.some((row) => named.includes(row))) return one(rows, "login");
      return one([...rows, ...named], "login or name");
    }
    const numbered = byLogin(...parts.filter((part) => /\d{3}/.test(part)));
    const agreeing = numbered.filter((row) => namesAgree(student, row));
    if (agreeing.length > 0) return one(agreeing, "id");
    if (roster.some(({ name }) => name)) return one(named, "name or login");
    return { problem: "is unmatched: export the gradebook with first and last names" };
  };

  const sharedIds = download === format.system && roster.some(({ id }) => id);
  return sharedIds ? withSharedIds : withoutSharedIds;
}
