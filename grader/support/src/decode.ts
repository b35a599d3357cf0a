import { isUtf8 } from "node:buffer";
import chardet from "chardet";
import iconv from "iconv-lite";

/** The encoding that some bytes are read in. Anything but UTF-8 is a guess, and may be wrong. */
export function encodingOf(bytes: Uint8Array): string {
  // UTF-16 with no byte-order mark would pass for UTF-8.
  if (bytes.subarray(0, 2).includes(0)) return "UTF-16";
  if (isUtf8(bytes)) return "UTF-8";
  return chardet.analyse(bytes).find(({ name }) => iconv.encodingExists(name))?.name ?? "UTF-8";
}

/** Text in any usual encoding, without a byte-order mark. Line breaks are kept. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(Buffer.from(bytes), encodingOf(bytes)).replace(/^\ufeff+/, "");
}
