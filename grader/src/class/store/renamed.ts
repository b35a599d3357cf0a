import type { MarksRecord } from "./record";

/**
 * The new id of each student who was renamed in a download, by the old one. That is so when the
 * download was read again without them, and a newcomer to it has the very same files.
 */
export function renamedStudents({ batches, students, arrivals }: MarksRecord): Map<string, string> {
  const listed = new Set(batches.flatMap((batch) => batch.students));
  const gone = new Map<string, string>();
  const renamed = new Map<string, string>();
  // The record has its students in the order that they first came.
  for (const [id, { attempts }] of students) {
    const [{ download, work }] = attempts;
    if (!work) continue;
    const files = `${download} ${work.copy}`;
    const before = gone.get(files);
    if (before !== undefined && arrivals.get(before) !== arrivals.get(id)) renamed.set(before, id);
    if (!listed.has(id) && attempts.length === 1) gone.set(files, id);
    else gone.delete(files);
  }
  return renamed;
}
