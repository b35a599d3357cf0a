import { basename, isAbsolute, join, relative, resolve, sep } from "node:path";
import { inspect, readTree } from "../../submission/read-tree";
import type { Tree } from "../../submission/tree";
import { UserError } from "../../support/user-error";
import type { Ungraded } from "../results";
import { sortBySystem } from "./detect";
import { type Entry, entriesOf, isFolder, type Owned, type Sorted } from "./entries";
import { sortFolders } from "./folders";
import { type HandIn, handInOf } from "./hand-in";

/** A class's download, shared out among its students. */
export interface Download {
  /** The system that made it. */
  system: string;
  /** By name. */
  handIns: HandIn[];
  strays: Ungraded[];
  close(): void;
}

/** What helps to read a download. */
export interface DownloadOptions {
  /** The names of the exercise's entry files. */
  entryNames: readonly string[];
  /** Paths that are no part of it, even if they lie within it. */
  except?: readonly string[];
}

function entriesWithout(tree: Tree, root: string, except: readonly string[]): Entry[] {
  const inside = except
    .map((path) => relative(root, path))
    .filter((path) => path && !isAbsolute(path) && path.split(sep)[0] !== "..")
    .map((path) => `${path.split(sep).join("/").normalize("NFC")}/`);
  return entriesOf(tree).filter(({ path }) => !inside.some((own) => `${path}/`.startsWith(own)));
}

function handInsOf(owned: readonly Owned[]): HandIn[] {
  const byStudent = new Map<string, [Owned, ...Owned[]]>();
  for (const each of owned) {
    const earlier = byStudent.get(each.claim.id);
    if (earlier) earlier.push(each);
    else byStudent.set(each.claim.id, [each]);
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  return [...byStudent.values()]
    .map(handInOf)
    .sort((a, b) => compare(a.name, b.name) || compare(a.id, b.id));
}

function straysOf({ system, owned, strays }: Sorted): Ungraded[] {
  const holders = new Set<string>();
  for (const { steps } of [...owned.map(({ entry }) => entry), ...strays]) {
    for (let depth = 1; depth < steps.length; depth++) holders.add(steps.slice(0, depth).join("/"));
  }
  return strays
    .filter((entry) => !isFolder(entry) || !holders.has(entry.path))
    .map(({ path, refusal }) => ({
      id: "",
      name: path,
      late: false,
      kind: "stray",
      reason: refusal
        ? `Refused, as ${refusal}.`
        : `It is not named as a student's work is (read as ${system}).`,
    }));
}

/** A folder that holds nothing but a system's ZIP stands for that ZIP. */
async function loneDownload(
  path: string,
  entries: Entry[],
  options: DownloadOptions,
): Promise<Download | undefined> {
  const [only] = entries;
  if (entries.length > 1 || !only?.file || !/\.zip$/i.test(only.path)) return undefined;
  if (!inspect(path).isDirectory()) return undefined;
  const inner = await readDownload(join(path, only.path), options).catch(() => undefined);
  if (inner && inner.handIns.length > 1) return inner;
  inner?.close();
  return undefined;
}

/** Reads a download of any system, zipped or unpacked. */
export async function readDownload(path: string, options: DownloadOptions): Promise<Download> {
  const tree = await readTree(path);
  const entries = entriesWithout(tree, path, options.except ?? []);
  const root = basename(resolve(path)).replace(/\.zip$/i, "");
  const bySystem = await sortBySystem(entries, root);
  const lone = bySystem ? undefined : await loneDownload(path, entries, options);
  if (lone) return lone;
  const sorted = bySystem ?? sortFolders(entries, root, options.entryNames);
  if (sorted.owned.length > 0) {
    const { system, owned } = sorted;
    return { system, handIns: handInsOf(owned), strays: straysOf(sorted), close: tree.close };
  }
  tree.close();
  const examples = straysOf(sorted).slice(0, 5);
  throw new UserError(
    [`${path} holds no submissions.`, ...examples.map((e) => `  ${e.name}: ${e.reason}`)].join(
      "\n",
    ),
    "Name your system's bulk download, or a folder that holds a folder for each student.",
  );
}
