import { Entry, fileError } from "./files";
import { forbidden, halt, through } from "./gate";
import { realmHost } from "./host";
import { timerFunctions } from "./timers";

type Options =
  | string
  | { encoding?: string; flag?: string; flags?: string; recursive?: boolean; force?: boolean };
type Action = (...args: unknown[]) => unknown;

const UNSUPPORTED = ["createReadStream", "readSync", "watch", "symlinkSync", "linkSync"];
const FIRST_DESCRIPTOR = 3;

function settings(options?: Options): Exclude<Options, string> {
  return typeof options === "string" ? { encoding: options } : (options ?? {});
}

/** Files hold text, so this is as much of a `Buffer` as a program gets. */
function bufferOf(text: string): object {
  return { length: text.length, toString: (): string => text };
}

function textOf(data: unknown): string {
  const isBuffer = typeof data === "object" && data !== null && Object.hasOwn(data, "toString");
  if (typeof data === "string" || isBuffer) return `${data}`;
  throw new TypeError(`The "data" argument must be of type string. Received type ${typeof data}`);
}

/** At a keyboard whose input never ends, this would wait for ever. */
function wholeInput(): string {
  if (!through((port) => port.inputEnds())) halt("blocked", "node:fs");
  let text = "";
  for (let line = realmHost.readLine(); line !== null; line = realmHost.readLine())
    text += `${line}\n`;
  return text;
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
    access: (name: unknown): void => void new Entry(name).require("access"),
    stat(name: unknown): object {
      const isFile = new Entry(name).require("stat").kind() === "file";
      const size = isFile ? encodeURI(get(name)).replace(/%../g, "%").length : 0;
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
  const listeners: [event: string, listener: Action][] = [];
  let failed = false;
  const emit = (event: string, value?: unknown): boolean => {
    const wanted = listeners.filter(([to]) => to === event);
    for (const [, listener] of wanted) listener(value);
    return wanted.length > 0;
  };
  const inTurn = (action: () => unknown): void =>
    void later(() => failed || action()).catch((error) => {
      failed = true;
      if (!emit("error", error)) throw error;
    });
  const stream = {
    on(event: string, listener: Action): object {
      listeners.push([event, listener]);
      return stream;
    },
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
      inTurn(() => [emit("finish"), emit("close")]);
    },
  };
  inTurn(() => entry.write("", settings(options).flags ?? "w"));
  return Object.assign(stream, { once: stream.on, close: stream.end });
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
    return wrapped(methods, (action) => promised(action.bind(null, descriptor)));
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
    promises: createFsPromises(),
    constants: { F_OK: 0, W_OK: 2, R_OK: 4 },
  };
}
