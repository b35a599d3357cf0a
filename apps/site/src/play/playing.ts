import type { Happening, Step } from "./messages";

/** Where a program is shown. */
export interface Screen {
  /** Clears it for a new run. */
  reset(): void;
  /** Shows what concerns it, and may take time over that. */
  show(happening: Happening): Promise<void> | void;
  /** Waits for a line; `undefined` means that the user stopped the program. */
  readLine?(): Promise<string | undefined>;
  focus?(): void;
}

/** Runs one step in a worker of its own, so that no state is left over and the page stays free. */
async function* happenings(step: Step, signal: AbortSignal): AsyncGenerator<Happening> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url));
  const queue: Happening[] = [];
  let wake = (): void => {};
  const add = (happening: Happening): void => {
    queue.push(happening);
    wake();
  };
  const stop = (): void => add({ kind: "end", why: "finished" });
  worker.addEventListener("message", ({ data }) => add(data));
  worker.addEventListener("error", () => add({ kind: "end", why: "failed" }));
  signal.addEventListener("abort", stop);
  worker.postMessage(step);
  try {
    while (!signal.aborted) {
      const next = queue.shift();
      if (next) yield next;
      else await new Promise<void>((resolve) => (wake = resolve));
      if (next?.kind === "end") return;
    }
  } finally {
    signal.removeEventListener("abort", stop);
    worker.terminate();
  }
}

/** Plays a program on the screens until it ends or is aborted. Gives whether it ended well. */
export async function play(
  program: string,
  screens: Screen[],
  signal: AbortSignal,
): Promise<boolean> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const lines: string[] = [];
  let frames = 0;
  while (!signal.aborted) {
    let why = "finished";
    for await (const happening of happenings({ program, seed, lines, frames }, signal)) {
      await Promise.all(screens.map((screen) => screen.show(happening)));
      if (happening.kind === "frame") frames += 1;
      if (happening.kind === "end") why = happening.why;
    }
    if (why === "more") continue;
    if (why !== "input" || signal.aborted) return why !== "failed";
    const line = await screens.find((screen) => screen.readLine)?.readLine?.();
    if (line === undefined) break;
    lines.push(line);
  }
  return true;
}

/** Waits. */
export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Whether the visitor has asked for less movement. */
export const calm: boolean = matchMedia("(prefers-reduced-motion: reduce)").matches;
