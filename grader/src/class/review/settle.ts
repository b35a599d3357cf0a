import type { CheckResult } from "@funfair/engine/result";
import { plain } from "@funfair/support/plain";
import type { MarkerEntry } from "../results";
import { type Judged, type Reading, readEntry, stamp } from "./entry";
import { ownerFinder } from "./owner";
import { type ReviewRow, reviewRow } from "./sheet";

/** The markers' rows, applied to a class. */
export interface Settled {
  /** The next `review.csv`: every row that a marker wrote in, and one for each open review. */
  rows: ReviewRow[];
  /** By student id. */
  entries: Map<string, MarkerEntry[]>;
  /** The ids of the students with a row that must be mended before their mark is final. */
  doubtful: Set<string>;
  /** The rows that were kept but not used. */
  notUsed: ReviewRow[];
}

interface Read {
  row: ReviewRow;
  reading: Reading;
}

const LONGEST_QUESTION = 300;

function cellsFor(student: Judged, check: CheckResult, points: number): Partial<ReviewRow> {
  const question =
    check.status === "review" ? `${check.rule.replace(/\.?$/, ".")} ${check.message}` : check.rule;
  return {
    student: student.id,
    name: plain(student.name),
    check: check.id,
    points: String(points),
    question: plain(question).replace(/\s+/g, " ").slice(0, LONGEST_QUESTION),
    source: student.source,
    version: stamp(check.id, points),
  };
}

/** Two rows that score one check differently are both left for the markers to agree on. */
function withoutConflicts(all: Read[]): Read[] {
  const scored = all.flatMap(({ reading }) =>
    reading.state === "used" && reading.score !== undefined ? [reading] : [],
  );
  return all.map(({ row, reading }) => {
    const mine = scored.find((each) => each === reading);
    const disputed = scored.some(
      ({ check, score }) => check === mine?.check && score !== mine.score,
    );
    const why = "another row gives this check a different score";
    return { row, reading: disputed ? { state: "invalid", why } : reading };
  });
}

function settleStudent(student: Judged, read: Read[], settled: Settled): void {
  const entries = new Map<string, MarkerEntry>();
  const covered = new Set<string>();
  for (const { row, reading } of withoutConflicts(read)) {
    if (reading.state !== "used") {
      const kept = { ...row, student: student.id, status: `${reading.state}: ${reading.why}` };
      settled.rows.push(kept);
      if (reading.state !== "unused") settled.notUsed.push(kept);
      if (reading.state !== "invalid") continue;
      settled.doubtful.add(student.id);
      covered.add(row.check);
      // Once mended, the row must not pass for an entry on a later submission.
      kept.source ||= student.source;
      continue;
    }
    const { check, score, points } = reading;
    const earlier = entries.get(check.id);
    const comment = [...new Set([earlier?.comment, row.comment])].filter(Boolean).join(" ");
    const was = check.status;
    entries.set(check.id, { check: check.id, was, score: score ?? earlier?.score, comment });
    covered.add(check.id);
    const [done, waiting] = was === "review" ? ["settled", "open"] : [`overrides ${was}`, was];
    const scaled = points === check.maxScore ? "" : `, now ${score} of ${check.maxScore}`;
    const status = score === undefined ? waiting : done + scaled;
    settled.rows.push({ ...row, ...cellsFor(student, check, points), status });
  }
  for (const check of student.result.checks) {
    if (check.status !== "review" || covered.has(check.id)) continue;
    settled.rows.push(reviewRow({ ...cellsFor(student, check, check.maxScore), status: "open" }));
  }
  const said = [...entries.values()].filter(({ score, comment }) => score !== undefined || comment);
  settled.entries.set(student.id, said);
}

/** Applies `review.csv`. No row that a marker wrote in is ever dropped, even if it cannot be used. */
export function settle(
  rows: readonly ReviewRow[],
  students: readonly Judged[],
  checks: readonly string[],
): Settled {
  const settled: Settled = { rows: [], entries: new Map(), doubtful: new Set(), notUsed: [] };
  const ownerOf = ownerFinder(students);
  const byStudent = new Map<Judged, Read[]>(students.map((student) => [student, []]));
  const ownerless: ReviewRow[] = [];
  for (const row of rows) {
    const begunByMarker = !row.version && !row.source;
    if (!begunByMarker && !row.score && !row.comment && !row.more.some(Boolean)) continue;
    const owner = ownerOf(row);
    if (owner) byStudent.get(owner)?.push({ row, reading: readEntry(row, owner, checks) });
    else ownerless.push({ ...row, status: "unused: this is not the id of a graded student" });
  }
  for (const [student, read] of byStudent) settleStudent(student, read, settled);
  settled.rows.push(...ownerless);
  settled.notUsed.push(...ownerless);
  return settled;
}
