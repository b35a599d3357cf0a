import type { Host } from "@funfair/basics/host";
import type { Ending } from "@funfair/engine/transcript";
import type { Folder } from "../port";

/** What lies outside a running program: the grader's recording, or a person's terminal. */
export interface World extends Required<Host> {
  /** The time, in milliseconds since 1970. */
  now(): number;
  /** With `toEnd`, it gives `null` when there are no more lines, and does not end the run. */
  readLine(toEnd?: boolean): string | null;
  /** The next line is read only because the keyboard was left open. Nothing listens for it. */
  leftOpen(): void;
  /** The working folder, if the run has one. */
  folder?: Folder;
  /** A traced call begins. */
  calling?(index: number, code: string): void;
  /** A call is over. The JSON holds the fields of its `return` event. */
  returned(json: string): void;
  /** A watched program holds these lists of numbers, as JSON. */
  remember?(json: string): void;
  /** Why it ended the run, which any of its methods may do by throwing `STOP`. */
  ending?: Ending;
}
