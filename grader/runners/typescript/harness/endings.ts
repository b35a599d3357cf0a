import type { Ending, Place } from "@funfair/engine/transcript";
import { HOME } from "../code";

const FRAME = new RegExp(`^ +at (?:.*? \\(|async )?${HOME}(.+):(\\d+):\\d+\\)?$`, "m");
export const MAX_DETAIL = 500;
const OUT_OF_MEMORY =
  /^RangeError: (Invalid string length|Array buffer allocation failed|(Map|Set) maximum size)/;

/** The innermost line of the student's own in a stack trace. */
export function placeIn(stack = ""): Place | undefined {
  const [, file, line] = FRAME.exec(stack) ?? [];
  return file === undefined ? undefined : { file, line: Number(line) };
}

/** Takes out the names that compiling put in: `_Game.Game.play` was written `Game.play`. */
function asWritten(description: string): string {
  if (!description.startsWith("TypeError")) return description;
  return description
    .replace(/\(0 ?, ([\w$.]+)\)/g, "$1")
    .replace(/(?<=: )_([\w$]+?)\d*\.default\b/, "$1")
    .replace(/(?<=: )(_[\w$]+|exports)\.(?=[\w$])/, "");
}

/** How a run ends when nothing catches an error. */
export function crashEnding(description: string, stack: string): Ending {
  const place = placeIn(stack);
  if (description.startsWith("RangeError: Maximum call stack size")) {
    return { kind: "limit", detail: "stack", place };
  }
  if (OUT_OF_MEMORY.test(description)) return { kind: "limit", detail: "memory", place };
  if (description.startsWith("EvalError: Code generation")) {
    return { kind: "blocked", detail: "eval or new Function", place };
  }
  return { kind: "crashed", detail: asWritten(description.slice(0, MAX_DETAIL)), place };
}
