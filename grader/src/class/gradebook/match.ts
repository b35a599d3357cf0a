import { FOLDERS } from "../download/folders";
import { bareId } from "../sheet/cells";
import { groupKeys, isParticipant, nameKeys, namesAgree, wordsOf } from "./names";
import type { Gradebook } from "./read";
import type { RosterRow } from "./system";

/** A student as a download knows them. */
export interface Identity {
  id: string;
  name: string;
  logins: readonly string[];
  /** The kind of download, where it is not the whole class's. */
  system?: string;
}

/** The student's rows (a group has several), or why there is none. */
export type Match = { rows: RosterRow[] } | { problem: string; candidates?: RosterRow[] };

/** Finds rows by any of their keys. */
export function indexBy(
  roster: RosterRow[],
  keysOf: (row: RosterRow) => (string | undefined)[],
): (...keys: string[]) => RosterRow[] {
  const index = new Map<string | undefined, RosterRow[]>();
  for (const row of roster) {
    for (const key of new Set(keysOf(row)))
      if (key) index.set(key, [...(index.get(key) ?? []), row]);
  }
  return (...keys: string[]): RosterRow[] => [
    ...new Set(keys.flatMap((key) => index.get(key) ?? [])),
  ];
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
  const byGroup = indexBy(roster, ({ group }) => (group ? groupKeys(group) : []));
  const byName = indexBy(roster, ({ name }) => nameKeys(name));
  // Only a folder that a person named can be meant as another system's own id.
  const byLogin = indexBy(roster, ({ id, logins }) =>
    [...logins, fromFolders && id ? id : ""].map(bareId),
  );
  const byMailbox = indexBy(roster, ({ logins }) =>
    logins.map((login) => /^(.+)@/.exec(bareId(login))?.[1]),
  );

  const inMoodle = ({ id, name }: Identity): Match => {
    // A group's folder bears the group's number, which may also be some participant's.
    const members = byGroup(...groupKeys(name).slice(0, 1));
    const groups = [...new Set(members.map(({ group }) => `"${group}"`))];
    if (groups.length === 1) return { rows: members };
    if (groups.length > 1) {
      const problem = `is ambiguous: Moodle names the groups ${groups.join(" and ")} alike in a download`;
      return { problem, candidates: members };
    }
    // The id has the name before it where several folders share a number.
    const found = byId(bareId(id.slice(id.lastIndexOf("_") + 1)));
    const other = found.find((row) => !isParticipant(name, row));
    if (!other) return one(found, "id");
    const holder = other.name || "a participant with no name, and this may be a group";
    return { problem: `is ambiguous: the gradebook gives this id to ${holder}` };
  };

  const withSharedIds = ({ id, name }: Identity): Match => {
    const found = byId(bareId(id));
    const exact = found.filter((row) => row.id === id);
    const named = byName(wordsOf(name).join(""));
    const isOthers = found.length > 0 && !found.some((row) => namesAgree(name, row));
    if (isOthers && named.length > 0) return one([...found, ...named], "id or name");
    return one(exact.length > 0 ? exact : found, "id");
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
    const agreeing = numbered.filter((row) => namesAgree(student.name, row));
    if (agreeing.length > 0) return one(agreeing, "id");
    if (roster.some(({ name }) => name)) return one(named, "name or login");
    return { problem: "is unmatched: export the gradebook with first and last names" };
  };

  const sharedIds = download === format.system && roster.some(({ id }) => id);
  if (!sharedIds) return withoutSharedIds;
  return format.system === "Moodle" ? inMoodle : withSharedIds;
}
