import { randomInt } from "node:crypto";
import { existsSync, mkdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "@funfair/support/user-error";
import { writeAtomically } from "./atomic";
import type { Settings } from "./facts";
import { lock } from "./lock";
import { FEEDBACK, OUTPUTS, RECORD } from "./outputs";
import { freeName, ownPages } from "./own-pages";
import { readJson } from "./read-json";
import { MarksRecord } from "./record";

/** Version 1 had no record: it kept only the last run's results. */
const VERSION = 2;

/** What ties a folder to one class's grading. `results.json` starts with the same fields. */
interface State {
  version: number;
  exercise: string;
  seed: number;
}

/** A marks folder, as it was read. */
export interface ReadFolder {
  path: string;
  exercise: string;
  seed: number;
  record: MarksRecord;
}

/** The `--out` folder, locked for one command. */
export interface MarksFolder extends ReadFolder {
  /** The text that this command last left in `review.csv`. */
  writtenSheet?: string;
  /** Where `fresh` put the earlier marks. */
  aside?: string;
  /** Ties the folder to this exercise, seed and version. A call that is refused never does. */
  claim(): Promise<void>;
  release(): Promise<void>;
}

function statePath(folder: string): string {
  return join(folder, RECORD, "state.json");
}

/** With no `exercise`, the marks of any will do. */
function recordedState(folder: string, exercise?: string): Partial<State> {
  const own = readJson<State>(statePath(folder));
  const state = own?.exercise ? own : readJson<State>(join(folder, OUTPUTS.results));
  const elsewhere = "Choose another folder with --out.";
  if (!state?.exercise) {
    const taken = Object.values(OUTPUTS).find((name) => existsSync(join(folder, name)));
    if (!taken) return {};
    throw new UserError(
      `${folder} already holds a ${taken}, with no record that Funfair wrote it.`,
      `Move that file, so that it is not overwritten. Or: ${elsewhere}`,
    );
  }
  if (state.version !== 1 && !(state === own && state.version === VERSION)) {
    throw new UserError(
      `${folder} was written by a newer Funfair.`,
      `Use that one. Or: ${elsewhere}`,
    );
  }
  if (exercise === undefined || state.exercise === exercise) return state;
  throw new UserError(
    `${folder} holds the marks for ${state.exercise}, not ${exercise}.`,
    elsewhere,
  );
}

/**
 * Moves the record and all that Funfair wrote into a new folder within, which is then a marks folder
 * itself, and returns its path.
 */
function setAside(folder: string): string {
  const pages = ownPages(join(folder, FEEDBACK), {
    unsealedToo: recordedState(folder).version === 1,
  });
  const aside = join(
    folder,
    freeName(folder, (number) => `earlier-${number}`),
  );
  mkdirSync(join(aside, FEEDBACK), { recursive: true });
  // The record goes last, so that an interrupted move leaves it whole where it was.
  for (const name of [
    ...pages.map((page) => join(FEEDBACK, page)),
    ...Object.values(OUTPUTS),
    RECORD,
  ]) {
    if (existsSync(join(folder, name))) renameSync(join(folder, name), join(aside, name));
  }
  return aside;
}

/** Opens or makes the folder. Its seed is the one given, else the one recorded, else a secret one. */
export async function openMarksFolder(
  path: string,
  exercise: string,
  { seed: givenSeed, fresh = false }: { seed?: number; fresh?: boolean } = {},
): Promise<MarksFolder> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new UserError(`${path} is a file.`, "Name a folder with --out.");
  }
  // Asked before the lock as well, so that a refused folder is left untouched.
  recordedState(path, fresh ? undefined : exercise);
  mkdirSync(path, { recursive: true });
  const release = await lock(path);
  try {
    const used = fresh && recordedState(path).exercise;
    const aside = used ? setAside(path) : undefined;
    const seed = givenSeed ?? recordedState(path, exercise).seed ?? randomInt(2 ** 31);
    const state: State = { version: VERSION, exercise, seed };
    const record = new MarksRecord(join(path, RECORD));
    const claim = (): Promise<void> =>
      writeAtomically(statePath(path), JSON.stringify(state), { durable: true });
    return { path, exercise, seed, record, aside, claim, release };
  } catch (error) {
    await release();
    throw error;
  }
}

/** Whether `grade` has written to a folder. */
export function holdsMarks(path: string): boolean {
  return existsSync(statePath(path)) || existsSync(join(path, OUTPUTS.results));
}

function stateOf(path: string): State {
  if (!holdsMarks(path)) {
    throw new UserError(
      `${path} is not a marks folder.`,
      "Name the folder that `funfair grade --out` wrote.",
    );
  }
  const state = recordedState(path) as State;
  if (existsSync(statePath(path)) && state.version === VERSION) return state;
  throw new UserError(
    `${path} has no record: an earlier Funfair wrote it, or it was copied without its hidden ${RECORD} folder.`,
    "Copy the whole folder. Or run `funfair grade` on it once, which keeps its marks.",
  );
}

/** Reads a folder that holds marks, with no lock. */
export function readMarksFolder(path: string): ReadFolder {
  const { exercise, seed } = stateOf(path);
  return { path, exercise, seed, record: new MarksRecord(join(path, RECORD)) };
}

/** Locks a folder that holds marks, for whichever exercise. */
export function reopenMarksFolder(path: string): Promise<MarksFolder> {
  return openMarksFolder(path, stateOf(path).exercise);
}

/** The settings that apply. A folder has none until a grading has begun. */
export function settingsOf({ path, record }: ReadFolder): Settings {
  if (record.settings) return record.settings;
  throw new UserError(`${path} holds no marks yet.`, "Run `funfair grade` first.");
}
