/** Files and input hold text, so this is as much of a `Buffer` as a program gets from them. */
export function bufferOf(text: string): object {
  return { length: text.length, toString: (): string => text };
}

/** A text's bytes in UTF-8, a character for each. */
export function bytesOf(text: string): string {
  return unescape(encodeURIComponent(text));
}

function textOf(bytes: Uint8Array): string {
  const characters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  try {
    return decodeURIComponent(escape(characters));
  } catch {
    // The bytes end in the middle of a character.
    return characters;
  }
}

function asBuffer(bytes: Uint8Array): Uint8Array {
  const part = (start?: number, end?: number): Uint8Array =>
    Uint8Array.prototype.subarray.call(bytes, start, end);
  const slice = (start?: number, end?: number): Uint8Array => asBuffer(part(start, end));
  return Object.assign(bytes, {
    slice,
    subarray: slice,
    toString: (_encoding?: string, start?: number, end?: number) => textOf(part(start, end)),
  });
}

function decode(data: unknown = ""): string {
  return data instanceof Uint8Array ? textOf(data) : `${data}`;
}

/** Serves as both `TextDecoder` and `StringDecoder`, for UTF-8. */
export class Decoder {
  decode(data?: unknown): string {
    return decode(data);
  }

  write(data?: unknown): string {
    return decode(data);
  }

  end(data?: unknown): string {
    return decode(data);
  }
}

/** Enough of `Buffer` to gather input, or to make room for `fs.readSync`. */
export const bufferFunctions = {
  alloc: (size: number): Uint8Array => asBuffer(new Uint8Array(size)),
  allocUnsafe: (size: number): Uint8Array => asBuffer(new Uint8Array(size)),
  concat: (parts: unknown[]): object => bufferOf(parts.join("")),
  from: (data: string | ArrayLike<number>): object =>
    Array.isArray(data) || ArrayBuffer.isView(data)
      ? asBuffer(Uint8Array.from(data as number[]))
      : bufferOf(`${data}`),
};
