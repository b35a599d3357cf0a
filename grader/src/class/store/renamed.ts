import type { MarksRecord } from "./record";

/** The students whose entries a later reading of the same download gave to someone else. */
function readAnew({ batches, students }: MarksRecord): Map<string, string> {
  const owners = new Map<string, string>();
  for (const { download, students: ids } of new Map(
    batches.map((it) => [it.download, it]),
  ).values()) {
    for (const id of ids) {
      const attempt = students.get(id)?.attempts.findLast((each) => each.download === download);
      for (const entry of attempt?.handIn.entries ?? []) owners.set(`${download} ${entry}`, id);
    }
  }
  const current = new Set(owners.values());
  const heirs = new Map<string, string>();
  for (const [id, { attempts }] of students) {
    const now = attempts.map(({ download, handIn }) =>
      owners.get(`${download} ${handIn.entries[0]}`),
    );
    if (!current.has(id) && now[0] && now.every(Boolean)) heirs.set(id, now[0]);
  }
  return heirs;
}

/**
 * The new id of each student who was renamed in a download, by the old one. That is so when the
 * download was read again without them, and a newcomer to it has the very same files, or when
 * their entries are now read as someone else's, as a gradebook can bring about.
 */
export function renamedStudents(record: MarksRecord): Map<string, string> {
  const { batches, students, arrivals } = record;
  const listed = new Set(batches.flatMap((batch) => batch.students));
  const gone = new Map<string, string>();
  const renamed = readAnew(record);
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
