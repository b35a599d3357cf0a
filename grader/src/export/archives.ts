import { gzipSync } from "node:zlib";
import { type Zippable, zipSync } from "fflate";

/** A file of a bundle. */
export interface PackedFile {
  /** With forward slashes. */
  path: string;
  bytes: Uint8Array;
  executable?: boolean;
}

const BLOCK = 512;
const UNIX = 3;
const REGULAR_FILE = 0o100000;

function modeOf({ executable }: PackedFile): number {
  return executable ? 0o755 : 0o644;
}

/** The same files, moved into a folder. */
export function within(folder: string, files: readonly PackedFile[]): PackedFile[] {
  return files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));
}

/** A ZIP that keeps its files' modes, whichever system writes it. */
export function zip(files: readonly PackedFile[]): Uint8Array {
  const entries: Zippable = {};
  for (const file of files) {
    entries[file.path] = [file.bytes, { os: UNIX, attrs: (REGULAR_FILE | modeOf(file)) * 2 ** 16 }];
  }
  return zipSync(entries);
}

/** A ustar header, then the content, padded to whole blocks. */
function tarEntry(file: PackedFile, type: "0" | "x"): Uint8Array[] {
  const header = Buffer.alloc(BLOCK);
  const octal = (value: number, at: number, width: number): number =>
    header.write(value.toString(8).padStart(width - 1, "0"), at);
  header.write(file.path, 0, 100);
  octal(modeOf(file), 100, 8);
  octal(0, 108, 8);
  octal(0, 116, 8);
  octal(file.bytes.length, 124, 12);
  octal(Date.UTC(2000, 0) / 1000, 136, 12);
  header.write(`${" ".repeat(8)}${type}`, 148);
  header.write("ustar\x0000", 257);
  const checksum = header.reduce((sum, byte) => sum + byte, 0);
  octal(checksum, 148, 8);
  return [header, file.bytes, Buffer.alloc(-file.bytes.length & (BLOCK - 1))];
}

/** A path that is long or not ASCII goes in a pax record, which begins with its own length. */
function longPath({ path }: PackedFile): Uint8Array[] {
  if (/^[ -~]{1,100}$/.test(path)) return [];
  const record = ` path=${path}\n`;
  const bare = Buffer.byteLength(record);
  const length = bare + String(bare + String(bare).length).length;
  return tarEntry({ path: "PaxHeader", bytes: Buffer.from(length + record) }, "x");
}

/** A gzipped tar archive, as npm installs them. */
export function tarball(files: readonly PackedFile[]): Uint8Array {
  const entries = files.flatMap((file) => [...longPath(file), ...tarEntry(file, "0")]);
  return gzipSync(Buffer.concat([...entries, Buffer.alloc(2 * BLOCK)]));
}
