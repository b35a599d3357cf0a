import { lineReader, sleep, type TerminalFiles, writeAll } from "./descriptors";
import type { Host } from "./host";
import { quickRandom, startQuickRandom } from "./quick-random";

/** Asks for `node:fs` at run time, since an import would break a bundle for the browser. */
function nodeFiles(): TerminalFiles {
  const files = globalThis.process?.getBuiltinModule?.("node:fs");
  if (files) return files;
  throw new Error("There is no terminal here. Use Node 20.16 or later, or call setHost() first.");
}

/**
 * The host of a program run by Node: standard input and output, fair dice and real sleeps. It
 * shows no drawing. When input runs out, or nothing reads the output any more, it exits quietly.
 *
 * @example
 * ```ts
 * // The terminal, with dice that always give their lowest number.
 * setHost({ ...terminalHost(), random: () => 0 });
 * new Random().nextInt(1, 7); // => 1
 * ```
 */
export function terminalHost(files: TerminalFiles = nodeFiles()): Host {
  startQuickRandom();
  return {
    write(text: string): void {
      // Only Node's own stream shows non-ASCII text properly in a Windows console.
      if (process.stdout.isTTY) process.stdout.write(text);
      else if (!writeAll(files, text)) process.exit(0);
    },
    readLine: lineReader(files),
    random: (bound: number): number => (bound ? quickRandom(bound) : Math.random()),
    sleep,
    draw(): void {},
    outOfInput(): void {
      if (process.stdout.isTTY) process.stdout.write("\n");
      process.exit(0);
    },
  };
}
