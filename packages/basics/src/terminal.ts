import type { Host } from "./host";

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

/** Asks for `node:fs` at run time, since an import would break a bundle for the browser. */
function nodeFiles(): TerminalFiles {
  const files = globalThis.process?.getBuiltinModule?.("node:fs");
  if (files) return files;
  throw new Error("There is no terminal here. Use Node 20.16 or later, or call setHost() first.");
}

function sleep(milliseconds: number): void {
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

function lineReader(files: TerminalFiles): () => string | null {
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
 * The host of a program run by Node: standard input and output, `Math.random` and real sleeps. It
 * shows no drawing. When input runs out, or nothing reads the output any more, it exits quietly.
 */
export function terminalHost(files: TerminalFiles = nodeFiles()): Host {
  const encoder = new TextEncoder();
  return {
    write(text: string): void {
      // Only Node's own stream shows non-ASCII text properly in a Windows console.
      if (process.stdout.isTTY) return void process.stdout.write(text);
      let bytes = encoder.encode(text);
      while (bytes.length > 0) {
        const count = transfer(() => files.writeSync(1, bytes));
        if (count === 0) process.exit(0);
        bytes = bytes.subarray(count);
      }
    },
    readLine: lineReader(files),
    random: (bound: number): number => (bound ? Math.floor(Math.random() * bound) : Math.random()),
    sleep,
    draw(): void {},
    outOfInput(): void {
      if (process.stdout.isTTY) process.stdout.write("\n");
      process.exit(0);
    },
  };
}
