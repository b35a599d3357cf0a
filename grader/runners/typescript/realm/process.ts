import { HOME } from "../code";
import { elapsed } from "./clock";
import { type Emitter, withEvents } from "./emitter";
import { forbidden, through } from "./gate";
import { realmHost } from "./host";
import { keyboard } from "./keyboard";
import { WORKING_FOLDER } from "./paths";
import { timerFunctions } from "./timers";
import { watch } from "./watch";

const FORBIDDEN = ["binding", "_linkedBinding", "dlopen", "getBuiltinModule", "kill", "chdir"];

function blocking(owner: string, names: string[]): object {
  return Object.fromEntries(names.map((name) => [name, forbidden(`${owner}.${name}`)]));
}

function outputStream(): object {
  return {
    isTTY: false,
    columns: 80,
    on(): void {},
    clearLine(): void {},
    cursorTo(): void {},
    moveCursor(): void {},
    write(text: string, ...rest: unknown[]): boolean {
      realmHost.write(text);
      const done = rest.at(-1);
      if (typeof done === "function") timerFunctions.queueMicrotask(done as () => void);
      return true;
    },
  };
}

function hrtime([seconds, nanoseconds]: [number, number] = [0, 0]): number[] {
  const since = elapsed() * 1e6 - (seconds * 1e9 + nanoseconds);
  return [Math.floor(since / 1e9), since % 1e9];
}

/** Calls the listeners for the program's end, once. */
export function announceExit(process: Emitter, code: number): void {
  const listeners = process.listeners("exit");
  for (const listener of listeners) process.off("exit", listener);
  for (const listener of listeners) Reflect.apply(listener, process, [code]);
}

/** The `process` of one run, which shows nothing of the machine. */
export function createProcess(entry: string | undefined, args: readonly string[]): Emitter {
  const process = withEvents({
    ...blocking("process", FORBIDDEN),
    argv: ["node", entry === undefined ? "funfair" : HOME + entry, ...args],
    env: {},
    platform: "linux",
    version: "v20.0.0",
    versions: {},
    exitCode: 0,
    stdout: outputStream(),
    stderr: outputStream(),
    stdin: keyboard().stdin,
    openStdin: (): unknown => keyboard().stdin.resume(),
    cwd: (): string => WORKING_FOLDER,
    nextTick: timerFunctions.queueMicrotask,
    uptime: (): number => elapsed() / 1000,
    hrtime: Object.assign(hrtime.bind(null), { bigint: (): bigint => BigInt(elapsed() * 1e6) }),
    exit(code?: number): never {
      const exitCode: number = +(code ?? process.exitCode) | 0;
      announceExit(process, exitCode);
      watch.report();
      return through((port) => port.exit(exitCode));
    },
  });
  return process;
}
