import { hasSmallNumber, isDate, type Reading, readingsOf } from "./canvas-names";
import type { Claim, Layout } from "./layout";
import type { Roster } from "./roster";

/** The names that go with each id. */
function namesById(readings: readonly Reading[]): Map<string, Set<string>> {
  const names = new Map<string, Set<string>>();
  for (const { id, name } of readings) names.set(id, (names.get(id) ?? new Set()).add(name));
  return names;
}

/** The readings of each entry that the gradebook and the other entries leave open. */
function openReadings(entries: readonly string[], roster?: Roster): Map<string, Reading[]> {
  const possible = entries.map((entry) =>
    readingsOf(entry).filter(
      (reading) => !isDate(reading) || roster?.hasStudent(reading.id, reading.name),
    ),
  );
  const certain = namesById(possible.filter((readings) => readings.length === 1).flat());
  const evidence: ((reading: Reading) => boolean | undefined)[] = [
    ({ id, name }) => roster?.hasStudent(id, name),
    ({ id, name }) => certain.get(id)?.has(name),
    ({ id }) => roster?.hasId(id),
    ({ id }) => !certain.has(id),
    (reading) => !hasSmallNumber(reading),
  ];
  const narrowed = (readings: Reading[]): Reading[] =>
    evidence.reduce((left, holds) => (left.some(holds) ? left.filter(holds) : left), readings);
  return new Map(entries.map((entry, at) => [entry, narrowed(possible[at] ?? [])]));
}

/** Whether names such as `lab_3_1_ada.ts` and `lab_3_1_bo.ts` only pass for one student's uploads. */
function isFalseClassOfOne(chosen: readonly Reading[], roster?: Roster): boolean {
  const [first] = chosen;
  if (!first || chosen.length < 2 || chosen.some(({ id }) => id !== first.id)) return false;
  if (roster?.hasStudent(first.id, first.name)) return false;
  const attachments = new Set(chosen.map(({ attachment }) => attachment));
  return attachments.size < chosen.length || chosen.some(hasSmallNumber);
}

function claimOf(entry: string, reading: Reading, rivals: readonly Reading[]): Claim {
  const { id, name, late, attachment, file } = reading;
  const others = rivals.map((rival) => rival.id).join(" or ");
  return {
    id,
    name,
    late,
    // A download holds one attempt a student. Where two were merged, the late one came last.
    attempt: { label: late ? "late" : "on time", order: Number(late) },
    file,
    prefix: file && entry.slice(0, -file.length),
    serial: Number(attachment ?? 0),
    typed: file === undefined,
    doubt: others && `${entry} was read as user ${id}'s, but the user could also be ${others}.`,
  };
}

/** `<name>[_LATE]_<userId>_<attachmentId>_<file>`, all in one folder. */
export const canvas: Layout = {
  system: "Canvas",
  flat: true,
  // A folder is an upload that someone unpacked, and must look very like one.
  recognises: (name, _parent, isFolder) =>
    readingsOf(name).some(
      (reading) =>
        !isFolder ||
        !(isDate(reading) || hasSmallNumber(reading) || /^20\d\d$/.test(reading.attachment ?? "")),
    ),
  async open({ names, roster }) {
    const open = openReadings(names, roster);
    const chosen = [...open.values()].flatMap((readings) => readings.slice(-1));
    if (isFalseClassOfOne(chosen, roster)) return () => [];
    const owners = namesById(chosen);
    return (entry) => {
      const readings = open.get(entry) ?? [];
      const reading = readings.at(-1);
      if (!reading) return [];
      // In a real download an id has one name.
      const shared = (owners.get(reading.id)?.size ?? 0) > 1;
      if (shared && !roster?.hasStudent(reading.id, reading.name)) return [];
      return [claimOf(entry, reading, readings.slice(0, -1))];
    };
  },
};
