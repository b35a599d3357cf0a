import type { STAND_INS } from "../code";
import { createEvents } from "./emitter";
import { createFs, createFsPromises } from "./fs";
import { through } from "./gate";
import { realmHost } from "./host";
import { FileUrl, pathFunctions, resolve } from "./paths";
import { createPromptSync, createReadlineSync } from "./prompts";
import { createReadline } from "./readline";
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

/** A whole number from `first` up to but not including `second`; with one argument, from 0. */
function randomInt(first: number, second?: number): number {
  const [min, max] = second === undefined ? [0, first] : [first, second];
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || max <= min) {
    throw new RangeError(
      `randomInt needs whole numbers with min below max. Received ${min}, ${max}`,
    );
  }
  return min + realmHost.random(max - min);
}

function pause(delay?: number, value?: unknown): Promise<unknown> {
  return new Promise((done) => timerFunctions.setTimeout(done, delay, value));
}

/** What importing one of Node's allowed modules gives: the parts that small programs use. */
export const standIns: Record<(typeof STAND_INS)[number], () => object> = {
  process: () => globalThis.process,
  perf_hooks: () => ({ performance: globalThis.performance }),
  fs: createFs,
  "fs/promises": createFsPromises,
  os: () => ({ EOL: "\n" }),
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
  crypto: () => ({ randomInt: randomInt.bind(null) }),
  events: createEvents,
  util: () => ({
    promisify: promisify.bind(null),
    format: (...values: unknown[]): string =>
      through((port) => port.format("log", values)).slice(0, -1),
  }),
  "prompt-sync": createPromptSync,
  "readline-sync": createReadlineSync,
};

/** Everything here that outlives a run. */
export const lastingParts: object[] = [pathFunctions];
