import { isUtf8 } from "node:buffer";

/** Bytes 0x80 to 0x9f. Some Node versions decode Windows-1252 as Latin-1, which lacks them. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function utf16Order(bytes: Buffer): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, mostly-ASCII text shows itself by a zero in every other byte.
  const start = bytes.subarray(0, 200);
  const zeros = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > start.length / 4) return "utf-16le";
  return zeros(0) > start.length / 4 ? "utf-16be" : undefined;
}

/** Text from UTF-8, UTF-16 or Windows-1252, without a byte-order mark. Line breaks are kept. */
export function decodeText(content: Uint8Array): string {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const encoding = utf16Order(bytes) ?? (marked || isUtf8(bytes) ? "utf-8" : undefined);
  if (encoding) return new TextDecoder(encoding).decode(bytes).replace(/^\ufeff+/, "");
  return bytes
    .toString("latin1")
    .replace(/[\x80-\x9f]/g, (mark) => WINDOWS_1252.charAt(mark.charCodeAt(0) - 0x80));
}
