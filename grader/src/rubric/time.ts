import { readNumber } from "./values";

/** In seconds. */
export const DAY = 86_400;

/** The units of a length of time, longest first, with their seconds. */
export const UNITS = [
  { name: "week", seconds: 7 * DAY, spelled: /^w(eeks?|ks?)?$/ },
  { name: "day", seconds: DAY, spelled: /^d(ays?)?$/ },
  { name: "hour", seconds: 3600, spelled: /^h(ours?|rs?)?$/ },
  { name: "minute", seconds: 60, spelled: /^m(inutes?|ins?)?$/ },
  { name: "second", seconds: 1, spelled: /^s(econds?|ecs?)?$/ },
] as const;

const PART = /(\d*[.,]?\d+)\s*([a-z]+)(?:,?\s+and\s+|,\s|\s*)/g;
const MOMENT =
  /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:(?:T|,?\s+)(\d\d?):(\d\d)(?::(\d\d))?\s*([ap]m)?)?$/i;

/** The seconds in `2 days`, `90 min` or `1 day 3 hours`. Every number needs its unit. */
export function readDuration(text: string): number | undefined {
  const lower = text.trim().toLowerCase();
  if (lower === "" || lower.length > 80 || lower.replace(PART, "") !== "") return undefined;
  let sum = 0;
  for (const [, amount = "", word = ""] of lower.matchAll(PART)) {
    const unit = UNITS.find(({ spelled }) => spelled.test(word));
    const number = readNumber(amount);
    if (!unit || number === undefined) return undefined;
    sum += number * unit.seconds;
  }
  return Math.round(sum);
}

/** The last second of a day or a minute that is given with its year first, as `2026-10-05T23:59:59`. */
export function readDeadline(text: string): string | undefined {
  const [, year, month, day, hours = "23", minute = "59", second = "59", half] =
    MOMENT.exec(text) ?? [];
  if (!year || (half && Number(hours) > 12)) return undefined;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : hours;
  const two = (part: unknown): string => String(part).padStart(2, "0");
  const deadline = `${year}-${two(month)}-${two(day)}T${two(hour)}:${minute}:${second}`;
  // A day that does not exist, such as 30 February, comes back as another.
  return new Date(`${deadline}Z`).toJSON()?.startsWith(deadline) ? deadline : undefined;
}
