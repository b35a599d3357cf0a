import { MEGABYTE, type Refusal, SUBMISSION_LIMITS, type TreeFile } from "./tree";

/** Archives within a submission: how deep, how many, and how large together before unpacking. */
export const NESTING = { depth: 3, archives: 20, bytes: 100 * MEGABYTE } as const;

const OTHER_ARCHIVE = /\.(rar|7z|tar|gz|tgz|bz2|xz)$/i;

/** A file, and how many archives are around it. */
export type NestedFile = TreeFile & { depth: number };

/** Replaces each ZIP among a student's files with what it holds, within one set of limits. */
export async function openArchives(
  given: readonly TreeFile[],
): Promise<{ files: NestedFile[]; refused: Refusal[] }> {
  const files: NestedFile[] = [];
  const refused: Refusal[] = [];
  const left = { ...SUBMISSION_LIMITS };
  const opened = { archives: 0, bytes: 0 };
  const queue = given.map((file) => ({ ...file, depth: 0 }));

  const open = async ({ path, size, read, depth }: NestedFile): Promise<string | undefined> => {
    if (depth >= NESTING.depth) return `it is a ZIP within ${NESTING.depth} others`;
    if (++opened.archives > NESTING.archives) return `there are over ${NESTING.archives} ZIPs`;
    if (opened.bytes + size > NESTING.bytes) return `it is over ${NESTING.bytes / MEGABYTE} MB`;
    opened.bytes += size;
    const { readZip, zipTrouble } = await import("./zip");
    try {
      const tree = await readZip(await read(), left);
      // A lone archive is the submission, and adds nothing to the paths that a student is shown.
      const prefix = queue.length === depth + 1 ? "" : `${path}/`;
      for (const file of tree.files) {
        queue.push({ ...file, path: prefix + file.path, depth: depth + 1 });
        left.entries -= 1;
        left.bytes -= file.size;
      }
      for (const each of tree.refused) refused.push({ ...each, path: prefix + each.path });
      return undefined;
    } catch (error) {
      return zipTrouble(error);
    }
  };

  for (const file of queue) {
    let reason: string | undefined;
    if (/\.zip$/i.test(file.path)) reason = await open(file);
    else if (OTHER_ARCHIVE.test(file.path)) reason = "only ZIP archives can be opened";
    else files.push(file);
    if (reason) refused.push({ path: file.path, reason });
  }
  return { files, refused };
}
