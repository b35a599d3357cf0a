import { withEvents } from "./emitter";
import { Entry, fileError } from "./files";
import { forbidden } from "./gate";
import { realmHost } from "./host";
import { keyboard, wholeInput } from "./keyboard";
import { resolve } from "./paths";
import { createFeed } from "./streams";
import { bufferOf, bytesOf } from "./text-buffers";
import { timerFunctions } from "./timers";

type Options =
  | string
  | { encoding?: string; flag?: string; flags?: string; recursive?: boolean; force?: boolean };
type Action = (...args: unknown[]) => unknown;

const UNSUPPORTED = ["watch", "symlinkSync", "linkSync"];
const FIRST_DESCRIPTOR = 3;

function settings(options?: Options): Exclude<Options, string> {
  return typeof options === "string" ? { encoding: options } : (options ?? {});
}

function textOf(data: unknown): string {
  const isBuffer = typeof data === "object" && data !== null && Object.hasOwn(data, "toString");
  if (typeof data === "string" || isBuffer) return `${data}`;
  throw new TypeError(`The "data" argument must be of type string. Received type ${typeof data}`);
}

/** The functions that wait for their result, by their names without `Sync`. */
function createActions() {
  const opened: ({ entry: Entry; writes: boolean } | undefined)[] = [];

  function openedAs(descriptor: number): { entry: Entry; writes: boolean } {
    const file = opened[descriptor - FIRST_DESCRIPTOR];
    if (!file) throw fileError("EBADF", "use", descriptor);
    return file;
  }

  function put(name: unknown, data: unknown, flags: string): void {
    const text = textOf(data);
    if (name === 1 || name === 2 || name === "/dev/stdout") realmHost.write(text);
    else if (typeof name !== "number") new Entry(name).write(text, flags);
    else if (openedAs(name).writes) openedAs(name).entry.write(text, "a");
    else throw fileError("EBADF", "write", name);
  }

  function get(name: unknown): string {
    if (name === 0 || name === "/dev/stdin") return wholeInput();
    return (typeof name === "number" ? openedAs(name).entry : new Entry(name)).read();
  }

  return {
    readFile: (name: unknown, options?: Options): unknown =>
      settings(options).encoding ? get(name) : bufferOf(get(name)),
    writeFile: (name: unknown, data: unknown, options?: Options): void =>
      put(name, data, settings(options).flag ?? "w"),
    appendFile: (name: unknown, data: unknown): void => put(name, data, "a"),
    open(name: unknown, flags = "r"): number {
      if (name === "/dev/stdin" || name === "/dev/tty") return 0;
      const entry = new Entry(name);
      const writes = !flags.startsWith("r");
      if (writes) entry.write("", flags);
      else entry.require("open");
      return FIRST_DESCRIPTOR + opened.push({ entry, writes }) - 1;
    },
    write(descriptor: number, data: unknown): number {
      put(descriptor, data, "a");
      return textOf(data).length;
    },
    close(descriptor: number): void {
      if (descriptor >= FIRST_DESCRIPTOR) opened[descriptor - FIRST_DESCRIPTOR] = undefined;
    },
    realpath: (name: unknown): string => resolve(`${name}`),
    access: (name: unknown): void => void new Entry(name).require("access"),
    stat(name: unknown): object {
      const isFile = new Entry(name).require("stat").kind() === "file";
      const size = isFile ? bytesOf(get(name)).length : 0;
      return { size, isFile: (): boolean => isFile, isDirectory: (): boolean => !isFile };
    },
    readdir: (name: unknown): string[] => new Entry(name).list(),
    mkdir: (name: unknown, options?: Options): void =>
      new Entry(name).makeFolder(settings(options).recursive === true),
    unlink: (name: unknown): void => new Entry(name).require("unlink", "file").remove(false),
    rmdir: (name: unknown): void => new Entry(name).require("rmdir", "folder").remove(false),
    rm(name: unknown, options?: Options): void {
      const { force, recursive = false } = settings(options);
      if (!force || new Entry(name).kind() !== "") new Entry(name).remove(recursive);
    },
    copyFile: (from: unknown, to: unknown): void => put(to, get(from), "w"),
    rename(from: unknown, to: unknown): void {
      const text = get(from);
      put(to, text, "w");
      new Entry(from).remove(false);
      // The two names may be one file's.
      put(to, text, "w");
    },
  };
}

/** Work that Node does in the background happens later, so `process.exit` loses it. */
function later(action: () => unknown): Promise<unknown> {
  return new Promise((done) => timerFunctions.setImmediate(done)).then(action);
}

function withCallback(action: Action): Action {
  return (...args) => {
    const done = args.pop();
    if (typeof done !== "function")
      throw new TypeError('The "cb" argument must be of type function.');
    later(() => action(...args)).then(
      (result) => done(null, result),
      (error) => done(error),
    );
  };
}

function createWriteStream(name: unknown, options?: Options): object {
  const entry = new Entry(name);
  let failed = false;
  const inTurn = (action: () => unknown): void =>
    void later(() => failed || action()).catch((error) => {
      failed = true;
      stream.emit("error", error);
    });
  const stream = withEvents({
    write(data: unknown, ...rest: unknown[]): boolean {
      const [text, done] = [textOf(data), rest.at(-1)];
      inTurn(() => entry.write(text, "a"));
      if (typeof done === "function") inTurn(() => done());
      return true;
    },
    end(...args: unknown[]): void {
      const done = typeof args.at(-1) === "function" ? args.pop() : undefined;
      if (done) stream.on("finish", done as Action);
      if (args[0] !== undefined) stream.write(args[0]);
      inTurn(() => [stream.emit("finish"), stream.emit("close")]);
    },
  });
  inTurn(() => entry.write("", settings(options).flags ?? "w"));
  return Object.assign(stream, { close: stream.end });
}

function createReadStream(name: unknown, options?: Options): object {
  if (name === "/dev/stdin") return keyboard().stdin;
  const entry = new Entry(name);
  let begun = false;
  function pour(): void {
    let text: string;
    try {
      text = entry.read();
    } catch (error) {
      feed.stream.emit("error", error);
      return;
    }
    feed.push(text);
    void later(feed.end);
  }
  const feed = createFeed(settings(options).encoding, () => {
    if (!begun) void later(pour);
    begun = true;
  });
  return feed.stream;
}

/** Makes `fs.readSync`, which reads the keyboard alone, and at most a line at a time. */
function keyboardReader(): Action {
  let unread = "";
  return (descriptor, target, offset, length) => {
    if (descriptor !== 0) forbidden("fs.readSync on a file")();
    const buffer = target as Uint8Array;
    if (unread === "") {
      const line = realmHost.readLine();
      unread = line === null ? "" : bytesOf(`${line}\n`);
    }
    const start = Number(offset) || 0;
    const taken = unread.slice(0, Number(length) || buffer.length - start);
    unread = unread.slice(taken.length);
    for (let at = 0; at < taken.length; at++) buffer[start + at] = taken.charCodeAt(at);
    return taken.length;
  };
}

function wrapped(actions: object, wrap: (action: Action) => Action, suffix = ""): object {
  return Object.fromEntries(
    Object.entries(actions).map(([name, action]) => [name + suffix, wrap(action)]),
  );
}

/** One run's `node:fs/promises`. */
export function createFsPromises(): object {
  const { open, write, close, ...actions } = createActions();
  const promised =
    (action: Action): Action =>
    (...args) =>
      later(() => action(...args));
  function openHandle(name: unknown, flags?: string): object {
    const descriptor = open(name, flags);
    const { readFile, writeFile, appendFile } = actions;
    const methods = { readFile, writeFile, appendFile, write, close };
    async function* readLines(): AsyncGenerator<string> {
      const text = `${readFile(descriptor, "utf8")}`;
      if (text !== "") yield* text.replace(/\r?\n$/, "").split(/\r?\n/);
    }
    return { ...wrapped(methods, (action) => promised(action.bind(null, descriptor))), readLines };
  }
  return wrapped({ ...actions, open: openHandle }, promised);
}

/** One run's `node:fs`. */
export function createFs(): object {
  const actions = createActions();
  return {
    ...Object.fromEntries(UNSUPPORTED.map((name) => [name, forbidden(`fs.${name}`)])),
    ...wrapped(actions, (action) => action, "Sync"),
    ...wrapped(actions, withCallback),
    existsSync: (name: unknown): boolean => name !== undefined && new Entry(name).kind() !== "",
    createWriteStream: createWriteStream.bind(null),
    createReadStream: createReadStream.bind(null),
    readSync: keyboardReader(),
    promises: createFsPromises(),
    constants: { F_OK: 0, W_OK: 2, R_OK: 4 },
  };
}
