import { withoutCodes } from "@funfair/checks";
import { printed, type RunEvent, type Transcript } from "@funfair/engine";

/** What happened after a number of lines had been typed, up to the next line or a later one. */
export function after({ events }: Transcript, typed: number, until: number = typed): RunEvent[] {
  let inputs = 0;
  return events.filter(({ kind }) => {
    if (kind === "input") inputs += 1;
    return inputs >= typed && inputs <= until;
  });
}

/** All that happened once a number of lines had been typed. */
export function since(transcript: Transcript, typed: number): RunEvent[] {
  return after(transcript, typed, Number.POSITIVE_INFINITY);
}

export function drawsIn(events: readonly RunEvent[]): number {
  return events.reduce((sum, event) => sum + (event.kind === "draws" ? event.count : 0), 0);
}

/** What a person would read: no colour codes, and a new line after each line typed. */
export function textOf(events: readonly RunEvent[]): string {
  const typed = (event: RunEvent): RunEvent =>
    event.kind === "input" ? { kind: "output", text: "\n" } : event;
  return withoutCodes(printed(events.map(typed)));
}

export function linesOf(text: string): string[] {
  return text.split("\n").filter((line) => line.trim() !== "");
}

/** A text without its numbers and spacing, which is the same whenever it is printed. */
export function shapeOf(text: string): string {
  return text.replace(/\d+/g, "#").replace(/[^\S\n]+/g, "");
}

/** The shape of a text's last line with words in it: a bare `>` is the same at every prompt. */
export function promptOf(text: string): string {
  return shapeOf(linesOf(text).findLast((line) => /\p{L}/u.test(line)) ?? "");
}
