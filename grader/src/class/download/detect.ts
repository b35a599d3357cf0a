import { decodeText } from "@funfair/support/decode";
import { MEGABYTE } from "../../submission/tree";
import { blackboard } from "./blackboard";
import { brightspace } from "./brightspace";
import { canvas } from "./canvas";
import { type Entry, isWork, type Sorted } from "./entries";
import { githubClassroom } from "./github-classroom";
import { gradescope } from "./gradescope";
import type { Layout, Listing } from "./layout";
import { moodle } from "./moodle";

/** Canvas comes last, as the others' names can pass for its own. */
const LAYOUTS: readonly Layout[] = [
  moodle,
  blackboard,
  brightspace,
  gradescope,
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
function listingOf(placed: readonly Placed[]): Listing {
  return {
    names: [...new Set(placed.flatMap(({ entry, at }) => entry.steps[at] ?? []))],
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

async function sortBy(layout: Layout, entries: Entry[], root: string): Promise<Sorted | undefined> {
  const placed = entries.map((entry) => ({
    entry,
    at: entry.steps.findIndex((name, at, steps) => layout.recognises(name, steps[at - 1] ?? root)),
  }));
  if (!isMostly(placed)) return undefined;
  const claimsOf = await layout.open(listingOf(placed));
  const sorted: Sorted = { system: layout.system, owned: [], strays: [] };
  const parents = new Set<string>();
  for (const { entry, at } of placed) {
    const { steps, file } = entry;
    const claims = at < 0 ? [] : claimsOf(steps[at] ?? "", steps[at - 1] ?? root);
    if (claims.length > 0 && file) parents.add(steps.slice(0, at).join("/"));
    if (claims.length === 0 && !layout.furniture?.test(steps.at(-1) ?? ""))
      sorted.strays.push(entry);
    for (const claim of claims) {
      const path = [claim.file ?? [], steps.slice(at + 1)].flat().join("/");
      sorted.owned.push({ entry, claim, path: path || (steps[at] ?? "") });
    }
  }
  // Students' own folders whose files happen to have such names are no system's download.
  const students = new Set(sorted.owned.map(({ claim }) => claim.id));
  return parents.size === 1 || students.size > parents.size ? sorted : undefined;
}

/** Shares the entries out by the first system whose names most of them have, however wrapped. */
export async function sortBySystem(entries: Entry[], root: string): Promise<Sorted | undefined> {
  for (const layout of LAYOUTS) {
    const sorted = await sortBy(layout, entries, root);
    if (sorted) return sorted;
  }
  return undefined;
}
