import { basename } from "node:path";
import { counted } from "@funfair/engine/counted";
import type { Extension } from "@funfair/engine/result";
import type { HandIn } from "./download/hand-in";
import { matcher } from "./gradebook/match";
import type { Gradebook } from "./gradebook/read";
import { extensionsOf } from "./late/extensions";
import {
  deadlineNotices,
  outdatedNotices,
  withDeadline,
  withLateRows,
  worksheetNotices,
} from "./lateness";
import type { Notice } from "./notice";
import type { Attempt, Settings } from "./store/facts";
import { latestAttempt } from "./store/latest-attempt";
import type { MarksRecord } from "./store/record";
import { renamedStudents } from "./store/renamed";

/** A student of the record, with the attempt that counts. */
export interface Enrolled {
  attempt: Attempt;
  /** The attempt's, with its lateness and the gradebook's name worked out. It has no files. */
  handIn: HandIn;
  extension?: Extension;
}

/** Everyone who has handed something in, in any download. */
export interface Roll {
  /** The system that most of the attempts came from. */
  system: string;
  /** By name. */
  students: Enrolled[];
  notices: Notice[];
}

/** The hand-ins of attempts from one system, with what the gradebook adds. */
function handInsOf(attempts: readonly Attempt[], book: Gradebook | undefined): HandIn[] {
  const system = attempts[0]?.system ?? "";
  const handIns = attempts.map(({ handIn }) => ({ ...handIn, system, files: [] }));
  if (!book) return handIns;
  const find = matcher(book, system);
  return withLateRows({ system, handIns }, book).map((handIn) => {
    const match = find(handIn);
    const [row, ...others] = "rows" in match ? match.rows : [];
    return row?.name && others.length === 0 ? { ...handIn, rosterName: row.name } : handIn;
  });
}

/** Version 1 did not keep the due time, so work that it found late stays so until one is given. */
function withKnownLateness(attempt: Attempt, all: readonly Attempt[]): Attempt {
  const wasLate = all.some(
    ({ migrated, handIn, work }) =>
      migrated && handIn.late && work?.source === attempt.work?.source,
  );
  return wasLate ? { ...attempt, handIn: { ...attempt.handIn, late: true } } : attempt;
}

/** Works out the class from the record alone, and from any attempts that are `coming` into it. */
export function rollOf(
  record: MarksRecord,
  settings: Settings,
  book: Gradebook | undefined,
  coming: readonly Attempt[] = [],
): Roll {
  const histories = new Map([...record.students].map(([id, { attempts }]) => [id, attempts]));
  for (const attempt of coming) {
    const earlier = histories.get(attempt.handIn.id);
    histories.set(attempt.handIn.id, earlier ? [...earlier, attempt] : [attempt]);
  }
  const notices = record.batches.flatMap((batch) => batch.notices);
  for (const { download, students } of record.batches) {
    const missing = students.filter((id) => !histories.has(id)).length;
    if (missing === 0) continue;
    notices.push({
      problem: `${counted(missing, "student")} of ${basename(download)} ${missing === 1 ? "is" : "are"} in other shards, and not in these marks.`,
      nextStep: "Put every shard's folder together with `funfair merge` before you upload.",
    });
  }
  for (const [old, now] of renamedStudents(record)) {
    histories.delete(old);
    notices.push({
      about: now,
      problem: `The same files were in the download as ${old}, who no longer is, and so has no mark.`,
      nextStep: "If they are two students, put both in the download and grade it again.",
    });
  }
  const latest = new Map<string, Attempt>();
  const bySystem = new Map<string, Attempt[]>();
  for (const [id, attempts] of histories) {
    const { attempt, doubt } = latestAttempt(attempts);
    latest.set(id, attempt);
    notices.push(...attempt.notices, ...(doubt ? [doubt] : []));
    notices.push(...worksheetNotices(attempt, attempts, settings));
    const alike = bySystem.get(attempt.system) ?? [];
    bySystem.set(attempt.system, alike);
    alike.push(withKnownLateness(attempt, attempts));
  }
  const groups = [...bySystem.values()].sort((a, b) => b.length - a.length);
  const system = groups[0]?.[0]?.system ?? "";
  const all = groups.flatMap((attempts) => handInsOf(attempts, book));
  const { due, timeZone } = settings;
  const handIns = due ? withDeadline({ system, handIns: all }, due, timeZone) : all;
  if (due) notices.push(...deadlineNotices(all, due, timeZone));
  const extensions = extensionsOf(handIns, book, settings);
  notices.push(...extensions.notices, ...outdatedNotices(handIns, settings));
  const { compare } = new Intl.Collator("en", { numeric: true });
  const students = handIns
    .sort((a, b) => compare(a.name, b.name) || compare(a.id, b.id))
    .map((handIn) => ({
      handIn,
      attempt: latest.get(handIn.id) as Attempt,
      extension: extensions.granted.get(handIn.id),
    }));
  return { system, students, notices };
}
