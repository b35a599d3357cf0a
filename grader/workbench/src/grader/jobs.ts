import type { CheckResult, Result } from "@funfair/engine/result";
import type { Ending, RunEvent } from "@funfair/engine/transcript";
import type { WorkFile } from "../lesson";

/** A person's run so far. It is made again from the start each time that it is to go further. */
export interface Play {
  /** The file in the editor, which chooses among several programs. */
  open: string;
  seed: number;
  clock: number;
  args: string[];
  lines: string[];
  endOfInput: boolean;
  /** It is stopped at this sleep, so that an endless animation can be shown. */
  sleeps: number;
  /** How many events the page already has. */
  shown: number;
}

/** What the page can ask of the grader's worker. Each job also takes the student's files. */
export interface Jobs {
  check(files: WorkFile[]): Promise<Result>;
  /** Judges the case with this token alone. */
  replay(files: WorkFile[], token: string): Promise<CheckResult | undefined>;
  play(files: WorkFile[], play: Play): Promise<Played>;
  pack(files: WorkFile[]): Promise<{ zip: Uint8Array; warnings: string[] }>;
}

/** What is new in a run, and the files that it has written. */
export interface Played {
  events: RunEvent[];
  ending: Ending;
  written: WorkFile[];
}

/** A job gives any number of checks, and then its value or a fault. */
export type Report = { check: CheckResult } | { value: unknown } | { fault: string };
