import type { PackedFile } from "./archives";
import type { Order } from "./order";

/** The exercises of one exported file. */
export type Orders = readonly [Order, ...Order[]];

/** Somewhere that an exercise can be sent. */
export interface Target {
  /** The endings that its file may have; the first is the usual one. */
  extensions: readonly [string, ...string[]];
  /** Set where one file holds a whole course. A platform has a bundle for each assignment. */
  holdsSeveral?: boolean;
  /** Set where students cannot read the export. */
  isSecret?: boolean;
  /** Makes the one file. */
  pack(orders: Orders): Uint8Array;
  /** Where the platform wants a folder: its files, for an `--out` that is one. */
  loose?(orders: Orders): PackedFile[];
  /** What the instructor does next, a sentence a line. */
  nextSteps(orders: Orders, path: string): string[];
}
