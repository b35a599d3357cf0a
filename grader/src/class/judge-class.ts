import { inParallel } from "@funfair/engine/parallel";
import type { Result } from "@funfair/engine/result";
import { isInShard, type Share } from "./share";
import type { StoredSubmission } from "./store/copies";
import { digest } from "./store/digest";
import type { Grading } from "./store/facts";
import { latestAttempt } from "./store/latest-attempt";
import { attemptKey, type MarksRecord } from "./store/record";

/** Is told how far the grading has come. */
export interface Progress {
  start(toGrade: number, saved: number): void;
  advance(): void;
  end(): void;
}

/** How a class is judged. */
export interface Judging {
  /** Throws only for a fault that is not the student's. */
  grade(submission: StoredSubmission): Promise<Result>;
  /** Everything but the submission that could change a verdict. */
  circumstances: unknown;
  jobs: number;
  progress: Progress;
  /** The part of the class that this machine grades; all of it by default. */
  shard?: Share;
}

/** What became of each student's latest attempt. */
export interface JudgedClass {
  gradings: Grading[];
  /** How many students' submissions had to be run. */
  ran: number;
}

/** The key under which the verdicts on a copy are saved. */
export function resultKey(circumstances: unknown, copy: string): string {
  return digest([circumstances, copy]);
}

/**
 * Grades the latest attempts that have no saved verdicts, from the record's copies, whichever
 * download they came in. Identical ones are graded once.
 */
export async function judgeClass(record: MarksRecord, judging: Judging): Promise<JudgedClass> {
  const { grade, circumstances, jobs, progress, shard } = judging;
  const gradable = [...record.students].flatMap(([student, { attempts }]) => {
    const { attempt } = latestAttempt(attempts);
    if (!attempt.work || attempt.migrated || !isInShard(shard, student)) return [];
    const work = record.chosenWork(attempt).at(-1);
    const { copy } = work ?? attempt.work;
    const key = resultKey(circumstances, copy);
    return [{ student, attempt: attemptKey(attempt), work, copy, key }];
  });
  const unsaved = gradable.filter(({ key }) => !record.results.find(key));
  const waiting = new Map<string, { copy: string; students: number }>();
  for (const { key, copy } of unsaved) {
    waiting.set(key, { copy, students: (waiting.get(key)?.students ?? 0) + 1 });
  }

  const faults = new Map<string, string>();
  progress.start(unsaved.length, gradable.length - unsaved.length);
  await inParallel([...waiting], jobs, async ([key, { copy, students }]) => {
    const attempt = async (): Promise<Result> => {
      const submission = record.copies.submission(copy);
      if (submission) return grade(submission);
      throw new Error("The record's copy of this work is damaged. Grade its download again.");
    };
    // A passing shortage of memory or processes should not cost a second run of the command.
    const outcome = await attempt()
      .catch(attempt)
      .catch((error) => String(error instanceof Error ? error.message : error));
    if (typeof outcome === "string") faults.set(key, outcome.replace(/\s+/g, " "));
    else await record.results.save(key, outcome);
    for (let done = 0; done < students; done++) progress.advance();
  }).finally(() => progress.end());

  const gradings = gradable.map(({ student, attempt, work, key }): Grading => {
    const fault = faults.get(key);
    return {
      kind: "grading",
      student,
      attempt,
      work,
      ...(fault === undefined ? { result: key } : { fault }),
    };
  });
  return { gradings, ran: unsaved.length };
}
