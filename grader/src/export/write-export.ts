import { mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import { UserError } from "@funfair/support/user-error";
import { writeAtomically } from "../class/store/atomic";
import type { Order, Target } from "./target";

/** Every file that an export writes names one of these. */
const SIGNS = ["funfair/course.json", "package/course.json", "funfair.tgz"];

function isEarlierExport(bytes: Buffer): boolean {
  const gzipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const start = { finishFlush: constants.Z_SYNC_FLUSH };
  const content = gzipped ? gunzipSync(bytes.subarray(0, 4096), start) : bytes;
  return SIGNS.some((sign) => content.includes(sign));
}

function refuseToOverwrite(path: string): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found || (found.isFile() && (found.size === 0 || isEarlierExport(readFileSync(path)))))
    return;
  throw new UserError(
    `${path} is already there, and is not an earlier export.`,
    "Move it away, or give another --out.",
  );
}

function isFolder(out: string): boolean {
  const found = statSync(out, { throwIfNoEntry: false });
  return found ? found.isDirectory() : /[\\/]$/.test(out) || extname(out) === "";
}

function filePath(name: string, { extensions }: Target, order: Order, out: string): string {
  if (isFolder(out)) return join(out, `${order.assignment.id}-${name}${extensions[0]}`);
  if (extensions.some((end) => out.toLowerCase().endsWith(end))) return out;
  throw new UserError(
    `The export for ${name} is a ${extensions[0]} file, and ${out} is not named as one.`,
    `End --out with ${extensions[0]}, or name a folder.`,
  );
}

/** Writes an export to a file or into a folder, over nothing but an earlier one. Returns its path. */
export async function writeExport(
  name: string,
  target: Target,
  order: Order,
  out: string,
): Promise<string> {
  try {
    const loose = isFolder(out) ? target.loose?.(order) : undefined;
    const written = loose ? out : filePath(name, target, order, out);
    const files = loose?.map(({ path, bytes }) => ({ path: join(out, path), bytes })) ?? [
      { path: written, bytes: target.pack(order) },
    ];
    for (const { path } of files) refuseToOverwrite(path);
    for (const { path, bytes } of files) {
      mkdirSync(dirname(path), { recursive: true });
      await writeAtomically(path, [bytes]);
    }
    return written;
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new UserError(
      `${out} could not be written (${error.message}).`,
      "Give an --out in a folder that you can write to.",
    );
  }
}
