import { mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import { UserError } from "@funfair/support/user-error";
import { ASSETS } from "@funfair/workbench/lesson";
import { writeAtomically } from "../class/store/atomic";
import type { PackedFile } from "./archives";
import type { Order } from "./order";
import type { Orders, Target } from "./target";

/** Every file that an export writes names one of these, or lies in a site's folder of assets. */
const SIGNS = ["funfair/course.json", "package/course.json", "funfair.tgz", `${ASSETS}/`];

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

function filePath(name: string, { extensions }: Target, held: Orders, out: string): string {
  const stem = held.length > 1 ? "course" : held[0].assignment.id;
  if (isFolder(out)) return join(out, `${stem}-${name}${extensions[0]}`);
  if (extensions.some((end) => out.toLowerCase().endsWith(end))) return out;
  throw new UserError(
    `The export for ${name} is a ${extensions[0]} file, and ${out} is not named as one.`,
    `End --out with ${extensions[0]}, or name a folder.`,
  );
}

/** One file, or one folder of loose files, and the exercises that it holds. */
export interface Bundle {
  held: Orders;
  path: string;
  files: PackedFile[];
}

function bundlesOf(name: string, target: Target, orders: readonly Order[], out: string): Bundle[] {
  const [first, ...others] = orders;
  const groups: Orders[] =
    first && target.holdsSeveral ? [[first, ...others]] : orders.map((order) => [order]);
  if (groups.length > 1 && !isFolder(out)) {
    throw new UserError(
      `The export for ${name} has a bundle for each exercise, and ${out} is one file.`,
      "Name a folder as --out.",
    );
  }
  return groups.map((held) => {
    const loose = isFolder(out) ? target.loose?.(held) : undefined;
    if (!loose) {
      const path = filePath(name, target, held, out);
      return { held, path, files: [{ path, bytes: target.pack(held) }] };
    }
    const path = groups.length > 1 ? join(out, held[0].assignment.id) : out;
    return { held, path, files: loose.map((it) => ({ ...it, path: join(path, it.path) })) };
  });
}

/** Writes an export to a file or into a folder, over nothing but an earlier one. */
export async function writeExports(
  name: string,
  target: Target,
  orders: readonly Order[],
  out: string,
): Promise<Bundle[]> {
  try {
    const bundles = bundlesOf(name, target, orders, out);
    const files = bundles.flatMap((bundle) => bundle.files);
    for (const { path } of files) if (!path.includes(ASSETS)) refuseToOverwrite(path);
    for (const { path, bytes } of files) {
      mkdirSync(dirname(path), { recursive: true });
      await writeAtomically(path, [bytes]);
    }
    return bundles;
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new UserError(
      `${out} could not be written (${error.message}).`,
      "Give an --out in a folder that you can write to.",
    );
  }
}
