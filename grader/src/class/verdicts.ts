import type { CheckResult, Result } from "@funfair/engine/result";
import { manualResults, total } from "@funfair/engine/score";
import { despiteSwitchedOff } from "@funfair/engine/switched-off";
import { delayOf } from "./late/delay";
import { lateReview, type Timing } from "./late/penalty";
import type { Notice } from "./notice";
import type { Ungraded } from "./results";
import type { Judged } from "./review/entry";
import type { Enrolled } from "./roll";
import type { Attempt, Settings } from "./store/facts";
import { attemptKey, type Graded, type MarksRecord } from "./store/record";
import { uploadReview, WHOLE_UPLOAD } from "./whole-upload";

/** What the record's verdicts come to under the settings, before any marker's decision. */
export interface Verdicts {
  /**
   * `copy` is the key of the source that the verdicts are about, and `programDoubt` says why that
   * may not be the program that counts.
   */
  judged: (Judged & { notes: string[]; copy: string; timing: Timing; programDoubt?: string })[];
  ungraded: Ungraded[];
  /** One for each student whose mark is from an earlier grading, since the last one failed. */
  kept: Notice[];
}

/** A check that was off, or did not exist, when these verdicts were reached. It is nobody's zero. */
function neverTried(id: string): CheckResult {
  const message = "This check was not tried on this work. Grade its download again, or score it.";
  return { id, rule: id, status: "review", score: 0, maxScore: 0, message, hint: "" };
}

function underPoints(result: Result, { points, rubric }: Settings): Result {
  const known = [...manualResults(rubric), ...result.checks];
  const checks = Object.entries(points).flatMap(([id, maxScore]) => {
    if (maxScore === "off") return [];
    const judged = known.find((each) => each.id === id) ?? neverTried(id);
    const check = despiteSwitchedOff(judged, result, (other) => points[other] === "off");
    return [{ ...check, score: check.status === "pass" ? maxScore : 0, maxScore }];
  });
  const sum = (field: "score" | "maxScore"): number => total(checks.map((check) => check[field]));
  return { ...result, score: sum("score"), maxScore: sum("maxScore"), checks };
}

function faultOf(record: MarksRecord, attempt: Attempt): string | undefined {
  const last = record.students.get(attempt.handIn.id)?.gradings.at(-1);
  if (last?.attempt !== attemptKey(attempt))
    return "The grading stopped before it came to this work.";
  return "fault" in last ? last.fault : undefined;
}

function doubtAboutProgram(record: MarksRecord, { attempt, work }: Graded): string | undefined {
  const [chosen = attempt.work, ...rivals] = record.chosenWork(attempt);
  if (rivals.length > 0) return "has two different files chosen as the program";
  return chosen?.source === work.source ? undefined : "has a chosen program that is not graded yet";
}

/** Gives each student their last good verdicts, or the reason why there are none. */
export function verdictsOf(
  record: MarksRecord,
  students: readonly Enrolled[],
  settings: Settings,
): Verdicts {
  const verdicts: Verdicts = { judged: [], ungraded: [], kept: [] };
  for (const { attempt, handIn, extension } of students) {
    const { id, name, rosterName, late, notes, problem } = handIn;
    const person = { id, name, rosterName, late };
    if (!attempt.work) {
      verdicts.ungraded.push({ ...person, kind: "upload", reason: [problem, ...notes].join(" ") });
      continue;
    }
    const fault = faultOf(record, attempt);
    const good = record.lastGraded(id);
    const saved = good && record.results.find(good.result);
    if (!saved || !good.attempt.work) {
      const reason = fault ?? "The saved verdicts are damaged.";
      verdicts.ungraded.push({ ...person, kind: "fault", reason });
      continue;
    }
    const { source, copy, unjudged } = good.work;
    const superseded = good.attempt.work.source !== attempt.work.source;
    if (fault) {
      const mark = superseded
        ? "The mark is that of their earlier work"
        : "The last good mark is kept";
      const nextStep = "Mend the fault, and run the command again.";
      verdicts.kept.push({
        about: id,
        problem: `${mark}, as this grading failed: ${fault}`,
        nextStep,
      });
    }
    const result = underPoints(saved, settings);
    // A migrated result holds its review already.
    const review = saved.checks.filter((check) => check.id === WHOLE_UPLOAD);
    result.checks.push(...(review.length > 0 ? review : uploadReview(saved, unjudged)));
    const graded = superseded ? good.attempt.handIn : handIn;
    const timing = { delay: delayOf(graded, extension, settings), extension };
    result.checks.push(...lateReview(timing, settings.rubric));
    const programDoubt = doubtAboutProgram(record, good);
    verdicts.judged.push({
      ...person,
      late: graded.late,
      timing,
      source,
      copy,
      notes,
      result,
      programDoubt,
    });
  }
  return verdicts;
}
