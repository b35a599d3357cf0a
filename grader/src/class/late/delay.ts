import type { Extension } from "@funfair/engine/result";
import { DateTime } from "luxon";
import type { HandIn } from "../download/hand-in";
import type { Span } from "../gradebook/system";
import { lastSecond, zoneOf } from "../lateness";
import type { Settings } from "../store/facts";

/** How many seconds late some work was. An extension by a length of time is not yet taken off. */
export interface Delay extends Span {
  /** The student's own deadline, where the seconds count from that and not from the class's. */
  until?: string;
}

/** Counts by the course's clock, so a day ends at the same hour when summer time begins or ends. */
function secondsAfter(deadline: string, time: string, timeZone?: string): number {
  const zone = time.endsWith("Z") ? zoneOf(timeZone) : "utc";
  const clock = DateTime.fromISO(time, { zone }).setZone("utc", { keepLocalTime: true });
  return Math.floor(clock.diff(DateTime.fromISO(deadline, { zone: "utc" })).as("seconds"));
}

/** The student's own deadline, if an extension gives one that is later than the class's. */
export function ownDeadline(extension: Extension | undefined, due?: string): string | undefined {
  if (typeof extension !== "object" || !("until" in extension)) return undefined;
  return due && extension.until < lastSecond(due) ? undefined : extension.until;
}

/** All that the download and the gradebook say about how late a hand-in was. */
export function delayOf(
  { time, late, worksheet = {} }: Pick<HandIn, "time" | "late" | "worksheet">,
  extension: Extension | undefined,
  { due, timeZone, rubric }: Pick<Settings, "due" | "timeZone" | "rubric">,
): Delay {
  const until = ownDeadline(extension, due);
  const deadline = until ?? (due && lastSecond(due));
  const when = time ?? (until && late ? worksheet.time : undefined);
  if (when && deadline) {
    const seconds = Math.max(secondsAfter(deadline, when, timeZone), 0);
    return { least: seconds, most: seconds, until };
  }
  if (late && until) return { least: 0, most: Number.POSITIVE_INFINITY, until };
  if (late) return worksheet.lateBy ?? { least: 1, most: Number.POSITIVE_INFINITY };
  // A single penalty applies only to work that is known to be late.
  const unknown = rubric.latePerDay && (due !== undefined || worksheet.outdated);
  return { least: 0, most: unknown ? Number.POSITIVE_INFINITY : 0, until };
}
