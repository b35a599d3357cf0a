/** The part of `node:fs` that the terminal host uses. */
export interface TerminalFiles {
  /** Reads into a buffer, and returns how many bytes came. */
  readSync(descriptor: number, buffer: Uint8Array): number;
  /** Writes a buffer, and returns how many bytes went. */
  writeSync(descriptor: number, buffer: Uint8Array): number;
}

const RETRY_MILLISECONDS = 5;
/** How systems say that the other end has gone. Windows reports the end of a pipe as an error. */
const GONE = ["EOF", "EPIPE", "EIO", "EBADF", "ECONNRESET"];

/** Blocks the thread. */
export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Waits until a read or write goes through. The count is 0 when the other end has gone. */
function transfer(attempt: () => number): number {
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      const code = (error as { code?: string }).code ?? "";
      if (GONE.includes(code)) return 0;
      if (code !== "EAGAIN" && code !== "EINTR") throw error;
      sleep(RETRY_MILLISECONDS);
    }
  }
}

/**
 * Reads standard input a line at a time, then gives `null`.
 *
 * @example
 * ```ts
 * const chunks = ["one\ntwo"];
 * const readSync = (_, buffer) => new TextEncoder().encodeInto(chunks.shift() ?? "", buffer).written;
 * const readLine = lineReader({ readSync, writeSync: () => 0 });
 * [readLine(), readLine(), readLine()]; // => ["one", "two", null]
 * ```
 */
export function lineReader(files: TerminalFiles): () => string | null {
  const decoder = new TextDecoder();
  const chunk = new Uint8Array(4096);
  let text = "";
  let ended = false;
  return () => {
    while (!ended && !text.includes("\n")) {
      const count = transfer(() => files.readSync(0, chunk));
      ended = count === 0;
      text += decoder.decode(chunk.subarray(0, count), { stream: !ended });
    }
    if (text === "") return null;
    const end = text.includes("\n") ? text.indexOf("\n") : text.length;
    const line = text.slice(0, end);
    text = text.slice(end + 1);
    return line.replace(/\r$/, "");
  };
}

/**
 * Writes all of a text to standard output. False when nothing reads that any more.
 *
 * @example
 * ```ts
 * const open = { readSync: () => 0, writeSync: (_, bytes) => bytes.length };
 * writeAll(open, "Hello"); // => true
 * writeAll({ ...open, writeSync: () => 0 }, "Hello"); // => false
 * ```
 */
export function writeAll(files: TerminalFiles, text: string): boolean {
  let bytes = new TextEncoder().encode(text);
  while (bytes.length > 0) {
    const count = transfer(() => files.writeSync(1, bytes));
    if (count === 0) return false;
    bytes = bytes.subarray(count);
  }
  return true;
}
