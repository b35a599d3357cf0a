import type { TreeFile } from "./tree";

/** A ZIP ends with its comment, after two bytes that give the comment's length. */
const COMMENT = new TextEncoder().encode("Written by funfair pack, version 1");

/** A ZIP that had no comment, with the one by which `pack`'s own are known. */
export function markedAsPacked(zip: Uint8Array): Uint8Array {
  return Uint8Array.from([...zip.subarray(0, -2), COMMENT.length, 0, ...COMMENT]);
}

/** Whether `pack` wrote a file. */
export async function isPacked({ path, size, read }: TreeFile, largest: number): Promise<boolean> {
  if (!path.endsWith(".zip") || size > largest) return false;
  const bytes = await read().catch(() => undefined);
  return bytes?.subarray(-COMMENT.length).equals(COMMENT) ?? false;
}
