import type { STAND_INS } from "../code";
import { createAssert } from "./assert";
import { createChalk } from "./chalk";
import { createCrypto } from "./crypto";
import { createEvents } from "./emitter";
import { createFs, createFsPromises } from "./fs";
import { through } from "./gate";
import { FileUrl, pathFunctions, resolve } from "./paths";
import { createPromptSync, createReadlineSync } from "./prompts";
import { createReadline } from "./readline";
import { Decoder } from "./text-buffers";
import { timerFunctions } from "./timers";

function promisify(action: (...args: unknown[]) => void): unknown {
  function promised(this: unknown, ...args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const done = (error: unknown, value: unknown): void =>
        error ? reject(error) : resolve(value);
      action.call(this, ...args, done);
    });
  }
  if (action === timerFunctions.setTimeout) return pause.bind(null);
  return Reflect.get(action, Symbol.for("nodejs.util.promisify.custom")) ?? promised;
}

function format(...values: unknown[]): string {
  return through((port) => port.format("log", values)).slice(0, -1);
}

function pause(delay?: number, value?: unknown): Promise<unknown> {
  return new Promise((done) => timerFunctions.setTimeout(done, delay, value));
}

/** What importing one of Node's allowed modules gives: the parts that small programs use. */
export const standIns: Record<(typeof STAND_INS)[number], (require: unknown) => object> = {
  process: () => globalThis.process,
  perf_hooks: () => ({ performance: globalThis.performance }),
  fs: createFs,
  "fs/promises": createFsPromises,
  os: () => ({ EOL: "\n", platform: (): string => "linux" }),
  path: () => ({ ...pathFunctions, sep: "/" }),
  url: () => ({
    URL: FileUrl,
    fileURLToPath: (url: unknown): string => new FileUrl(url).pathname,
    pathToFileURL: (path: string): FileUrl => new FileUrl(`file://${resolve(path)}`),
  }),
  "timers/promises": () => ({ setTimeout: pause.bind(null) }),
  readline: () => createReadline(false),
  "readline/promises": () => createReadline(true),
  console: () => console,
  timers: () => ({ ...timerFunctions }),
  crypto: createCrypto,
  assert: createAssert,
  "assert/strict": createAssert,
  module: (require) => ({ createRequire: () => require }),
  string_decoder: () => ({ StringDecoder: Decoder }),
  events: createEvents,
  util: () => ({
    promisify: promisify.bind(null),
    format: format.bind(null),
    inspect: (value: unknown): string => format("%O", value),
    // The output is no terminal, so Node would add no colour either.
    styleText: (_style: unknown, text: string): string => text,
  }),
  "prompt-sync": createPromptSync,
  "readline-sync": createReadlineSync,
  chalk: createChalk,
};

/** Everything here that outlives a run. */
export const lastingParts: object[] = [pathFunctions];
