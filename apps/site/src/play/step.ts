import type { Happening, Step } from "./messages";
// The worker's code is part of this script, so a game goes on when the network does not.
import StepWorker from "./worker?worker&inline";

function startWorker(step: Step, report: (happening: Happening) => void): Worker | undefined {
  const failed = (): void => report({ kind: "end", why: "no-worker" });
  try {
    const worker = new StepWorker();
    worker.addEventListener("message", ({ data }) => report(data));
    worker.addEventListener("error", failed);
    worker.postMessage(step);
    return worker;
  } catch {
    failed();
    return undefined;
  }
}

/** Runs one step in a worker of its own, so that no state is left over and the page stays free. */
export async function* happenings(step: Step, stopped: AbortSignal): AsyncGenerator<Happening> {
  const queue: Happening[] = [];
  let wake = (): void => {};
  const worker = startWorker(step, (happening) => {
    queue.push(happening);
    wake();
  });
  const stop = (): void => wake();
  stopped.addEventListener("abort", stop);
  try {
    while (!stopped.aborted) {
      const next = queue.shift();
      if (next) yield next;
      else await new Promise<void>((resolve) => (wake = resolve));
      if (next?.kind === "end") return;
    }
  } finally {
    stopped.removeEventListener("abort", stop);
    worker?.terminate();
  }
}
