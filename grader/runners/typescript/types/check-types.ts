import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { SourceText, TypeProblem } from "@funfair/engine/source";
import { assetPath } from "@funfair/support/paths";
import { isJavaScript } from "../file-kinds";

/** Only a backstop, for types that were made to keep a compiler busy. */
const LONGEST_MILLISECONDS = 120_000;
const LIMITS = { maxOldGenerationSizeMb: 768, maxYoungGenerationSizeMb: 96 };

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function ask(files: readonly SourceText[]): Promise<TypeProblem[]> {
  worker ??= new Worker(assetPath("types", "worker.mjs"), { execArgv: [], resourceLimits: LIMITS });
  const asked = worker;
  asked.ref();
  asked.postMessage(files);
  try {
    const [problems] = await once(asked, "message", {
      signal: AbortSignal.timeout(LONGEST_MILLISECONDS),
    });
    asked.unref();
    return problems;
  } catch (cause) {
    worker = undefined;
    await asked.terminate();
    throw new Error(`The type checker stopped: ${(cause as Error).message}`, { cause });
  }
}

/** Checks types in a thread of its own, which stays warm but never keeps the process alive. */
export function checkTypes(files: readonly SourceText[]): Promise<TypeProblem[]> {
  if (files.every(({ path }) => isJavaScript(path))) return Promise.resolve([]);
  const texts = files.map(({ path, name, text }) => ({ path, name, text }));
  const checked = queue.then(() => ask(texts));
  queue = checked.catch(() => {});
  return checked;
}
