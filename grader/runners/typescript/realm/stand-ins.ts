import type { STAND_INS } from "../code";
import { createFs, createFsPromises } from "./fs";
import { FileUrl, pathFunctions, resolve } from "./paths";
import { timerFunctions } from "./timers";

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
  "timers/promises": () => ({
    setTimeout: (delay?: number, value?: unknown): Promise<unknown> =>
      new Promise((done) => timerFunctions.setTimeout(done, delay, value)),
  }),
};

/** Everything here that outlives a run. */
export const lastingParts: object[] = [pathFunctions];
