import { NESTING } from "../../submission/nested";
import { DOWNLOAD_LIMITS } from "../../submission/tree";
import { readZip } from "../../submission/zip";
import { sortBySystem } from "./detect";
import { type Entry, entriesOf, isWork } from "./entries";
import type { Clues } from "./folder-kind";
import { namesAClass } from "./folder-names";
import { mayHoldClass } from "./folders";

/** Downloads that are opened stay in memory, so together they may be this large. */
const MOST_BYTES = 10 * NESTING.bytes;

/** What a ZIP holds, as if it were a folder of its name, if that is more than one student's work. */
async function classIn(zip: Entry, clues: Clues, alone: boolean): Promise<Entry[] | undefined> {
  const tree = await zip.file
    ?.read()
    .then((bytes) => readZip(bytes, DOWNLOAD_LIMITS))
    .catch(() => undefined);
  if (!tree) return undefined;
  const name = (zip.steps.at(-1) ?? "").replace(/\.zip$/i, "");
  const steps = zip.steps.with(-1, name);
  const entries = entriesOf(tree).map((entry) => ({
    ...entry,
    path: `${zip.path}/${entry.path}`,
    steps: [...steps, ...entry.steps],
  }));
  const system = await sortBySystem(entriesOf(tree), name, clues.roster);
  const students = new Set(system?.owned.map(({ claim }) => claim.id));
  const isClass = system
    ? students.size > 1 || alone || namesAClass(name)
    : await mayHoldClass({ name, kind: "folder", steps, entries }, clues, alone);
  return isClass ? entries : undefined;
}

/** Replaces each ZIP that is itself a download, and no one student's, with what it holds. */
export async function withDownloadsOpened(entries: Entry[], clues: Clues): Promise<Entry[]> {
  const alone = entries.filter(isWork).length === 1;
  const opened: Entry[][] = [];
  let bytesLeft = MOST_BYTES;
  for (const entry of entries) {
    const size = entry.file?.size ?? 0;
    const fits = /\.zip$/i.test(entry.path) && size <= bytesLeft;
    const inside = fits ? await classIn(entry, clues, alone) : undefined;
    if (inside) bytesLeft -= size;
    opened.push(inside ?? [entry]);
  }
  return opened.flat();
}
