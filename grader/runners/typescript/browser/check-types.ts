/// <reference lib="dom" />
import type { SourceText, TypeProblem } from "@funfair/engine/source";
import type { Completion, Cursor } from "../types/complete";

/** With a cursor it asks for completions, and otherwise for type errors. */
export interface TypesQuestion {
  files: readonly SourceText[];
  cursor?: Cursor;
}

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** The compiler is large, so its worker starts only when it is first asked something. */
function ask<Answer>(question: TypesQuestion): Promise<Answer> {
  const send = (resolve: (answer: Answer) => void, reject: (error: Error) => void): void => {
    worker ??= new Worker(new URL("types.js", import.meta.url));
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message = "it could not be loaded" }) => {
      worker?.terminate();
      worker = undefined;
      reject(new Error(`The type checker stopped: ${message}`));
    };
    worker.postMessage(question);
  };
  const answer = queue.then(() => new Promise(send));
  queue = answer.catch(() => {});
  return answer;
}

export function checkTypes(files: readonly SourceText[]): Promise<TypeProblem[]> {
  return ask({ files: files.map(({ path, name, text }) => ({ path, name, text })) });
}

export function completions(files: readonly SourceText[], cursor: Cursor): Promise<Completion[]> {
  return ask({ files, cursor });
}
