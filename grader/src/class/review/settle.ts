import type { CheckResult } from "@funfair/engine/result";
import { plain } from "@funfair/support/plain";
import { type MarkerEntry, nameOf } from "../results";
import type { Decision } from "../store/changes";
import { type Judged, type Reading, readDecision, scoreIn } from "./entry";
import { type ReviewRow, reviewRow } from "./sheet";
import { stamp } from "./stamp";
import { saysAnything } from "./words";

/** The markers' decisions, applied to a class. */
export interface Settled {
  /** The next `review.csv`: a row for each decision that stands, and one for each open review. */
  rows: ReviewRow[];
  /** By student id. */
  entries: Map<string, MarkerEntry[]>;
  /** The ids of the students with a row that must be mended before their mark is final. */
  doubtful: Set<string>;
  /** For those of them whose markers disagree, a few words that say so. */
  disputes: Map<string, string>;
  /** The rows that were kept but not used. */
  notUsed: ReviewRow[];
}

interface Read {
  decision: Decision;
  reading: Reading;
}

const LONGEST_QUESTION = 300;
const DISPUTED = "another row gives this check a different score; empty the score that is wrong";

function questionOf(check: CheckResult): string {
  const question =
    check.status === "review" ? `${check.rule.replace(/\.?$/, ".")} ${check.message}` : check.rule;
  return plain(question).replace(/\s+/g, " ").slice(0, LONGEST_QUESTION);
}

function stamped(
  cells: Partial<ReviewRow>,
  points: number,
  edition: string,
  id?: string,
): ReviewRow {
  const row = reviewRow({ points: String(points), ...cells });
  return { ...row, version: stamp(row, points, edition, id) };
}

function decisionRow(decision: Decision, cells: Partial<ReviewRow>, edition: string): ReviewRow {
  const { id, student, check, source, outOf, comment, underPoints, more } = decision;
  // A spreadsheet would make a date of `2/3`.
  const fraction = decision.score.includes("/") ? scoreIn(decision.score, outOf) : undefined;
  const score = String(fraction ?? decision.score);
  const points = underPoints ?? String(outOf);
  const signed = decision.by ? ` (${plain(decision.by)}, ${decision.at?.slice(0, 10)})` : "";
  const status = cells.status + signed;
  return stamped(
    { student, check, source, score, comment, more, points, ...cells, status },
    outOf,
    edition,
    id,
  );
}

/** Two decisions that score one check differently are both left for the markers to agree on. */
function withoutConflicts(all: Read[]): Read[] {
  const scored = all.flatMap(({ reading }) =>
    reading.state === "used" && reading.score !== undefined ? [reading] : [],
  );
  return all.map(({ decision, reading }) => {
    const mine = scored.find((each) => each === reading);
    const disputed = scored.some(
      ({ check, score }) => check === mine?.check && score !== mine.score,
    );
    return { decision, reading: disputed ? { state: "invalid", why: DISPUTED } : reading };
  });
}

function settleStudent(student: Judged, read: Read[], edition: string, settled: Settled): void {
  const name = plain(nameOf(student));
  const entries = new Map<string, MarkerEntry>();
  const covered = new Set<string>();
  const markedAgain = new Set(
    read.flatMap(({ decision, reading }) =>
      reading.state === "used" && decision.score ? [decision.check] : [],
    ),
  );
  for (const { decision, reading } of withoutConflicts(read)) {
    if (reading.state !== "used") {
      const asked = student.result.checks.find(({ id }) => id === decision.check);
      const [status, question] = [
        `${reading.state}: ${reading.why}`,
        asked ? questionOf(asked) : "",
      ];
      const kept = decisionRow(decision, { name, status, question }, edition);
      settled.rows.push(kept);
      if (reading.state !== "stale" || !markedAgain.has(decision.check)) settled.notUsed.push(kept);
      if (reading.state !== "invalid") continue;
      settled.doubtful.add(student.id);
      if (reading.why === DISPUTED) {
        settled.disputes.set(student.id, `has two different scores for ${decision.check}`);
      }
      covered.add(decision.check);
      continue;
    }
    const { check, score } = reading;
    const earlier = entries.get(check.id);
    const comment = [...new Set([earlier?.comment, decision.comment])].filter(Boolean).join(" ");
    const was = check.status;
    entries.set(check.id, { check: check.id, was, score: score ?? earlier?.score, comment });
    covered.add(check.id);
    const [done, waiting] = was === "review" ? ["settled", "open"] : [`overrides ${was}`, was];
    const scaled = decision.outOf === check.maxScore ? "" : `, now ${score} of ${check.maxScore}`;
    const status = score === undefined ? waiting : done + scaled;
    const shown = score === undefined ? { ...decision, outOf: check.maxScore } : decision;
    settled.rows.push(decisionRow(shown, { name, status, question: questionOf(check) }, edition));
  }
  for (const check of student.result.checks) {
    if (check.status !== "review" || covered.has(check.id)) continue;
    const about = { student: student.id, name, check: check.id, source: student.source };
    const cells = { ...about, status: "open", question: questionOf(check) };
    settled.rows.push(stamped(cells, check.maxScore, edition));
  }
  const said = [...entries.values()].filter(({ score, comment }) => score !== undefined || comment);
  settled.entries.set(student.id, said);
}

/** Applies the decisions that stand. Each gets a row, even if it cannot be used. */
export function settle(
  decisions: readonly Decision[],
  students: readonly Judged[],
  checks: readonly string[],
  edition: string,
): Settled {
  const settled: Settled = {
    rows: [],
    entries: new Map(),
    doubtful: new Set(),
    disputes: new Map(),
    notUsed: [],
  };
  const byId = new Map(students.map((student) => [student.id, { student, read: [] as Read[] }]));
  const ownerless: ReviewRow[] = [];
  for (const decision of decisions.filter(saysAnything)) {
    const owner = byId.get(decision.student);
    const status = "unused: this is not the id of a graded student";
    if (!owner) ownerless.push(decisionRow(decision, { status }, edition));
    else owner.read.push({ decision, reading: readDecision(decision, owner.student, checks) });
  }
  for (const { student, read } of byId.values()) settleStudent(student, read, edition, settled);
  settled.rows.push(...ownerless);
  settled.notUsed.push(...ownerless);
  return settled;
}
