import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { buffer as readAll } from "node:stream/consumers";
import zlib from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { byPath, isDebris, LINK_REFUSED, MEGABYTE, type Tree, type TreeLimits } from "./tree";

/** yauzl 3 has this; its published types are older. */
const { getFileNameLowLevel } = yauzl as unknown as {
  getFileNameLowLevel(flags: number, name: Buffer, extra: unknown, strict: boolean): string;
};

const UTF8_FLAG = 0x800;
const LAST_RECORD = { start: Buffer.from("PK\x05\x06"), length: 22 };
/** Debris counts toward no limit but this one, which keeps a listing from taking many minutes. */
const MOST_WITH_DEBRIS = 3_000_000;
const OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false };

function open(archive: string | Buffer): Promise<ZipFile> {
  return new Promise((resolve, reject) => {
    const opened = (error: Error | null, zip: ZipFile): void =>
      error ? reject(error) : resolve(zip);
    if (typeof archive === "string") yauzl.open(archive, OPTIONS, opened);
    else yauzl.fromBuffer(archive, OPTIONS, opened);
  });
}

/** Some servers and mail programs pad a file with bytes that its last record does not allow for. */
async function openUnpadded(archive: string | Buffer): Promise<ZipFile> {
  const bytes = typeof archive === "string" ? await readFile(archive) : archive;
  const record = bytes.lastIndexOf(LAST_RECORD.start);
  if (record < 0 || record + LAST_RECORD.length > bytes.length) throw new Error("it has no end");
  const comment = record + LAST_RECORD.length;
  return open(bytes.subarray(0, comment + bytes.readUInt16LE(comment - 2)));
}

/** Visits the entries in turn. The first error that `visit` throws ends the listing. */
function forEachEntry(zip: ZipFile, visit: (entry: Entry) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    zip.on("error", reject).on("end", resolve);
    zip.on("entry", (entry: Entry) => {
      try {
        visit(entry);
        zip.readEntry();
      } catch (error) {
        reject(error);
      }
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
  if (zip.entryCount > MOST_WITH_DEBRIS) {
    throw new RangeError(`it holds more than ${MOST_WITH_DEBRIS} entries`);
  }
  const left = { ...limits };
  const count = ({ uncompressedSize }: Entry): void => {
    left.entries -= 1;
    left.bytes -= uncompressedSize;
    if (left.entries < 0) throw new RangeError(`it holds more than ${limits.entries} entries`);
    if (left.bytes < 0) {
      throw new RangeError(
        `it would unpack to more than ${Math.round(limits.bytes / MEGABYTE)} MB`,
      );
    }
  };
  const tree: Tree = { files: [], folders: [], refused: [], close: () => zip.close() };
  const folders = new Set<string>();
  await forEachEntry(zip, (entry) => {
    const name = nameOf(entry);
    const steps = name.split("/").filter((step) => step !== "" && step !== ".");
    const debris = steps.findIndex(isDebris);
    const reason = objection(entry, name);
    if (debris >= 0 && !steps.includes("..")) {
      folders.add(steps.slice(0, debris).join("/"));
      return;
    }
    count(entry);
    if (reason) tree.refused.push({ path: name, reason });
    else if (name.endsWith("/")) folders.add(steps.join("/"));
    else {
      const read = (): Promise<Buffer> => unpack(zip, entry);
      tree.files.push({ path: steps.join("/"), size: entry.uncompressedSize, read });
    }
  });
  folders.delete("");
  return { ...tree, files: tree.files.sort(byPath), folders: [...folders].sort() };
}

/**
 * Lists a ZIP, given as a path or as bytes; nothing is ever written to disk. It throws a
 * `RangeError` past a limit, and another error for a damaged archive.
 */
export async function readZip(archive: string | Buffer, limits: TreeLimits): Promise<Tree> {
  const zip = await open(archive).catch(() => openUnpadded(archive));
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
