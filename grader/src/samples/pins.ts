import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Result } from "@funfair/engine/result";
import type { FoundAssignment } from "../exercises";

/**
 * A label leaves open which checks are skipped beside a failure, so a change there would cost
 * points unseen. A pin holds all of a sample's verdicts, and changes only where one was wrong.
 */
export type Pins = Record<string, string>;

function fileOf({ folder, id }: FoundAssignment): string {
  return join(folder, "samples", `verdicts-${id}.json`);
}

/** A result as it is pinned: every check that did not pass, with its status. */
export function verdictsIn({ checks }: Result): string {
  const troubled = checks.filter(({ status }) => status !== "pass");
  return troubled.map(({ id, status }) => `${id}:${status}`).join(" ");
}

/** The pinned verdicts of an exercise's samples, by name. */
export function pinsOf(assignment: FoundAssignment): Pins {
  const file = fileOf(assignment);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).verdicts : {};
}

/** Replaces an exercise's pins. */
export function writePins(assignment: FoundAssignment, pins: Pins): void {
  const verdicts = Object.fromEntries(Object.entries(pins).sort(([a], [b]) => (a < b ? -1 : 1)));
  writeFileSync(fileOf(assignment), `${JSON.stringify({ version: 1, verdicts }, null, 2)}\n`);
}

/** How a result differs from its pin; empty when it agrees, or has none. */
export function departures(pinned: string | undefined, result: Result): string[] {
  const now = verdictsIn(result);
  return (pinned ?? now) === now ? [] : [`its verdicts are "${now}", and were "${pinned}".`];
}
