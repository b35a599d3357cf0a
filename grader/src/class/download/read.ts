import { basename, isAbsolute, join, relative, resolve, sep } from "node:path";
import { UserError } from "@funfair/support/user-error";
import { NESTING } from "../../submission/nested";
import { readTree } from "../../submission/read-tree";
import { DOWNLOAD_LIMITS, type Tree } from "../../submission/tree";
import { readZip } from "../../submission/zip";
import type { Ungraded } from "../results";
import { sortBySystem } from "./detect";
import { type Entry, entriesOf, isFolder, type Owned, type Sorted } from "./entries";
import { FOLDERS, sortFolders } from "./folders";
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

async function sortTree(tree: Tree, path: string, options: DownloadOptions): Promise<Download> {
  const entries = entriesWithout(tree, path, options.except ?? []);
  const root = basename(resolve(path)).replace(/\.zip$/i, "");
  const sorted =
    (await sortBySystem(entries, root)) ?? sortFolders(entries, root, options.entryNames);
  const { system, owned } = sorted;
  return { system, handIns: handInsOf(owned), strays: straysOf(sorted), close: tree.close };
}

/** What looks like a class of one may be the real download, put in a folder or zipped again. */
async function downloadWithin(
  { system, handIns }: Download,
  path: string,
  options: DownloadOptions,
): Promise<Download | undefined> {
  const [only, ...others] = handIns.flatMap(({ files }) => files);
  if (system !== FOLDERS || handIns.length > 1 || others.length > 0) return undefined;
  if (!only || !/\.zip$/i.test(only.path) || only.size > NESTING.bytes) return undefined;
  const tree = await only
    .read()
    .then((bytes) => readZip(bytes, DOWNLOAD_LIMITS))
    .catch(() => undefined);
  const inner = tree && (await sortTree(tree, join(path, only.path), options));
  return inner && (inner.system !== FOLDERS || inner.handIns.length > 1) ? inner : undefined;
}

/** Reads a download of any system, zipped or unpacked. */
export async function readDownload(path: string, options: DownloadOptions): Promise<Download> {
  const outer = await sortTree(await readTree(path), path, options);
  const inner = await downloadWithin(outer, path, options);
  if (inner) return { ...inner, strays: [...outer.strays, ...inner.strays], close: outer.close };
  if (outer.handIns.length > 0) return outer;
  outer.close();
  const examples = outer.strays.slice(0, 5).map(({ name, reason }) => `  ${name}: ${reason}`);
  throw new UserError(
    [`${path} holds no submissions.`, ...examples].join("\n"),
    "Name your system's bulk download, or a folder that holds a folder for each student.",
  );
}
