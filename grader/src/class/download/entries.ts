import { languages } from "@funfair/runners/languages";
import { sourceName } from "../../submission/names";
import type { Tree, TreeFile } from "../../submission/tree";
import type { Notice } from "../notice";
import type { Claim } from "./layout";

/** A file, a folder or a refused entry of a download. */
export interface Entry {
  path: string;
  /** The names along its path. */
  steps: string[];
  file?: TreeFile;
  /** Why it was refused. */
  refusal?: string;
}

/** An entry, with whose it is and its path within their submission. */
export interface Owned {
  entry: Entry;
  claim: Claim;
  path: string;
}

/** A download's entries, shared out. */
export interface Sorted {
  system: string;
  owned: Owned[];
  /** What belongs to no student. */
  strays: Entry[];
  /** Why an entry is a stray, where there is more to say than that it names no one. */
  reasons: Map<Entry, string>;
  notices: Notice[];
}

export const ARCHIVE = /\.(zip|rar|7z|tar|tgz|tar\.\w+)$/i;

/** Everything that a tree lists. */
export function entriesOf({ files, folders, refused }: Tree): Entry[] {
  return [
    ...files.map((file) => ({ path: file.path, file })),
    ...folders.map((path) => ({ path })),
    ...refused.map(({ path, reason }) => ({ path, refusal: reason })),
  ].map((entry) => ({ ...entry, steps: entry.path.replace(/\/$/, "").split("/") }));
}

/** Whether it is a folder, which the archive may or may not list. */
export function isFolder({ file, refusal }: Entry): boolean {
  return !file && !refusal;
}

/** A source file's name as its author gave it; `undefined` for any other file. */
export function programName(path: string): string | undefined {
  const extensions = languages.flatMap((language) => language.extensions);
  return sourceName(path, extensions);
}

/** Whether a file of this name could hold a program. */
export function isWorkName(path: string): boolean {
  return ARCHIVE.test(path) || programName(path) !== undefined;
}

/** Whether it is a file that could hold a program. */
export function isWork({ file, path }: Entry): boolean {
  return file !== undefined && isWorkName(path);
}
