import { type Dirent, readdirSync, type Stats, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { UserError } from "@funfair/support/user-error";
import {
  byPath,
  DOWNLOAD_LIMITS,
  isDebris,
  LINK_REFUSED,
  type Tree,
  type TreeFile,
  type TreeLimits,
} from "./tree";

function emptyTree(): Tree {
  return { files: [], folders: [], refused: [], close() {} };
}

function onDisk(location: string, path: string): TreeFile {
  return { path, size: statSync(location).size, read: () => readFile(location) };
}

function readFolder(root: string, limits: TreeLimits): Tree {
  const tree = emptyTree();
  const take = (entry: Dirent, location: string, path: string): void => {
    if (entry.isSymbolicLink()) tree.refused.push({ path, reason: LINK_REFUSED });
    else if (entry.isFile()) tree.files.push(onDisk(location, path));
    else if (!entry.isDirectory()) tree.refused.push({ path, reason: "it is not a plain file" });
    else {
      tree.folders.push(path);
      walk(location, `${path}/`);
    }
  };
  const walk = (folder: string, prefix: string): void => {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (isDebris(entry.name)) continue;
      if (tree.files.length + tree.folders.length >= limits.entries) {
        throw new UserError(
          `${root} holds more than ${limits.entries} files and folders.`,
          "Name the folder that holds just the work to be graded.",
        );
      }
      const path = prefix + entry.name.normalize("NFC");
      try {
        take(entry, join(folder, entry.name), path);
      } catch (error) {
        if (error instanceof UserError) throw error;
        tree.refused.push({ path, reason: "it cannot be read" });
      }
    }
  };
  walk(root, "");
  return { ...tree, files: tree.files.sort(byPath), folders: tree.folders.sort() };
}

/** What is at a path that the user named. */
export function inspect(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    const denied = (error as NodeJS.ErrnoException).code === "EACCES";
    throw denied
      ? new UserError(`${path} cannot be read.`, "Check its permissions.")
      : new UserError(`${path} does not exist.`, "Check its spelling, and the folder you are in.");
  }
}

/** A single file, as a tree of one. */
export function readLoneFile(path: string): Tree {
  return { ...emptyTree(), files: [onDisk(path, basename(path).normalize("NFC"))] };
}

/** Lists a folder or a ZIP. Links and paths that lead out of it are refused, and debris dropped. */
export async function readTree(path: string, limits = DOWNLOAD_LIMITS): Promise<Tree> {
  if (inspect(path).isDirectory()) return readFolder(path, limits);
  const { readZip, zipTrouble } = await import("./zip");
  try {
    return await readZip(path, limits);
  } catch (error) {
    throw new UserError(
      `${path} cannot be opened: ${zipTrouble(error)}.`,
      "Download or make the ZIP again, or unpack it and name the folder.",
    );
  }
}
