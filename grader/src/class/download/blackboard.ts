import { attemptAt, type Layout, type Listing, numbersOf } from "./layout";
import type { Roster } from "./roster";

const ENTRY = /^(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$/s;
const RECEIPT = /^(?:(?!_attempt_\d{4}).)+_attempt_\d{4}(?:-\d\d){5}\.txt$/s;
/** The labels of a receipt are in the site's language, so only its shape is relied on. */
const NAME_LINE = /^[^:：\n]*[:：]\s*(.*?)\s*\(([^()\n]+)\)\s*$/m;
const FILE_LINES = /^\t[^:：\n]*[:：] *(.+)\n\t[^:：\n]*[:：] *(.+)$/gm;

interface Receipts {
  /** By the `<assignment>_<username>` that starts their entries. */
  people: Map<string, { id: string; name: string }>;
  /** Each file's name as it was uploaded, by its entry's name. */
  originals: Map<string, string>;
}

async function readReceipts(listing: Listing): Promise<Receipts> {
  const receipts: Receipts = { people: new Map(), originals: new Map() };
  for await (const { name: entry, text } of listing.texts(RECEIPT)) {
    const start = ENTRY.exec(entry)?.[1] ?? "";
    const [, name, id] = NAME_LINE.exec(text.trimStart().split("\n", 1)[0] ?? "") ?? [];
    if (id && start.endsWith(`_${id}`)) receipts.people.set(start, { id, name: name || id });
    for (const [, original = "", stored = ""] of text.matchAll(FILE_LINES)) {
      // Students write part of a receipt, so it speaks for their own files only.
      const own = stored.startsWith(entry.replace(/\.txt$/, "_"));
      if (own) receipts.originals.set(stored.trim(), original.trim().replace(/^.*[\\/]/, ""));
    }
  }
  return receipts;
}

/** The assignment's name and its underscore. Both it and a username may hold underscores. */
function assignmentPart(starts: string[], { people }: Receipts, roster?: Roster): string {
  for (const [start, { id }] of people) return start.slice(0, -id.length);
  let shared = starts[0] ?? "";
  for (const start of starts) while (!start.startsWith(shared)) shared = shared.slice(0, -1);
  const parts = [...shared.matchAll(/_/g)].map(({ index }) => shared.slice(0, index + 1));
  const fits = (part: string): boolean =>
    starts.some((start) => roster?.hasId(start.slice(part.length)));
  return parts.find(fits) ?? parts.at(-1) ?? "";
}

/** `<assignment>_<username>_attempt_<time>`: a `.txt` receipt, and `_<file>` for each upload. */
export const blackboard: Layout = {
  system: "Blackboard",
  recognises: (name) => ENTRY.test(name),
  async open(listing) {
    const receipts = await readReceipts(listing);
    const starts = listing.names.flatMap((name) => ENTRY.exec(name)?.[1] ?? []);
    const shared = assignmentPart(starts, receipts, listing.roster);
    return (entry) => {
      const [, start, stamp = "", file] = ENTRY.exec(entry) ?? [];
      if (start === undefined) return [];
      const username = start.startsWith(shared) ? start.slice(shared.length) : start;
      const { id, name } = receipts.people.get(start) ?? { id: username, name: username };
      const attempt = attemptAt(stamp, numbersOf(stamp));
      const original = file && (receipts.originals.get(entry) || file);
      const assignment = start.slice(0, -id.length - 1);
      const prefix = `${start}_attempt_${stamp}`;
      return [
        { id, name, logins: [id], attempt, assignment, prefix, file: original, typed: !file },
      ];
    };
  },
};
