import { activeListeners, eventsOf, withEvents } from "./emitter";
import { keyboard, type Reader } from "./keyboard";
import type { Readable } from "./streams";

type Answer = (line: string) => void;

interface Options {
  input: Readable;
  output?: { write(text: string): void };
  prompt?: string;
}

function createInterface({ input, output, prompt = "> " }: Options, promises: boolean): object {
  if (typeof input?.on !== "function") throw new TypeError("input.on is not a function");
  let pending: { query: string; answer: Answer } | undefined;
  let partial = "";
  let closed = false;
  let lines: AsyncIterableIterator<unknown> | undefined;

  function deliver(line: string): void {
    const asked = pending;
    pending = undefined;
    if (asked) asked.answer(line);
    else self.emit("line", line);
  }

  function onData(chunk: unknown): void {
    const whole = `${partial}${chunk}`.split(/\r?\n/);
    partial = whole.pop() ?? "";
    for (const line of whole) deliver(line);
  }

  function onEnd(): void {
    if (partial !== "") self.emit("line", partial);
    close();
  }

  function close(): void {
    if (closed) return;
    closed = true;
    keyboard().readers.delete(reader);
    input.off("data", onData);
    input.off("end", onEnd);
    input.pause();
    self.emit("close");
  }

  function show(text: string): void {
    if (!closed) input.resume();
    output?.write(text);
  }

  /** As in Node, a second question only repeats the first while that has no answer. */
  function ask(query: unknown, answer: unknown): void {
    if (closed) {
      throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    }
    if (typeof answer !== "function") return;
    pending ??= { query: `${query ?? ""}`, answer: answer as Answer };
    show(pending.query);
  }

  const self = withEvents({
    input,
    output,
    close,
    question: (query: unknown, ...rest: unknown[]): unknown =>
      promises ? new Promise((answer) => ask(query, answer)) : ask(query, rest.at(-1)),
    prompt: (): void => show(prompt),
    getPrompt: (): string => prompt,
    setPrompt(text: string): void {
      prompt = text;
    },
    pause: (): unknown => input.pause() && self,
    resume: (): unknown => input.resume() && self,
    write: onData,
    [Symbol.asyncIterator]: (): unknown => (lines ??= eventsOf(self, ["line", "close"], close)),
    get closed(): boolean {
      return closed;
    },
  });
  const promisified = (query: unknown): unknown => new Promise((answer) => ask(query, answer));
  Reflect.set(self.question, Symbol.for("nodejs.util.promisify.custom"), promisified);
  const reader: Reader = {
    asks: () => pending !== undefined,
    listens: () => activeListeners(self, "line").length > 0,
    awaitsEnd: () => reader.listens() && self.listeners("close").length > 0,
  };
  if (input === keyboard().stdin) keyboard().readers.add(reader);
  input.on("data", onData);
  input.on("end", onEnd);
  input.on("error", (error: unknown) => self.emit("error", error));
  input.resume();
  return self;
}

/** One run's `node:readline`, or `node:readline/promises`. There is no cursor to move. */
export function createReadline(promises: boolean): object {
  const nothing = (): boolean => true;
  function create(first: Options | Readable, output?: Options["output"]): object {
    return createInterface("input" in first ? first : { input: first, output }, promises);
  }
  return {
    createInterface: create,
    Interface: create,
    ...{ clearLine: nothing, clearScreenDown: nothing, cursorTo: nothing, moveCursor: nothing },
    ...(!promises && { promises: createReadline(true) }),
  };
}
