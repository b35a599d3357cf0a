/** The edits that read the same in every language whose blocks are in braces. */
import type { Edit } from "@funfair/engine/program";
import type { Offsets } from "@funfair/engine/syntax";

function surround(file: string, { start, end }: Offsets, before: string, after: string): Edit[] {
  return [
    { file, start, end: start, text: before },
    { file, start: end, end, text: after },
  ];
}

/**
 * Leaves a loop after one turn of this body. The inner loop takes the body's own `continue`, and the
 * `if` keeps Java from calling the `break` unreachable.
 */
export function goRoundOnce(file: string, body: Offsets): Edit[] {
  return surround(file, body, "{ if (true) do {", "} while (false); break; }");
}

/** Catches what a statement or block throws. `clause` is the language's `catch`, without a body. */
export function catching(file: string, statement: Offsets, clause: string): Edit[] {
  return surround(file, statement, "{ try {", `} ${clause} {} }`);
}

/** Makes a call before a statement. One that is the whole body of another needs braces for that. */
export function callBefore(file: string, statement: Offsets, call: string, alone: boolean): Edit[] {
  return surround(file, statement, `${alone ? "{ " : ""}${call}; `, alone ? " }" : "");
}
