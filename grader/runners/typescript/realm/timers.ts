import { step } from "./gate";
import { realmHost } from "./host";

type Callback = (...args: unknown[]) => void;

interface Timer {
  due: number;
  every: number | undefined;
  fire(): void;
}

let timers = new Map<number, Timer>();
let lastId = 0;
/** Time that timers have waited, on a line of their own. */
let waited = 0;

export function resetTimers(): void {
  timers = new Map();
  lastId = 0;
  waited = 0;
}

function schedule(callback: Callback, delay: unknown, repeats: boolean, args: unknown[]): number {
  const wait = Math.max(Number(delay) || 0, 0);
  const every = repeats ? wait : undefined;
  timers.set(++lastId, { due: waited + wait, every, fire: () => callback(...args) });
  return lastId;
}

function cancel(id: number): void {
  timers.delete(id);
}

/** Timers take no real time: waiting for one is a sleep. */
export const timerFunctions = {
  setTimeout: (callback: Callback, delay?: number, ...args: unknown[]): number =>
    schedule(callback, delay, false, args),
  setInterval: (callback: Callback, delay?: number, ...args: unknown[]): number =>
    schedule(callback, delay, true, args),
  setImmediate: (callback: Callback, ...args: unknown[]): number =>
    schedule(callback, 0, false, args),
  queueMicrotask: (callback: () => void): void => void Promise.resolve().then(() => callback()),
  clearTimeout: cancel,
  clearInterval: cancel,
  clearImmediate: cancel,
};

export function timeWaited(): number {
  return waited;
}

/** Fires the earliest timer. False when none is due by the time `latest`. */
export function fireTimer(latest: number): boolean {
  let earliest: [number, Timer] | undefined;
  for (const entry of timers) {
    step();
    if (!earliest || entry[1].due < earliest[1].due) earliest = entry;
  }
  if (!earliest || earliest[1].due > latest) return false;
  const [id, timer] = earliest;
  if (timer.due > waited) realmHost.sleep(timer.due - waited);
  waited = timer.due;
  timers.delete(id);
  if (timer.every !== undefined) timers.set(id, { ...timer, due: waited + timer.every });
  timer.fire();
  return true;
}
