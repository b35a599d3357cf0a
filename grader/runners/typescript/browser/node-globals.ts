/// <reference lib="dom" />
// The build gives these to the harness in place of Node's globals of the same names.

interface Scheduler {
  postTask(task: () => void, options: { priority: string }): void;
}

const { scheduler } = globalThis as { scheduler?: Scheduler };
const hops = new MessageChannel();
let onRejection: ((reason: unknown) => void) | undefined;

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onRejection?.(event.reason);
});

/** Calls back when promises have settled, and after any rejection that nothing handled is reported. */
export function setImmediate(callback: () => void): void {
  if (scheduler) scheduler.postTask(callback, { priority: "background" });
  else {
    hops.port1.onmessage = ({ data: isLast }) =>
      isLast ? callback() : hops.port2.postMessage(true);
    hops.port2.postMessage(false);
  }
}

export const process = {
  on(_event: "unhandledRejection", listener: (reason: unknown) => void): void {
    onRejection = listener;
  },
  off(): void {
    onRejection = undefined;
  },
  /** A worker cannot measure its memory. The browser's own limit ends a program that fills it. */
  memoryUsage: () => ({ arrayBuffers: 0 }),
};
