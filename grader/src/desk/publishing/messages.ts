import type { Concern } from "../../class/concern";

/** To the publishing process: how many changes the desk has saved, and whether they are the last. */
export interface Order {
  changes: number;
  last?: boolean;
}

/** What came of writing the files for people. */
export interface Written {
  /** How many of the desk's changes they show. */
  changes: number;
  /** Why they could not be written. */
  problem?: string;
  concerns: Concern[];
  /** What to upload, and how. */
  upload: string[];
}

/** From the publishing process: first whether it has the folder, and then each writing. */
export type News = { locked: true } | { refused: string } | Written;

/** How the files for people stand. */
export interface Publication extends Omit<Written, "changes"> {
  /** Whether they show every change. */
  current: boolean;
  /** Grows whenever there is news for an open page. */
  version: number;
}
