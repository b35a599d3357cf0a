import { isUtf8 } from "node:buffer";
import { buffer as readAll } from "node:stream/consumers";
import zlib from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { byPath, isDebris, LINK_REFUSED, MEGABYTE, type Tree, type TreeLimits } from "./tree";

/** yauzl 3 has this; its published types are older. */
const { getFileNameLowLevel } = yauzl as unknown as {
  getFileNameLowLevel(flags: number, name: Buffer, extra: unknown, strict: boolean): string;
};

const UTF8_FLAG = 0x800;
const OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false };

function open(archive: string | Buffer): Promise<ZipFile> {
  return new Promise((resolve, reject) => {
    const opened = (error: Error | null, zip: ZipFile): void =>
      error ? reject(error) : resolve(zip);
    if (typeof archive === "string") yauzl.open(archive, OPTIONS, opened);
    else yauzl.fromBuffer(archive, OPTIONS, opened);
  });
}

function entriesOf(zip: ZipFile): Promise<Entry[]> {
  return new Promise((resolve, reject) => {
    const entries: Entry[] = [];
    zip.on("error", reject).on("end", () => resolve(entries));
    zip.on("entry", (entry: Entry) => {
      entries.push(entry);
      zip.readEntry();
    });
    zip.readEntry();
  });
}

/** macOS writes UTF-8 names without saying so, and Windows writes backslashes. */
function nameOf(entry: Entry): string {
  const raw = entry.fileName as unknown as Buffer;
  const flags = entry.generalPurposeBitFlag | (isUtf8(raw) ? UTF8_FLAG : 0);
  return getFileNameLowLevel(flags, raw, entry.extraFields, false).normalize("NFC");
}

function objection(entry: Entry, name: string): string | undefined {
  if (/^(\/|[a-z]:)/i.test(name) || name.split("/").includes("..")) {
    return "its path leads out of the archive";
  }
  if (((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000) return LINK_REFUSED;
  if (entry.isEncrypted()) return "it is locked with a password";
  if (entry.compressionMethod !== 0 && entry.compressionMethod !== 8) {
    return "it is compressed by an unsupported method, such as Deflate64";
  }
  return undefined;
}

async function unpack(zip: ZipFile, entry: Entry): Promise<Buffer> {
  const bytes = await new Promise<Buffer>((resolve, reject) => {
    zip.openReadStream(entry, (error, stream) =>
      error ? reject(error) : resolve(readAll(stream)),
    );
  });
  // Node has had crc32 since 20.15.
  if ((zlib.crc32?.(bytes) ?? entry.crc32) !== entry.crc32)
    throw new Error("its checksum is wrong");
  return bytes;
}

async function list(zip: ZipFile, limits: TreeLimits): Promise<Tree> {
  if (zip.entryCount > limits.entries) {
    throw new RangeError(`it holds more than ${limits.entries} entries`);
  }
  const entries = await entriesOf(zip);
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > limits.bytes) {
    throw new RangeError(`it would unpack to more than ${Math.round(limits.bytes / MEGABYTE)} MB`);
  }
  const tree: Tree = { files: [], folders: [], refused: [], close: () => zip.close() };
  const folders = new Set<string>();
  for (const entry of entries) {
    const name = nameOf(entry);
    const steps = name.split("/").filter((step) => step !== "" && step !== ".");
    const debris = steps.findIndex(isDebris);
    const reason = objection(entry, name);
    if (debris >= 0 && !steps.includes("..")) folders.add(steps.slice(0, debris).join("/"));
    else if (reason) tree.refused.push({ path: name, reason });
    else if (name.endsWith("/")) folders.add(steps.join("/"));
    else {
      const read = (): Promise<Buffer> => unpack(zip, entry);
      tree.files.push({ path: steps.join("/"), size: entry.uncompressedSize, read });
    }
  }
  folders.delete("");
  return { ...tree, files: tree.files.sort(byPath), folders: [...folders].sort() };
}

/**
 * Lists a ZIP, given as a path or as bytes; nothing is ever written to disk. It throws a
 * `RangeError` past a limit, and another error for a damaged archive.
 */
export async function readZip(archive: string | Buffer, limits: TreeLimits): Promise<Tree> {
  const zip = await open(archive);
  try {
    return await list(zip, limits);
  } catch (error) {
    zip.close();
    throw error;
  }
}

/** Why an archive could not be listed, as the end of a sentence. */
export function zipTrouble(error: unknown): string {
  return error instanceof RangeError ? error.message : "it is damaged, or is not a ZIP";
}
