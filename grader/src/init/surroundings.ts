/** The arguments and files without which a solution cannot run. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { FileSpec, Inputs, ValueSpec } from "@funfair/checks/declared";
import { readText } from "@funfair/support/read-text";
import type { Clues } from "./clues";
import { INPUT_FILE } from "./dialogue";
import { WORD } from "./values";

/** One guess at what a solution needs. */
export interface Surroundings {
  /** An example, to find the dialogue in. */
  example: { args?: string[]; files?: Record<string, string> };
  files?: Inputs["files"];
}

/** Lines that data files often have, the plainest first. */
const COMMON_FILES = [
  "3\n5\n4\n",
  "Ada 3\nBo 5\n",
  "Ada 3 5\nBo 4 7\n",
  "Ada,3\nBo,5\n",
  "one two\nsix\n",
];

function valueLike(word: string): ValueSpec {
  if (!/^-?\d+(\.\d+)?$/.test(word)) return WORD;
  const range = [0, Math.max(100, Math.ceil(Number(word)))] as const;
  return word.includes(".") ? { decimal: range } : { int: range };
}

/** Lines like those of a text: its columns if it has plain ones, and else a choice of its own lines. */
function linesLike(text: string): ValueSpec[] {
  const lines = [...new Set(text.split(/\r?\n/).filter((line) => line.trim()))].slice(0, 12);
  const rows = lines.map((line) => line.trim().split(/ +/));
  const isPlain = rows.flat().every((word) => /^(\p{L}+|-?\d+(\.\d+)?)$/u.test(word));
  const [first = []] = rows;
  const isTable = isPlain && rows.every(({ length }) => length === first.length);
  const row = first.length === 1 ? first.map(valueLike) : [first.map(valueLike)];
  return [{ repeat: [1, 8], of: isTable ? row : [{ "one-of": lines }] }];
}

/** Whether a file's name stands where a file is opened for writing, or says that it is the output. */
function isWritten(name: string, { code }: Clues): boolean {
  const opening = String.raw`(Writer|PrintStream|OutputStream|write\w*|append\w*)\((new \w+\(|Paths?\.\w+\()*`;
  const quoted = `["']${name}["']`;
  const uses = [opening + quoted, String.raw`${quoted},\s*(mode=)?["'][wa]`, `OUT\\w* = ${quoted}`];
  return new RegExp(uses.join("|")).test(code) || /^(out|report|result)/i.test(name);
}

function argumentGuesses({ args, usesFiles }: Clues): (string[] | undefined)[] {
  if (args === 0) return [undefined];
  const numbers = Array.from({ length: args === "any" ? 2 : args }, (_, at) => String(3 + at));
  const named = numbers.map((it, at) => [INPUT_FILE, "output.txt"][at] ?? it);
  return [...(usesFiles ? [named] : []), numbers];
}

/**
 * Guesses at a solution's surroundings, the likeliest first. A data file beside the solution is
 * used both as it is and as a model for generated ones.
 */
export function guessesFor(folder: string, clues: Clues): Surroundings[] {
  const read = clues.fileNames.filter((name) => !isWritten(name, clues));
  const isToldName = clues.args !== 0 || /file/i.test(clues.wording.join());
  const names = read.length === 0 && isToldName ? [INPUT_FILE] : read;
  const present = names.filter((name) => existsSync(join(folder, name)));
  const own = present.map((name) => ({ name, text: readText(join(folder, name), "data file") }));
  const sets =
    own.length > 0 ? [own] : COMMON_FILES.map((text) => names.map((name) => ({ name, text })));
  return argumentGuesses(clues).flatMap((args): Surroundings[] => {
    if (!clues.usesFiles) return [{ example: { args } }];
    return sets.flatMap((set) => {
      const example = {
        args,
        files: Object.fromEntries(set.map(({ name, text }) => [name, text])),
      };
      const generated = set.map(({ name, text }): FileSpec => ({ name, lines: linesLike(text) }));
      return [generated, ...(own.length > 0 ? [own] : [])].map((files) => ({ example, files }));
    });
  });
}
