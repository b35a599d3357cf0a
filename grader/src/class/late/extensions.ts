import type { Extension } from "@funfair/engine/result";
import { nearest } from "@funfair/support/suggest";
import type { HandIn } from "../download/hand-in";
import { matchAll } from "../gradebook/fill";
import type { Gradebook } from "../gradebook/read";
import type { RosterRow } from "../gradebook/system";
import { zoneOf } from "../lateness";
import type { Notice } from "../notice";
import { nameOf } from "../results";
import { bareId } from "../sheet/cells";
import type { Settings } from "../store/facts";
import { ownDeadline } from "./delay";

/** The rubric's extensions, by the id of the student whom each is for. */
export interface Extensions {
  granted: Map<string, Extension>;
  notices: Notice[];
}

const NEXT_STEP = "Mend the rubric's extensions, and give --rubric again.";

function keysOf({
  id,
  logins,
  pseudonym,
}: Pick<RosterRow, "id" | "logins" | "pseudonym">): string[] {
  return [id, pseudonym && `${pseudonym} ${id}`, ...logins].flatMap((key) => key || []).map(bareId);
}

/** The students who go by each id or login, in the download or in the gradebook. */
function indexOf(handIns: readonly HandIn[], book: Gradebook | undefined): Map<string, HandIn[]> {
  const matches = book && matchAll(book, "", handIns).matches;
  const index = new Map<string, HandIn[]>();
  for (const handIn of handIns) {
    const match = matches?.get(handIn);
    const rows = match && "rows" in match ? match.rows : [];
    for (const key of new Set([handIn, ...rows].flatMap(keysOf))) {
      index.set(key, [...(index.get(key) ?? []), handIn]);
    }
  }
  return index;
}

function doubtsAbout(handIn: HandIn, extension: Extension, { due, timeZone }: Settings): Notice[] {
  if (typeof extension !== "object" || !("until" in extension)) return [];
  const about = handIn.id;
  if (!ownDeadline(extension, due)) {
    const problem = "Their extension ends before the class's due time, so it is not used.";
    return [{ about, problem, nextStep: NEXT_STEP }];
  }
  if (due || timeZone || !handIn.time?.endsWith("Z")) return [];
  const problem = `Their extension was taken in this machine's time zone, ${zoneOf(undefined)}.`;
  return [{ about, problem, nextStep: "If the course is in another, name it with --time-zone." }];
}

/** Gives each extension to its student, and says which ones fit no one or are in doubt. */
export function extensionsOf(
  handIns: readonly HandIn[],
  book: Gradebook | undefined,
  settings: Settings,
): Extensions {
  const found: Extensions = { granted: new Map(), notices: [] };
  const given = Object.entries(settings.rubric.extensions ?? {});
  if (given.length === 0) return found;
  const report = (problem: string): number => found.notices.push({ problem, nextStep: NEXT_STEP });
  const index = indexOf(handIns, book);
  const enrolled = new Set(book?.roster.flatMap(keysOf));
  for (const [key, extension] of given) {
    const fitting = index.get(bareId(key)) ?? [];
    const owner = fitting.length === 1 ? fitting[0] : fitting.find(({ id }) => id === key);
    if (fitting.length > 1) {
      const names = fitting.map((each) => `${nameOf(each)} (${each.id})`).join(" and ");
      report(`The extension for "${key}" fits ${names}. It went to ${owner?.id ?? "no one"}.`);
    }
    // Someone who is in the gradebook may simply not have handed in yet.
    if (fitting.length === 0 && !enrolled.has(bareId(key))) {
      const known = [...index.keys(), ...enrolled];
      const guess = known.length > 0 ? ` The nearest id is ${nearest(key, known)}.` : "";
      report(`The extension for "${key}" is not used, as no student has that id.${guess}`);
    }
    if (!owner) continue;
    if (found.granted.has(owner.id)) {
      report(`${nameOf(owner)} has two extensions, and the one for "${key}" is not used.`);
      continue;
    }
    found.granted.set(owner.id, extension);
    found.notices.push(...doubtsAbout(owner, extension, settings));
  }
  return found;
}
