import { UserError } from "@funfair/support/user-error";
import type { HandIn } from "./download/hand-in";
import { attemptAt, numbersOf } from "./download/layout";
import type { Download } from "./download/read";
import { matcher } from "./gradebook/match";
import type { Gradebook } from "./gradebook/read";

const DUE = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?)?$/;

/** The last second that is on time. A bare day or minute counts to its end. */
function lastSecond(due: string): string {
  const given = due.replace(" ", "T");
  const whole = given + "0000-00-00T23:59:59".slice(given.length);
  if (DUE.test(due) && attemptAt(due, numbersOf(whole)).time === whole) return whole;
  throw new UserError(
    `--due "${due}" is not a date and time.`,
    'Write it as --due "2026-10-01 23:59", by the clock that the download uses.',
  );
}

/** Marks as late the attempts made after a deadline, for the systems that only give times. */
export function withDeadline(
  { system, handIns }: Pick<Download, "system" | "handIns">,
  due: string,
): HandIn[] {
  const deadline = lastSecond(due);
  if (!handIns.some(({ time }) => time)) {
    throw new UserError(
      `This download (${system}) does not say when work was handed in, so --due cannot apply.`,
      "Leave --due out.",
    );
  }
  return handIns.map((handIn) =>
    handIn.time
      ? { ...handIn, late: handIn.time > deadline }
      : { ...handIn, notes: [...handIn.notes, "Its time is unknown, so it counts as on time."] },
  );
}

/** Marks as late those whom the gradebook calls late, as Moodle's worksheet does. */
export function withLateRows(
  { system, handIns }: Pick<Download, "system" | "handIns">,
  book: Gradebook,
): HandIn[] {
  const find = matcher(book, system);
  return handIns.map((handIn) => {
    const match = find(handIn);
    const late = "rows" in match && match.rows.every((row) => row.late);
    return late ? { ...handIn, late } : handIn;
  });
}
