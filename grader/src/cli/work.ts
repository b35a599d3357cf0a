import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { UserError } from "@funfair/support/user-error";
import { knownIds } from "../exercises";
import { exerciseMarkedIn, isMarked } from "../kit/marker";
import { commandLine } from "./invocation";

/** What a command on a student's work is about. */
export interface Work {
  exercise: string;
  dir: string;
  /** The words that are left, which `run` passes to the program. */
  rest: string[];
}

const MODULE_ENDS = [".ts", ".js", ".mjs"];

function namesExercise(word: string): boolean {
  const files = [
    ...[".yaml", ".yml", ...MODULE_ENDS].map((end) => join(word, `exercise${end}`)),
    ...(/[\\/]/.test(word) ? MODULE_ENDS.map((end) => word + end) : []),
  ];
  return knownIds.includes(word) || /\.(ya?ml|[cm]?[jt]s)$/i.test(word) || files.some(existsSync);
}

/** The folder that `new` made, if the current one is that or lies within it. */
function markedAround(folder: string = resolve()): string | undefined {
  if (isMarked(folder)) return relative(".", folder) || ".";
  return dirname(folder) === folder ? undefined : markedAround(dirname(folder));
}

/** Reads `[exercise] [dir] [arguments...]`. A folder that `new` made supplies the exercise. */
export function workFrom(command: string, words: readonly string[]): Work {
  const [first, dir = ".", ...rest] = words;
  if (first !== undefined && namesExercise(first)) return { exercise: first, dir, rest };
  const passesOn = command === "run";
  if (first !== undefined && isMarked(first) && (passesOn || words.length === 1)) {
    return { exercise: exerciseMarkedIn(first), dir: first, rest: words.slice(1) };
  }
  const around = markedAround();
  if (around && (passesOn || first === undefined)) {
    return { exercise: exerciseMarkedIn(around), dir: around, rest: [...words] };
  }
  if (first !== undefined) return { exercise: first, dir, rest };
  throw new UserError(
    "No exercise was named, and this is not a folder that `funfair new` made.",
    `Name one, as in: ${commandLine(command, "guess")}. \`funfair list\` shows them all.`,
  );
}
