import { DateTime } from "luxon";
import type { Notice } from "../notice";
import type { Roster } from "./roster";

/** What a layout reads out of the name of a file or folder in a download. */
export interface Claim {
  /** Tells the students apart. */
  id: string;
  name: string;
  /** A username, e-mail address or student number that a gradebook may know them by. */
  logins?: string[];
  late?: boolean;
  /** Tells one student's attempts apart. */
  attempt?: Attempt;
  /** The uploaded file's own name, where the entry's name wraps it. */
  file?: string;
  /** The entry's name up to the file's own, where that is not the whole of it. */
  prefix?: string;
  /** The assignment that the entry names, where it does. */
  assignment?: string;
  /** Why this reading of the name is not certain. */
  doubt?: string;
  /** Of two uploads with one name, the higher is the newer. */
  serial?: number;
  /** Set for what is no upload: a receipt, or text typed into the system. */
  typed?: boolean;
}

/** One of several hand-ins. */
export interface Attempt {
  /** As the download writes it. */
  label: string;
  /** Higher for a later attempt; absent when the label cannot be read. */
  order?: number;
  /** As `2026-10-01T23:58:07` by the course's own clock, or with a `Z` after it in UTC. */
  time?: string;
}

/** The owners of an entry, by its name and its folder's; none if the name is not the layout's. */
export type Claimer = (name: string, parent: string) => Claim[];

/** What a layout may look at before it claims entries. */
export interface Listing {
  /** The name of every file and folder, at any depth. */
  names: readonly string[];
  /** The gradebook, if it is this system's. */
  roster?: Roster;
  /** A layout adds to these what it finds doubtful. */
  notices: Notice[];
  /** The text of each file whose name fits, read one at a time. */
  texts(pattern: RegExp): AsyncIterable<{ name: string; text: string }>;
}

/** How one system names the entries of its bulk download. */
export interface Layout {
  /** As people name it. */
  system: string;
  /** Whether an entry is named in this system's way. */
  recognises(name: string, parent: string, isFolder: boolean): boolean;
  /** Set where the system writes no folders, so that a folder around all the work is a wrapper. */
  flat?: boolean;
  open(listing: Listing): Promise<Claimer>;
  /** The system's own files, which belong to no student. */
  furniture?: RegExp;
}

/** An attempt made at a time, given as year, month, day, hour, minute and second. */
export function attemptAt(label: string, parts: readonly number[]): Attempt {
  const [year = Number.NaN, month = 1, ...rest] = parts;
  const order = Date.UTC(year, month - 1, ...rest);
  if (Number.isNaN(order)) return { label };
  return { label, order, time: new Date(order).toISOString().slice(0, 19) };
}

/** The first six numbers of a timestamp that starts with the year. */
export function numbersOf(stamp: string): number[] {
  return (stamp.match(/\d+/g) ?? []).slice(0, 6).map(Number);
}

/** An attempt at a time such as `2026-10-02 06:58:07.9 Z`, which is in UTC unless it gives an offset. */
export function attemptFromStamp(stamp: string): Attempt {
  const iso = stamp.replace(" ", "T").replace(/\s+|UTC$/g, "");
  const moment = DateTime.fromISO(iso, { zone: "utc" });
  if (!moment.isValid) return { label: stamp };
  return { label: stamp, order: moment.toMillis(), time: `${moment.toISO().slice(0, 19)}Z` };
}
