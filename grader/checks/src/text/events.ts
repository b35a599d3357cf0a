import { printed, type RunEvent, type Transcript } from "@funfair/engine";
import { withoutCodes } from "./codes";

/**
 * What happened once `typed` lines had been typed, up to the next line. With `until`, it goes on to
 * the program's answer to that many lines, or to the end for `Infinity`.
 *
 * @example
 * ```ts
 * const transcript = await program.run({ lines: ["2"] });
 * drawsIn(eventsAfter(transcript, 1)); // => 2
 * ```
 */
export function eventsAfter({ events }: Transcript, typed: number, until = typed): RunEvent[] {
  let inputs = 0;
  return events.filter(({ kind }) => {
    if (kind === "input") inputs += 1;
    return inputs >= typed && inputs <= until;
  });
}

/**
 * How many random numbers were drawn.
 *
 * @example
 * ```ts
 * const { events } = await program.run({ lines: ["3"] });
 * drawsIn(events); // => 3
 * ```
 */
export function drawsIn(events: readonly RunEvent[]): number {
  return events.reduce((sum, event) => sum + (event.kind === "draws" ? event.count : 0), 0);
}

/**
 * The lines that the program read.
 *
 * @example
 * ```ts
 * const { events } = await program.run({ lines: ["3", "never read"] });
 * typedIn(events); // => ["3"]
 * ```
 */
export function typedIn(events: readonly RunEvent[]): string[] {
  return events.flatMap((event) => (event.kind === "input" ? [event.text] : []));
}

/**
 * What the program showed: no colour codes, and a line break in place of each line typed.
 *
 * @example
 * ```ts
 * const { events } = await program.run();
 * shownIn(events); // => "How many dice? "
 * ```
 */
export function shownIn(events: readonly RunEvent[]): string {
  const asShown = (event: RunEvent): RunEvent =>
    event.kind === "input" ? { kind: "output", text: "\n" } : event;
  return withoutCodes(printed(events.map(asShown)));
}
