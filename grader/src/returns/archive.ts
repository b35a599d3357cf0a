import { existsSync, readFileSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { SourceText } from "@funfair/engine/source";
import { Zip, ZipDeflate, zipSync } from "fflate";
import { matchAll } from "../class/gradebook/fill";
import type { Gradebook } from "../class/gradebook/read";
import type { Notice } from "../class/notice";
import { type ClassResults, isFinal, type StudentResult } from "../class/results";
import type { Roll } from "../class/roll";
import { writeAtomically } from "../class/store/atomic";
import { FEEDBACK, OUTPUTS } from "../class/store/outputs";
import { freeName } from "../class/store/own-pages";
import type { MarksRecord } from "../class/store/record";
import { feedbackNames } from "../report/feedback-names";
import { type Place, ROUTES } from "./places";
import { feedbackText } from "./text";

/** What goes into `feedback.zip`, and who is left out of it. */
export interface Returned {
  parcels: { student: StudentResult; page: string; places: Place[] }[];
  /** What to do with the file. */
  upload: string;
  notices: Notice[];
}

const BY_HAND = "It holds a page for each student. Send each student only their own.";

/** Every entry has this date, so that the same marks give the same file, and ours can be told. */
const DATE = new Date(2001, 1, 3, 4, 5, 6);
const DATE_IN_HEADER = [10, 14] as const;

/** Finds each finished mark's place in the layout of the class's system. */
export function planReturn(
  record: MarksRecord,
  { system, students: enrolled }: Roll,
  { students, ungraded }: ClassResults,
  book: Gradebook | undefined,
): Returned {
  const route = ROUTES[system];
  const pages = feedbackNames([...students, ...ungraded.filter(({ kind }) => kind !== "stray")]);
  const byId = new Map(enrolled.map((each) => [each.handIn.id, each]));
  const handIns = enrolled.map(({ handIn }) => handIn);
  const matches =
    book?.format.system === system ? matchAll(book, system, handIns).matches : undefined;
  const placesOf = (id: string, page: string): Place[] => {
    const one = byId.get(id);
    if (!route || !one) return [{ path: page, form: "page" }];
    // Work that came another way goes back under the student's last upload to the system.
    const attempts = [...(record.students.get(id)?.attempts ?? []), one.attempt];
    const attempt = attempts.findLast((each) => each.system === system && each.handIn.prefix);
    return attempt ? route.places(attempt.handIn, matches?.get(one.handIn)) : [];
  };
  const all = students.filter(isFinal).map((student) => {
    const page = String(pages.get(student.id));
    return { student, page, places: placesOf(student.id, page) };
  });
  return {
    parcels: all.filter(({ places }) => places.length > 0),
    upload: route?.upload ?? BY_HAND,
    notices: all
      .filter(({ places }) => places.length === 0)
      .map(({ student, page }) => ({
        about: student.id,
        problem: `${FEEDBACK}/${page} is not in ${OUTPUTS.returned}, as ${system} could not tell whose it is.`,
        nextStep: "Send each of these pages by hand.",
      })),
  };
}

/** A ZIP in pieces, so that a large class's feedback is never all in memory. */
function* zipped(files: Iterable<[string, Uint8Array]>): Iterable<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for (const [path, bytes] of files) {
    const entry = Object.assign(new ZipDeflate(path, { level: 1 }), { mtime: DATE });
    zip.add(entry);
    entry.push(bytes, true);
    yield Buffer.concat(pieces.splice(0));
  }
  zip.end();
  yield* pieces;
}

/** Keeps a `feedback.zip` that someone made themselves, under another name. */
async function setOthersAside(out: string, path: string): Promise<void> {
  if (!existsSync(path)) return;
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(DATE_IN_HEADER[1])).finally(() => file.close());
  const ours = zipSync({ any: new Uint8Array() }, { mtime: DATE }).subarray(...DATE_IN_HEADER);
  if (buffer.subarray(...DATE_IN_HEADER).equals(ours)) return;
  await rename(
    path,
    join(
      out,
      freeName(out, (number) => `feedback.yours-${number}.zip`),
    ),
  );
}

/** Writes `feedback.zip`, once the pages are written. There is none while no mark is final. */
export async function writeReturn(
  out: string,
  { parcels }: Returned,
  title: string,
  sourceOf: (student: StudentResult) => readonly SourceText[],
): Promise<void> {
  function* files(): Iterable<[string, Uint8Array]> {
    for (const { student, page: name, places } of parcels) {
      const page = (): Buffer => readFileSync(join(out, FEEDBACK, name));
      const text = (): Buffer => Buffer.from(feedbackText(title, student, sourceOf(student)));
      const zip = (): Uint8Array =>
        zipSync({ "feedback.html": page(), "feedback.txt": text() }, { mtime: DATE });
      for (const { path, form } of places) yield [path, { page, text, zip }[form]()];
    }
  }
  const path = join(out, OUTPUTS.returned);
  await setOthersAside(out, path);
  if (parcels.length > 0) await writeAtomically(path, zipped(files()));
  else await rm(path, { force: true });
}
