import { median } from "@funfair/checks";
import type { Claim, Layout } from "./layout";

const ANONYMOUS = /^(LATE_)?anon_([A-Za-z0-9]{5})_(?:(\d+)_(.+)|(?:text|link)\.html)$/s;
const IDS = /(?<=^|_)(?=(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)$)/gs;
const LATE = /(?:^|_)(?:LATE|late)_$/;

/** One way of cutting an entry's name up. */
interface Reading {
  before: string;
  id: string;
  attachment?: string;
  file?: string;
}

/** Names and files may both hold digits and underscores, so there can be several. */
function readingsOf(name: string): Reading[] {
  const readings = [...name.matchAll(IDS)].map(({ index, 1: id = "", 2: attachment, 3: file }) => ({
    before: name.slice(0, index),
    id,
    attachment,
    file,
  }));
  const marked = readings.find(({ before }) => LATE.test(before));
  return marked ? [marked] : readings;
}

/** Picks the reading whose numbers look most like those of the entries that have only one. */
function chooser(names: readonly string[]): (readings: Reading[]) => Reading | undefined {
  const clear = names
    .map(readingsOf)
    .filter((readings) => readings.length === 1)
    .flat();
  const knownIds = new Set(clear.map(({ before, id }) => before + id));
  const idDigits = median(clear.map(({ id }) => id.length));
  const attachmentDigits = median(clear.flatMap(({ attachment }) => attachment?.length ?? []));
  const gap = (digits: number, usual: number | undefined): number =>
    usual === undefined ? Math.max(0, 3 - digits) : Math.abs(digits - usual);
  const oddness = ({ before, id, attachment }: Reading): number =>
    knownIds.has(before + id)
      ? -1
      : gap(id.length, idDigits) + (attachment ? gap(attachment.length, attachmentDigits) : 0);
  return (readings) => readings.sort((a, b) => oddness(a) - oddness(b))[0];
}

function claimOf({ before, id, attachment, file }: Reading): Claim {
  const late = LATE.test(before);
  return {
    id,
    name: before.replace(LATE, "").replace(/_$/, "") || id,
    late,
    // A download holds one attempt a student. Where two were merged, the late one came last.
    attempt: { label: late ? "late" : "on time", order: Number(late) },
    file,
    serial: Number(attachment ?? 0),
    typed: file === undefined,
  };
}

/** `<name>[_LATE]_<userId>_<attachmentId>_<file>`, all in one folder. */
export const canvas: Layout = {
  system: "Canvas",
  recognises: (name) => ANONYMOUS.test(name) || readingsOf(name).length > 0,
  async open({ names }) {
    const choose = chooser(names.filter((name) => !ANONYMOUS.test(name)));
    return (name) => {
      const [, late = "", id, attachment, file] = ANONYMOUS.exec(name) ?? [];
      const reading = id
        ? { before: `Anonymous ${id}_${late}`, id, attachment, file }
        : choose(readingsOf(name));
      return reading ? [claimOf(reading)] : [];
    };
  },
};
