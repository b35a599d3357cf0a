import { step } from "./gate";

export type Listener = (...args: never[]) => unknown;

/** The part of Node's `EventEmitter` that small programs use. */
export interface Emitter {
  on(event: string, listener: Listener): unknown;
  once(event: string, listener: Listener): unknown;
  off(event: string, listener: Listener): unknown;
  emit(event: string, ...args: unknown[]): boolean;
  listeners(event: string): Listener[];
}

/** Gives an object events. Its methods are its own, so nothing of them outlives the run. */
export function withEvents<Target extends object>(
  target: Target,
  onListen?: (event: string) => void,
): Target & Emitter {
  let entries: { event: string; listener: Listener; once: boolean }[] = [];
  const adder = (once: boolean) => (event: string, listener: Listener) => {
    if (typeof listener !== "function") {
      throw new TypeError('The "listener" argument must be of type function.');
    }
    entries.push({ event, listener, once });
    onListen?.(event);
    return target;
  };
  const listeners = (event: string): Listener[] =>
    entries.filter((it) => it.event === event).map((it) => it.listener);
  function off(event: string, listener: Listener): Target {
    const last = entries.findLast((it) => it.event === event && it.listener === listener);
    entries = entries.filter((it) => it !== last);
    return target;
  }
  return Object.assign(target, {
    on: adder(false),
    addListener: adder(false),
    once: adder(true),
    off,
    removeListener: off,
    listeners,
    listenerCount: (event: string): number => listeners(event).length,
    setMaxListeners: (): Target => target,
    removeAllListeners(event?: string): Target {
      entries = entries.filter((it) => event !== undefined && it.event !== event);
      return target;
    },
    emit(event: string, ...args: unknown[]): boolean {
      const called = listeners(event);
      if (event === "error" && called.length === 0) throw args[0];
      entries = entries.filter((it) => !(it.once && it.event === event));
      for (const listener of called) {
        step();
        Reflect.apply(listener, target, args);
      }
      return called.length > 0;
    },
  });
}

/** The listeners of the iterators below, each with whether anything awaits its next value. */
const awaited = new WeakMap<object, () => boolean>();

/** The listeners for an event, without those of an iterator that nobody is asking. */
export function activeListeners(source: Emitter, event: string): unknown[] {
  return source.listeners(event).filter((listener) => awaited.get(listener)?.() ?? true);
}

/** The values of one event, for `for await`, until the event `last`. Leaving early calls `leave`. */
export function eventsOf(
  source: Emitter,
  [event, last]: [event: string, last: string],
  leave: () => void,
): AsyncIterableIterator<unknown> {
  type Step = IteratorResult<unknown>;
  const values: unknown[] = [];
  const waiting: { resolve(next: Step): void; reject(error: unknown): void }[] = [];
  let done = false;
  let failure: unknown;
  function serve(): void {
    while (waiting.length > 0 && (values.length > 0 || done)) {
      const taker = waiting.shift();
      if (values.length > 0) taker?.resolve({ value: values.shift(), done: false });
      else if (failure) taker?.reject(failure);
      else taker?.resolve({ value: undefined, done: true });
    }
  }
  function take(value: unknown): void {
    values.push(value);
    serve();
  }
  function finish(error?: unknown): void {
    done = true;
    failure ??= error;
    source.off(event, take);
    serve();
  }
  awaited.set(take, () => waiting.length > 0);
  source.on(event, take);
  source.on(last, () => finish());
  source.on("error", finish);
  return {
    next: () =>
      new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        serve();
      }),
    async return() {
      finish();
      leave();
      return { value: undefined, done: true };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/** One run's `node:events`. */
export function createEvents(): object {
  function EventEmitter(this: object): void {
    const own = Object.entries(withEvents({}));
    // A subclass may have a method of the same name.
    for (const [name, method] of own) if (!(name in this)) Reflect.set(this, name, method);
  }
  const once = (source: Emitter, event: string): Promise<unknown[]> =>
    new Promise((resolve) => source.once(event, (...args: unknown[]) => resolve(args)));
  return Object.assign(EventEmitter, { EventEmitter, once });
}
