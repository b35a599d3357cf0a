import { randomInt } from "node:crypto";
import { existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "@funfair/support/user-error";
import { writeAtomically } from "./atomic";
import { lock } from "./lock";
import { readJson } from "./read-json";

/** What `grade` writes for people. */
export const OUTPUTS = {
  results: "results.json",
  grades: "grades.csv",
  review: "review.csv",
  gradebook: "gradebook.csv",
  report: "report.html",
} as const;

/** What ties a folder to one class's grading. `results.json` starts with the same fields. */
interface State {
  version: number;
  exercise: string;
  seed: number;
}

/** The `--out` folder, locked for one grading. */
export interface MarksFolder {
  seed: number;
  /** Where the grader keeps what is not for people. */
  private: string;
  release(): void;
}

function recordedState(folder: string, statePath: string, exercise: string): Partial<State> {
  const state = [statePath, join(folder, OUTPUTS.results)].reduce<Partial<State> | undefined>(
    (found, path) => (found?.exercise ? found : readJson<State>(path)),
    undefined,
  );
  const elsewhere = "Choose another folder with --out.";
  if (!state?.exercise) {
    const taken = Object.values(OUTPUTS).find((name) => existsSync(join(folder, name)));
    if (!taken) return {};
    throw new UserError(
      `${folder} already holds a ${taken}, with no record that Funfair wrote it.`,
      `Move that file, so that it is not overwritten. Or: ${elsewhere}`,
    );
  }
  if (state.version !== 1) {
    throw new UserError(
      `${folder} was written by a newer Funfair.`,
      `Use that one. Or: ${elsewhere}`,
    );
  }
  if (state.exercise === exercise) return state;
  throw new UserError(
    `${folder} holds the marks for ${state.exercise}, not ${exercise}.`,
    elsewhere,
  );
}

/** Opens or makes the folder. Its seed is the one given, else the one recorded, else a secret one. */
export async function openMarksFolder(
  folder: string,
  exercise: string,
  givenSeed: number | undefined,
): Promise<MarksFolder> {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new UserError(`${folder} is a file.`, "Name a folder with --out.");
  }
  const own = join(folder, ".funfair");
  const statePath = join(own, "state.json");
  // Asked before the lock as well, so that a refused folder is left untouched.
  recordedState(folder, statePath, exercise);
  mkdirSync(own, { recursive: true });
  const release = lock(join(own, "lock"), folder);
  const seed = givenSeed ?? recordedState(folder, statePath, exercise).seed ?? randomInt(2 ** 31);
  const state: State = { version: 1, exercise, seed };
  await writeAtomically(statePath, JSON.stringify(state), { durable: true });
  return { seed, private: own, release };
}
