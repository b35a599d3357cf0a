import { GifWriter } from "omggif";
import type { Film, Oval } from "./film";

/** Flat colours pack into far less than this share of a byte a pixel. */
const BYTES_A_PIXEL = 0.25;

function fillOval(
  pixels: Uint8Array,
  width: number,
  { cx, cy, rx, ry }: Oval,
  color: number,
): void {
  for (let y = Math.max(0, Math.floor(cy - ry)); y < cy + ry; y++) {
    const reach = rx * Math.sqrt(Math.max(0, 1 - ((y + 0.5 - cy) / ry) ** 2));
    const column = (x: number): number => y * width + Math.max(0, Math.min(width, Math.round(x)));
    pixels.fill(color, column(cx - reach), column(cx + reach));
  }
}

/** The film as a GIF that loops. */
export function asGif({ width, height, background, milliseconds, frames }: Film): Uint8Array {
  const colors = [...new Set([background, ...frames.flat().map(({ fill }) => fill)])];
  // A GIF's palette has a power of two entries.
  const length = 2 ** Math.max(1, Math.ceil(Math.log2(colors.length)));
  const palette = Array.from({ length }, (_, i) =>
    Number.parseInt((colors[i] ?? background).slice(1, 7), 16),
  );
  const bytes = new Uint8Array(Math.ceil(frames.length * width * height * BYTES_A_PIXEL));
  const writer = new GifWriter(bytes, width, height, { palette, loop: 0 });
  const pixels = new Uint8Array(width * height);
  for (const frame of frames) {
    pixels.fill(0);
    for (const oval of frame) fillOval(pixels, width, oval, colors.indexOf(oval.fill));
    // The library's types ask for an array, but it only indexes the pixels.
    const indexed = pixels as unknown as number[];
    writer.addFrame(0, 0, width, height, indexed, { delay: Math.round(milliseconds / 10) });
  }
  return bytes.subarray(0, writer.end());
}
