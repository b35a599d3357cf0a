import { UserError } from "@funfair/support/user-error";
import { DateTime, Info, SystemZone } from "luxon";
import type { HandIn } from "./download/hand-in";
import type { Download } from "./download/read";
import { matcher } from "./gradebook/match";
import type { Gradebook } from "./gradebook/read";
import type { Notice } from "./notice";
import type { Attempt, Settings } from "./store/facts";

const DUE = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?)?$/;

/** The time zone that `--time-zone` names, or else this machine's. */
export function zoneOf(timeZone: string | undefined): string {
  if (timeZone === undefined) return SystemZone.instance.name ?? "UTC";
  if (Info.normalizeZone(timeZone).isValid && /\/|^(UTC|GMT)/i.test(timeZone)) return timeZone;
  throw new UserError(
    `--time-zone "${timeZone}" is not the name of a time zone.`,
    "Name a region and a city, as in --time-zone America/New_York, or give UTC or UTC+2.",
  );
}

/** The last second that is on time, by the course's clock. A bare day or minute counts to its end. */
export function lastSecond(due: string): string {
  const given = due.replace(" ", "T");
  const whole = given + "0000-00-00T23:59:59".slice(given.length);
  if (DUE.test(due) && DateTime.fromISO(whole, { zone: "utc" }).isValid) return whole;
  throw new UserError(
    `--due "${due}" is not a date and time.`,
    'Write it as --due "2026-10-01 23:59", and give its zone with --time-zone.',
  );
}

function isInUtc({ time }: HandIn): boolean {
  return time?.endsWith("Z") ?? false;
}

/** Marks as late the attempts made after a deadline, for the systems that only give times. */
export function withDeadline(
  { system, handIns }: Pick<Download, "system" | "handIns">,
  due: string,
  timeZone?: string,
): HandIn[] {
  const [deadline, zone] = [lastSecond(due), zoneOf(timeZone)];
  if (!handIns.some(({ time }) => time)) {
    throw new UserError(
      `This download (${system}) does not say when work was handed in, so --due cannot apply.`,
      "Leave --due out.",
    );
  }
  const moment = DateTime.fromISO(deadline, { zone }).toMillis();
  return handIns.map((handIn) => {
    const { time, notes } = handIn;
    if (!time)
      return { ...handIn, notes: [...notes, "Its time is unknown, so --due does not apply."] };
    return { ...handIn, late: isInUtc(handIn) ? Date.parse(time) > moment : time > deadline };
  });
}

/** Says which time zone a deadline was taken in where that was not given, and whom it misses. */
export function deadlineNotices(
  handIns: readonly HandIn[],
  due: string,
  timeZone?: string,
): Notice[] {
  const assumed = {
    problem: `The download's times are in UTC, and --due "${due}" was taken in this machine's time zone, ${zoneOf(timeZone)}.`,
    nextStep: "If the course is in another, name it, as in --time-zone America/New_York.",
  };
  const unused = {
    problem: "The download's times name no zone, so they were compared with --due as they stand.",
    nextStep: "Give --due by the clock that the download uses; --time-zone changes nothing here.",
  };
  const inUtc = handIns.some(isInUtc);
  const timeless = handIns.filter(({ time, problem }) => !time && !problem);
  return [
    ...(inUtc && timeZone === undefined ? [assumed] : []),
    ...(!inUtc && timeZone !== undefined ? [unused] : []),
    ...timeless.map(({ id }) => ({
      about: id,
      problem: "The download does not say when this work was handed in, so --due does not apply.",
      nextStep:
        "Look up when it came. A penalty by the day asks a marker; with any other, lower the mark by hand.",
    })),
  ];
}

/** Marks as late those whom the gradebook calls late, as Moodle's worksheet does. */
export function withLateRows(
  { system, handIns }: Pick<Download, "system" | "handIns">,
  book: Gradebook,
): HandIn[] {
  const find = matcher(book, system);
  return handIns.map((handIn) => {
    const match = find(handIn);
    if (!("rows" in match)) return handIn;
    const late = match.rows.every((row) => row.late);
    // The members of a group may have different deadlines, and then no one row speaks for it.
    const agreed = new Set(match.rows.map(({ times }) => JSON.stringify(times))).size === 1;
    const worksheet = agreed ? match.rows[0]?.times : undefined;
    return { ...handIn, late: late || handIn.late, worksheet };
  });
}

/** A Moodle download holds no times, so nothing shows whether the worksheet knows of newer work. */
export function worksheetNotices(
  { system, handIn, work }: Attempt,
  all: readonly Attempt[],
  { rubric }: Settings,
): Notice[] {
  const replaced = all.some((each) => each.work && each.work.source !== work?.source);
  if (system !== "Moodle" || rubric.latePenalty === 0 || !replaced) return [];
  return [
    {
      about: handIn.id,
      problem: "Their work replaces earlier work, and only the worksheet says how late it came.",
      nextStep: "If the worksheet is older than that work, download it again and give --gradebook.",
    },
  ];
}

/** Names those whom the worksheet is too old to call late. A penalty by the day asks a marker instead. */
export function outdatedNotices(handIns: readonly HandIn[], { rubric }: Settings): Notice[] {
  if (rubric.latePenalty === 0 || rubric.latePerDay) return [];
  return handIns
    .filter(({ worksheet }) => worksheet?.outdated)
    .map(({ id }) => ({
      about: id,
      problem: "The worksheet shows no submission, so this work was not taken as late.",
      nextStep: "Download the worksheet again, and give it as --gradebook.",
    }));
}
