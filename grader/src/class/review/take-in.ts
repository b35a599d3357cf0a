import type { Notice } from "../notice";
import type { Person } from "../results";
import { bareId } from "../sheet/cells";
import type { Decision } from "../store/changes";
import { digest } from "../store/digest";
import type { Settings } from "../store/facts";
import type { MarksRecord } from "../store/record";
import { mistakeIn, NO_SOURCE } from "./entry";
import { couldBecome, ownerFinder } from "./owner";
import type { ReviewRow, ReviewSheet } from "./sheet";
import { readStamp, type Stamp } from "./stamp";
import { isResaved, saysAnything, saysTheSame, type Words, wordsOf } from "./words";

/** What the markers changed in `review.csv`. */
export interface TakenIn {
  decisions: Decision[];
  notices: Notice[];
}

/** A row, understood. */
interface Said extends Words {
  student: string;
  /** Empty when the row does not say which source it is about. */
  source: string;
  /** The decision that the row showed when the grader wrote it. */
  shown?: Decision;
  addedByHand: boolean;
}

/** A column that was deleted from the file takes nothing away from a decision. */
function restored(row: ReviewRow, shown: Decision, sheet: ReviewSheet): ReviewRow {
  const gone = Object.entries(shown.more).filter(([name]) => !sheet.moreHeadings.includes(name));
  const keepsComment = sheet.missing.includes("comment") || isResaved(shown.comment, row.comment);
  return {
    ...row,
    source: sheet.missing.includes("source") ? shown.source : row.source,
    comment: keepsComment ? shown.comment : row.comment,
    more: { ...Object.fromEntries(gone), ...row.more },
  };
}

function understood(
  sheet: ReviewSheet,
  record: MarksRecord,
  people: readonly Person[],
  points: Settings["points"],
): Said[] {
  const sourceOf = (id: string): string => record.lastGraded(id)?.work.source ?? "";
  const ownerOf = ownerFinder(people.map((person) => ({ ...person, source: sourceOf(person.id) })));
  const studentOf = (row: ReviewRow, shown: Decision | undefined): string => {
    const known = shown && record.students.has(shown.student) ? shown.student : undefined;
    if (known && [bareId(known), ""].includes(bareId(row.student))) return known;
    if (shown && !known && bareId(shown.student) === bareId(row.student))
      return ownerOf(row)?.id ?? shown.student;
    const mangled = known && couldBecome(known, row.student) ? known : undefined;
    return ownerOf(row)?.id ?? mangled ?? (row.student || row.name);
  };
  return sheet.rows.map((given) => {
    const stamp: Stamp = readStamp(given);
    const shown = record.decisions.get(stamp.decision ?? "");
    const row = shown ? restored(given, shown, sheet) : given;
    const student = studentOf(row, shown);
    const worth = points[wordsOf(row, stamp, undefined).check];
    const words = wordsOf(row, stamp, worth === "off" ? undefined : worth);
    const source = row.source.toLowerCase();
    const mendedId = source === NO_SOURCE && student !== shown?.student;
    const addedByHand = !(row.version || row.source || row.status || row.question);
    return { ...words, student, source: mendedId ? "" : source, shown, addedByHand };
  });
}

/** The edition that the file was saved from. A marker's copy can be older than the folder's. */
function editionOf({ rows }: ReviewSheet, record: MarksRecord): string | undefined {
  const editions = rows.flatMap((row) => readStamp(row).edition ?? []);
  return editions.reduce((a, b) => (record.isEarlier(b, a) ? b : a), editions[0] ?? "");
}

/**
 * Finds the decisions that are new in a `review.csv`. Only a change to a row counts, so a row that
 * is missing, or that an older copy of the file still has, changes nothing. Call it before the
 * record is told of gradings that markers have not seen.
 */
export function takeIn(
  sheet: ReviewSheet,
  record: MarksRecord,
  people: readonly Person[],
  points: Settings["points"],
): TakenIn {
  const rows = understood(sheet, record, people, points);
  const edition = editionOf(sheet, record);
  const inFile = new Set(rows.map(({ shown }) => shown));
  const inOwnRow = new Set(
    rows.flatMap(({ shown, student, check }) =>
      shown?.student === student && shown.check === check ? [shown] : [],
    ),
  );
  const standing = new Map<string, Decision[]>();
  const standingFor = (student: string): Decision[] => standing.get(student) ?? [];
  const stand = (decision: Decision): void => {
    const others = standingFor(decision.student).filter(
      ({ id }) => !decision.replaces.includes(id),
    );
    standing.set(decision.student, saysAnything(decision) ? [...others, decision] : others);
  };
  for (const decision of record.standing("decision")) stand(decision);
  const isMistyped = (decision: Decision): boolean =>
    !record.students.has(decision.student) ||
    mistakeIn(decision, Object.keys(points)) !== undefined;

  /** A row that was typed afresh mends a mistyped one, or empties one, that the file no longer has. */
  const retyped = (said: Said): Decision[] =>
    standingFor(said.student).filter((old) => {
      if (inFile.has(old) || !record.decisions.has(old.id)) return false;
      if (said.score)
        return isMistyped(old) && (old.check === said.check || !(old.check in points));
      const emptied = old.check === said.check && ["", old.comment].includes(said.comment);
      return said.addedByHand && emptied;
    });

  const taken: TakenIn = { decisions: [], notices: [] };
  for (const said of rows) {
    const { shown, addedByHand, ...words } = said;
    const { student, check } = said;
    const seen = record.lastGraded(student, shown ? undefined : edition)?.work.source;
    const source = said.source || seen || NO_SOURCE;
    const repeats = (old: Decision): boolean => {
      const typedAgain = !said.source && !shown && !inFile.has(old);
      return (
        old.student === student && (old.source === source || typedAgain) && saysTheSame(old, said)
      );
    };
    if (shown && repeats(shown)) continue;
    // A row that was copied to another student or check leaves the first decision standing.
    const sameTarget = shown?.student === student && shown.check === check;
    const edits = shown && (sameTarget || (isMistyped(shown) && !inOwnRow.has(shown)));
    const replaced = edits ? [shown] : retyped(said);
    const outdated = edits && !standingFor(shown.student).includes(shown);
    if (outdated && !said.score && standingFor(student).some((d) => d.check === check && d.score)) {
      taken.notices.push({
        about: student,
        problem: `The score for ${check} was emptied in an older copy of review.csv, so a later score still counts.`,
        nextStep: "To withdraw that one too, open review.csv again and empty it there.",
      });
    }
    const addsNothing = !saysAnything(said) || standingFor(student).some(repeats);
    if (addsNothing && (replaced.length === 0 || outdated)) continue;
    const made = { ...words, source, replaces: replaced.map(({ id }) => id) };
    // The same words may be said again after they were withdrawn, and then need a new id.
    let id = digest(made, 12);
    while (record.decisions.has(id)) id = digest(id, 12);
    const decision: Decision = { kind: "decision", id, ...made };
    taken.decisions.push(decision);
    stand(decision);
  }
  return taken;
}
