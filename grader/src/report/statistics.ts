import type { CheckResult, Status } from "@funfair/engine/result";
import type { StudentResult } from "../class/results";

/** One student's verdict on one check. */
export interface Instance {
  student: StudentResult;
  check: CheckResult;
}

/** How a class fared on one check. */
export interface CheckTally {
  id: string;
  rule: string;
  maxScore: number;
  counts: Record<Status, number>;
  /** The failures that the grader itself found, and so can show. */
  failures: Instance[];
}

/** Every check, the most often failed first, and among equals the one worth most. */
export function tallyChecks(students: readonly StudentResult[]): CheckTally[] {
  const tallies = new Map<string, CheckTally>();
  for (const student of students) {
    for (const check of student.result.checks) {
      const { id, rule, status, maxScore } = check;
      const counts = { fail: 0, review: 0, skip: 0, pass: 0 };
      const tally = tallies.get(id) ?? { id, rule, maxScore, counts, failures: [] };
      tallies.set(id, tally);
      tally.counts[status]++;
      const was = student.marked.find((entry) => entry.check === id)?.was ?? status;
      if (status === "fail" && was === "fail") tally.failures.push({ student, check });
    }
  }
  return [...tallies.values()].sort(
    (a, b) => b.counts.fail - a.counts.fail || b.maxScore - a.maxScore,
  );
}

/** A message without its numbers and quotations, which differ among programs with one mistake. */
export function gist(message: string): string {
  return message.replace(/"[^"]*"|`[^`]*`|-?\d+(\.\d+)?/g, "#");
}

/** The shortest of the failures that go wrong in the commonest way, and how many go that way. */
export function typicalFailure(
  failures: readonly Instance[],
): (Instance & { alike: number }) | undefined {
  const ways = new Map<string, Instance[]>();
  for (const failure of failures) {
    const way = gist(failure.check.message);
    const alike = ways.get(way) ?? [];
    ways.set(way, alike);
    alike.push(failure);
  }
  const [commonest = []] = [...ways.values()].sort((a, b) => b.length - a.length);
  const length = ({ check }: Instance): number =>
    check.counterexample?.transcript.length || Number.MAX_SAFE_INTEGER;
  const [shortest] = commonest.sort((a, b) => length(a) - length(b));
  return shortest && { ...shortest, alike: commonest.length };
}

/** The mean and the median; `undefined` of no marks. */
export function averages(marks: readonly number[]): { mean: number; median: number } | undefined {
  const sorted = marks.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  if (low === undefined || high === undefined) return undefined;
  const mean = sorted.reduce((sum, mark) => sum + mark, 0) / sorted.length;
  return { mean, median: (low + high) / 2 };
}
