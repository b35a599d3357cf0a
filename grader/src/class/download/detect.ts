import { decodeText } from "@funfair/support/decode";
import { MEGABYTE } from "../../submission/tree";
import type { Notice } from "../notice";
import { blackboard } from "./blackboard";
import { brightspace } from "./brightspace";
import { canvas } from "./canvas";
import { classroom50 } from "./classroom50";
import { type Entry, isFolder, isWork, type Sorted } from "./entries";
import { githubClassroom } from "./github-classroom";
import { gradescope } from "./gradescope";
import type { Layout, Listing } from "./layout";
import { moodle } from "./moodle";
import type { Roster } from "./roster";

/** Canvas comes last, as the others' names can pass for its own. */
const LAYOUTS: readonly Layout[] = [
  moodle,
  blackboard,
  brightspace,
  gradescope,
  classroom50,
  githubClassroom,
  canvas,
];

const LARGEST_TEXT = 50 * MEGABYTE;

/** An entry, and which step of its path the layout recognises; -1 for none. */
interface Placed {
  entry: Entry;
  at: number;
}

/** A layout sees its own entries and the files around them, and nothing in a student's folder. */
function listingOf(placed: readonly Placed[], roster: Roster | undefined): Listing {
  return {
    names: [...new Set(placed.flatMap(({ entry, at }) => entry.steps[at] ?? []))],
    roster,
    notices: [],
    async *texts(pattern) {
      for (const { entry, at } of placed) {
        const { file, steps } = entry;
        const name = steps.at(-1) ?? "";
        const visible = at < 0 || at === steps.length - 1;
        if (!file || !visible || !pattern.test(name) || file.size > LARGEST_TEXT) continue;
        const bytes = await file.read().catch(() => undefined);
        if (bytes) yield { name, text: decodeText(bytes).replace(/\r\n?/g, "\n") };
      }
    },
  };
}

/** Counts what lies side by side, so that one large folder does not outweigh a class. */
function isMostly(placed: readonly Placed[]): boolean {
  const depth = placed.find(({ entry, at }) => at >= 0 && entry.file)?.at;
  if (depth === undefined) return false;
  const count = (some: Placed[]): number =>
    new Set(some.map(({ entry }) => entry.steps.slice(0, depth + 1).join("/"))).size;
  const others = placed.filter(({ entry, at }) => at < 0 && isWork(entry));
  return count(placed.filter(({ at }) => at >= 0)) > count(others) - Number(depth === 0);
}

/** How many folders are around all the work. */
function wrapperDepth(entries: readonly Entry[]): number {
  const paths = entries.filter(isWork).map(({ steps }) => steps.slice(0, -1));
  const [first = []] = paths;
  const differs = first.findIndex((step, at) => paths.some((steps) => steps[at] !== step));
  return differs < 0 ? first.length : differs;
}

function place(layout: Layout, entries: Entry[], root: string): Placed[] {
  const from = layout.flat ? wrapperDepth(entries) : 0;
  return entries.map((entry) => ({
    entry,
    at: entry.steps.findIndex(
      (name, at, steps) =>
        at >= from &&
        layout.recognises(name, steps[at - 1] ?? root, at < steps.length - 1 || isFolder(entry)),
    ),
  }));
}

function severalDownloads(folders: string[]): Notice {
  return {
    problem: `Work was found in ${folders.length} folders (${folders.map((it) => it || ".").join(", ")}), and read as one class.`,
    nextStep: "Make sure that they are all downloads of this assignment.",
  };
}

async function sortBy(
  layout: Layout,
  placed: Placed[],
  root: string,
  roster: Roster | undefined,
): Promise<Sorted | undefined> {
  if (!isMostly(placed)) return undefined;
  const { system, furniture } = layout;
  const listing = listingOf(placed, roster?.system === system ? roster : undefined);
  const claimsOf = await layout.open(listing);
  const sorted: Sorted = {
    system,
    owned: [],
    strays: [],
    reasons: new Map(),
    notices: listing.notices,
  };
  const studentsByFolder = new Map<string, Set<string>>();
  const claimed = placed.map(({ entry, at }) => {
    const { steps, file } = entry;
    const [name = "", folder] = [steps[at], steps.slice(0, at).join("/")];
    const claims = at < 0 ? [] : claimsOf(name, steps[at - 1] ?? root);
    if (claims.length === 0 && !furniture?.test(steps.at(-1) ?? "")) sorted.strays.push(entry);
    for (const claim of claims) {
      const path = [claim.file ?? [], steps.slice(at + 1)].flat().join("/");
      sorted.owned.push({ entry, claim: { prefix: name, ...claim }, path: path || name });
      if (file)
        studentsByFolder.set(folder, (studentsByFolder.get(folder) ?? new Set()).add(claim.id));
    }
    return { entry, at: claims.length > 0 ? at : -1 };
  });
  if (!isMostly(claimed)) return undefined;
  if (studentsByFolder.size === 1) return sorted;
  sorted.notices.push(severalDownloads([...studentsByFolder.keys()]));
  // Students' own folders whose files happen to have such names are no system's download.
  return [...studentsByFolder.values()].some(({ size }) => size > 1) ? sorted : undefined;
}

/** Shares the entries out by the first system whose names most of them have, however wrapped. */
export async function sortBySystem(
  entries: Entry[],
  root: string,
  roster: Roster | undefined,
): Promise<Sorted | undefined> {
  for (const layout of LAYOUTS) {
    const sorted = await sortBy(layout, place(layout, entries, root), root, roster);
    if (sorted) return sorted;
  }
  return undefined;
}
