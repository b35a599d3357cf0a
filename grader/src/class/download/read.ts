import { basename, isAbsolute, relative, resolve, sep } from "node:path";
import { UserError } from "@funfair/support/user-error";
import { readTree } from "../../submission/read-tree";
import type { Tree } from "../../submission/tree";
import type { Notice } from "../notice";
import type { Ungraded } from "../results";
import { sortBySystem } from "./detect";
import { type Entry, entriesOf, isFolder, type Owned, type Sorted } from "./entries";
import type { Clues } from "./folder-kind";
import { sortFolders } from "./folders";
import { type HandIn, handInOf } from "./hand-in";
import { withDownloadsOpened } from "./inner-downloads";

/** A class's download, shared out among its students. */
export interface Download {
  /** The system that made it. */
  system: string;
  /** By name. */
  handIns: HandIn[];
  strays: Ungraded[];
  notices: Notice[];
  close(): void;
}

/** What helps to read a download. */
export interface DownloadOptions extends Clues {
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

async function handInsOf(owned: readonly Owned[]): Promise<HandIn[]> {
  const byStudent = new Map<string, [Owned, ...Owned[]]>();
  for (const each of owned) {
    const earlier = byStudent.get(each.claim.id);
    if (earlier) earlier.push(each);
    else byStudent.set(each.claim.id, [each]);
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  const handIns: HandIn[] = [];
  for (const own of byStudent.values()) handIns.push(await handInOf(own));
  return handIns.sort((a, b) => compare(a.name, b.name) || compare(a.id, b.id));
}

function straysOf({ system, owned, strays, reasons }: Sorted): Ungraded[] {
  const holders = new Set<string>();
  for (const { steps } of [...owned.map(({ entry }) => entry), ...strays]) {
    for (let depth = 1; depth < steps.length; depth++) holders.add(steps.slice(0, depth).join("/"));
  }
  return strays
    .filter((entry) => !isFolder(entry) || !holders.has(entry.steps.join("/")))
    .map((entry) => ({
      id: "",
      name: entry.path,
      late: false,
      kind: "stray",
      reason: entry.refusal
        ? `Refused, as ${entry.refusal}.`
        : (reasons.get(entry) ?? `It is not named as a student's work is (read as ${system}).`),
    }));
}

async function sortEntries(entries: Entry[], root: string, clues: Clues): Promise<Sorted> {
  const asItIs = await sortBySystem(entries, root, clues.roster);
  if (asItIs) return asItIs;
  const opened = await withDownloadsOpened(entries, clues);
  return (await sortBySystem(opened, root, clues.roster)) ?? sortFolders(opened, root, clues);
}

/** Reads a download of any system, zipped or unpacked. */
export async function readDownload(path: string, options: DownloadOptions): Promise<Download> {
  const tree = await readTree(path);
  const root = basename(resolve(path)).replace(/\.zip$/i, "");
  const sorted = await sortEntries(entriesWithout(tree, path, options.except ?? []), root, options);
  const [handIns, strays] = [await handInsOf(sorted.owned), straysOf(sorted)];
  const { system } = sorted;
  const nextStep =
    "Mend the download, or accept the mark with a 0 for whole-upload in review.csv. With --gradebook, its ids and names settle most such doubts.";
  const notices = handIns
    .flatMap(({ id, doubts = [] }): Notice[] =>
      doubts.map((problem) => ({ about: id, problem, nextStep })),
    )
    .concat(sorted.notices);
  if (handIns.length > 0) return { system, handIns, strays, notices, close: tree.close };
  tree.close();
  const examples = strays.slice(0, 5).map(({ name, reason }) => `  ${name}: ${reason}`);
  throw new UserError(
    [`${path} holds no submissions.`, ...examples].join("\n"),
    "Name your system's bulk download, or a folder that holds a folder for each student.",
  );
}
