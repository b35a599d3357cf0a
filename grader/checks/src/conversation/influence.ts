import { broke, type Transcript } from "@funfair/engine";
import { nth } from "../lists";
import { shownIn } from "../text/events";
import type { Typed } from "./typing";

/** How much a line matters to what a program prints: not at all, only as an echo, or beyond that. */
export const INFLUENCE = { none: 0, echo: 1, real: 2 } as const;

const OTHER_VALUES = 2;
const MOST_SCRIPTS = 3;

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

type Type = (lines: readonly string[]) => Promise<Typed>;

async function influenceIn(
  type: Type,
  script: readonly string[],
  index: number,
  others: readonly string[],
): Promise<number> {
  const line = nth(script, index);
  const usual = await type(script);
  let most: number = INFLUENCE.none;
  for (const other of index < usual.turns.length ? others : []) {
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

/**
 * How much the line at `index` matters, going by what changes when another is typed in its place.
 * A line that a pause swallows does not matter, and one that a name question takes is only echoed.
 * In one case even a real answer may make no difference, so the first few scripts are tried.
 */
export async function influenceOf(
  type: Type,
  scripts: readonly (readonly string[])[],
  index: number,
): Promise<number> {
  let most: number = INFLUENCE.none;
  for (const script of scripts.filter(({ length }) => index < length).slice(0, MOST_SCRIPTS)) {
    const others = othersFor(scripts, nth(script, index), index);
    most = Math.max(most, await influenceIn(type, script, index, others));
    if (most === INFLUENCE.real) break;
  }
  return most;
}
