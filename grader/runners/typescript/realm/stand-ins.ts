import { HOME, type STAND_INS } from "../code";
import { timerFunctions } from "./timers";

/** Enough of `URL` for a file to ask whether it is the one being run. */
export class FileUrl {
  readonly href: string;
  readonly pathname: string;

  constructor(url: unknown) {
    this.href = String(url);
    this.pathname = this.href.replace(/^file:(\/\/)?/, "");
  }

  toString(): string {
    return this.href;
  }
}

function join(...parts: string[]): string {
  return parts.join("/").replace(/\/(\.?\/)+/g, "/");
}

function resolve(...parts: string[]): string {
  return parts.reduce((base, part) => (part.startsWith("/") ? part : join(base, part)), HOME);
}

export function dirname(path: string): string {
  return path.replace(/\/?[^/]*$/, "");
}

function basename(path: string, suffix = ""): string {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return name.endsWith(suffix) ? name.slice(0, name.length - suffix.length) : name;
}

/** What importing one of Node's allowed modules gives: the parts that small programs use. */
export const standIns: Record<(typeof STAND_INS)[number], () => object> = {
  process: () => globalThis.process,
  perf_hooks: () => ({ performance: globalThis.performance }),
  path: () => ({ join, resolve, dirname, basename, normalize: join, sep: "/" }),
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
export const lastingParts: object[] = [join, resolve, dirname, basename];
