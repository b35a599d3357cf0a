import type { FromHarness, ToHarness } from "../../shared/protocol";

/** A run from its start, with the answer to each of its waits so far. */
export interface Attempt {
  type: "attempt";
  run: Extract<ToHarness, { type: "run" }>;
  answers: ToHarness[];
}

/** What a harness in a worker takes, as JSON. */
export type ToWorker = Attempt | Extract<ToHarness, { type: "load" }>;

/**
 * What followed an attempt's last answer. After a `wait` there may be the `end` that leaving leads
 * to. It is empty when an earlier run has left the worker unfit for another.
 */
export type FromWorker = FromHarness[];

/** What the grader asks of the page, since only a page can make a frame. */
export type ToSandbox =
  { type: "start"; id: number; port: MessagePort } | { type: "kill"; id: number };

/** A harness has gone. With no `id`, all have. */
export interface Loss {
  id?: number;
  diagnostics: string;
}
