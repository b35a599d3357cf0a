import { DateTime } from "luxon";
import { DAY, readDuration } from "../../rubric/time";
import type { Span, WorksheetTimes } from "./system";

const DATE_FORMATS = ["d MMMM yyyy", "MMMM d, yyyy"].flatMap((date) =>
  ["h:mm a", "H:mm"].map((clock) => `EEEE, ${date}, ${clock}`),
);

/** Moodle gives the largest unit and the next, and drops the rest: `1 day 2 hours` hides minutes. */
function lateBy(status: string): Span | undefined {
  const least = readDuration(/(?<![\w.,])(\d+ \w+(?: \d+ \w+)?) late\b/.exec(status)?.[1] ?? "");
  if (least === undefined || /\byears?\b/.test(status)) return undefined;
  const dropped = least >= DAY ? 3599 : least >= 3600 ? 59 : 0;
  return { least, most: least + dropped };
}

function timeIn(cell: string): string | undefined {
  const text = cell.replace(/\s+/g, " ");
  const readings = DATE_FORMATS.map((format) =>
    DateTime.fromFormat(text, format, { zone: "utc", locale: "en" }),
  );
  return readings.find(({ isValid }) => isValid)?.toFormat("yyyy-MM-dd'T'HH:mm:ss");
}

/** What an English worksheet says about when a row's work came. Only late work has its time read. */
export function worksheetTimes(status: string, modified: string): WorksheetTimes {
  if (/^No submission/i.test(status)) return { outdated: true };
  return /\blate\b/.test(status) ? { lateBy: lateBy(status), time: timeIn(modified) } : {};
}
