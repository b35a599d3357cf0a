import type { Rubric } from "@funfair/engine/result";
import type { FoundAssignment } from "../exercises";
import type { PackedFile } from "./archives";

/** What is being exported. */
export interface Order {
  assignment: FoundAssignment;
  rubric: Rubric | undefined;
}

/** Somewhere that an exercise can be sent. */
export interface Target {
  /** The endings that its file may have; the first is the usual one. */
  extensions: readonly [string, ...string[]];
  /** Makes the one file. */
  pack(order: Order): Uint8Array;
  /** Where the platform wants a folder: its files, for an `--out` that is one. */
  loose?(order: Order): PackedFile[];
  /** What the instructor does next, a sentence a line. */
  nextSteps(order: Order, path: string): string[];
}
