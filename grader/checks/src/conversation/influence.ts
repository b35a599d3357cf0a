import { broke, type Transcript } from "@funfair/engine";
import { shownIn } from "../text/events";
import type { Typed } from "./typing";

/** How much a line matters to what a program prints: not at all, only as an echo, or beyond that. */
export const INFLUENCE = { none: 0, echo: 1, real: 2 } as const;

const OTHER_VALUES = 3;

/** Other lines to try in the place of one: those of other cases, or else a small change to it. */
function othersFor(scripts: readonly (readonly string[])[], line: string, index: number): string[] {
  const ofCases = scripts.flatMap((script) => script[index] ?? []);
  const changed = /\d$/.test(line) ? line.replace(/\d$/, (d) => `${(+d % 9) + 1}`) : `${line}x`;
  const others = [...new Set(ofCases)].filter((other) => other !== line);
  return others.length > 0 ? others.slice(0, OTHER_VALUES) : [changed];
}

function outcomeOf({ events, ending }: Transcript): string {
  return `${shownIn(events)} ${ending.kind}`;
}

function withoutEchoes(text: string, lines: readonly string[]): string {
  const typed = new Set(lines.flatMap((line) => line.toLowerCase().split(/[^\p{L}\d.]+/u)));
  return text
    .toLowerCase()
    .replace(/[\p{L}\d]+(\.\d+)?/gu, (word) => (typed.has(word) ? "" : word));
}

/**
 * How much one line of a script matters, going by what changes when another is typed in its place.
 * A line that a pause swallows does not matter, and one that a name question takes is only echoed.
 */
export async function influenceOf(
  type: (lines: readonly string[]) => Promise<Typed>,
  scripts: readonly (readonly string[])[],
  { script, usual, index }: { script: readonly string[]; usual: Typed; index: number },
): Promise<number> {
  const line = script[index];
  if (line === undefined || index >= usual.turns.length) return INFLUENCE.none;
  let most: number = INFLUENCE.none;
  for (const other of othersFor(scripts, line, index)) {
    const { transcript } = await type(script.with(index, other));
    // Where a line crashes a question that it was not meant for, the error may quote it.
    if (broke(transcript) && broke(usual.transcript)) continue;
    const [before, after] = [outcomeOf(usual.transcript), outcomeOf(transcript)];
    if (before === after) continue;
    most = INFLUENCE.echo;
    if (withoutEchoes(before, [line, other]) !== withoutEchoes(after, [line, other])) {
      return INFLUENCE.real;
    }
  }
  return most;
}
