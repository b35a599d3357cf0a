import type { Transcript } from "@funfair/engine";
import type { Figure } from "../figures/figures";
import type { WantedCell } from "./key";
import type { Cell } from "./layout";

/** A number of the student's, with the names of its place. */
export type ShownCell = Cell & Pick<Figure, "byWording" | "byPosition">;

/** One case, with both outputs read. */
export interface Reading {
  /** The numbers of each of the reference's answers. */
  wanted: readonly WantedCell[][];
  shown: readonly ShownCell[];
  /** The numbers that were typed. */
  inputs: readonly number[];
  /** For each of the handout's lines that was read, how many lines had been typed before it. */
  turns: readonly number[];
  transcript: Transcript;
}

/** Whether a student's number shows one of the reference's. */
export type Matcher = (shown: Cell, wanted: WantedCell) => boolean;

/** Where a program shows one answer, as learned from many cases. */
export interface Finder {
  /** Whether it is there in every one of those cases. */
  isAlwaysRight: boolean;
  /** The numbers that show it in one case: each showing of a single number, or a list's first. */
  find(reading: Reading): Cell[];
  /** What is wrong with it in one case, if anything. */
  faultIn(reading: Reading): string | undefined;
}

/** What to call an answer in a message. */
export function nameOf(kind: string, label: readonly string[]): string {
  return label.length > 0 ? `The ${kind} for "${label.slice(0, 6).join(" ")}"` : `The ${kind}`;
}
