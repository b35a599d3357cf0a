import type { Submission } from "@funfair/engine/language";
import { describeLeftOut } from "@funfair/engine/left-out";
import { inParallel } from "@funfair/engine/parallel";
import type { Result } from "@funfair/engine/result";
import { submissionFrom } from "../submission/load";
import type { HandIn } from "./download/hand-in";
import type { Ungraded } from "./results";
import type { Judged } from "./review/entry";
import { sourceHash } from "./review/owner";
import type { SavedResults } from "./store/saved-results";
import { type Unjudged, unjudgedOf } from "./whole-upload";

/** Is told how far the grading has come. */
export interface Progress {
  start(toGrade: number, saved: number): void;
  advance(): void;
  end(): void;
}

/** How a class is judged. */
export interface Judging {
  /** Throws only for a fault that is not the student's. */
  grade(submission: Submission): Promise<Result>;
  saved: SavedResults;
  jobs: number;
  progress: Progress;
}

/** What became of every hand-in. */
export interface JudgedClass {
  judged: (Judged & { notes: string[]; unjudged: Unjudged })[];
  ungraded: Ungraded[];
  /** How many students' submissions had to be run. */
  ran: number;
}

type Surveyed = { handIn: HandIn } & (
  | { key: string; source: string; notes: string[]; unjudged: Unjudged }
  | { problem: string }
);

/** A hand-in's source. It is read each time it is needed, so that a class is never all in memory. */
export function submissionOf({ files, refused }: HandIn): Promise<Submission> {
  return submissionFrom(files, refused);
}

async function survey(handIn: HandIn, saved: SavedResults): Promise<Surveyed> {
  const unusable = (...why: string[]): Surveyed => ({
    handIn,
    problem: [...why, ...handIn.notes].join(" "),
  });
  if (handIn.problem) return unusable(handIn.problem);
  const submission = await submissionOf(handIn);
  if (submission.problems.length > 0) return unusable(...submission.problems.map((p) => p.message));
  const { leftOut = [], passedOver = [] } = submission;
  return {
    handIn,
    key: saved.keyOf(submission),
    source: sourceHash(handIn.id, submission),
    notes: [...handIn.notes, describeLeftOut([...leftOut, ...passedOver])].filter(Boolean),
    unjudged: unjudgedOf(handIn, submission),
  };
}

/** Grades the hand-ins that have no saved result. Identical ones are graded once. */
export async function judgeClass(handIns: HandIn[], judging: Judging): Promise<JudgedClass> {
  const { grade, saved, jobs, progress } = judging;
  const surveyed: Surveyed[] = [];
  for (const handIn of handIns) surveyed.push(await survey(handIn, saved));
  const gradable = surveyed.filter((each) => "key" in each);
  const outcomes = new Map<string, Result | Error | undefined>(
    gradable.map(({ key }) => [key, saved.find(key)]),
  );
  const waiting = new Map<string, HandIn[]>();
  for (const { key, handIn } of gradable) {
    if (!outcomes.get(key)) waiting.set(key, [...(waiting.get(key) ?? []), handIn]);
  }
  const ran = [...waiting.values()].flat().length;

  progress.start(ran, gradable.length - ran);
  await inParallel([...waiting], jobs, async ([key, alike]) => {
    const attempt = async (): Promise<Result> => grade(await submissionOf(alike[0] as HandIn));
    // A passing shortage of memory or processes should not cost a second run of the command.
    const outcome = await attempt()
      .catch(attempt)
      .catch((error) => (error instanceof Error ? error : new Error(String(error))));
    if (!(outcome instanceof Error)) await saved.save(key, outcome);
    outcomes.set(key, outcome);
    for (const _ of alike) progress.advance();
  }).finally(() => progress.end());
  saved.keepOnly(outcomes.keys());

  const judgedClass: JudgedClass = { judged: [], ungraded: [], ran };
  for (const each of surveyed) {
    const { id, name, late } = each.handIn;
    const result = "key" in each ? outcomes.get(each.key) : undefined;
    if ("problem" in each) {
      judgedClass.ungraded.push({ id, name, late, kind: "upload", reason: each.problem });
    } else if (!result || result instanceof Error) {
      const reason = String(result?.message).replace(/\s+/g, " ");
      judgedClass.ungraded.push({ id, name, late, kind: "fault", reason });
    } else {
      const { source, notes, unjudged } = each;
      judgedClass.judged.push({ id, name, late, source, notes, unjudged, result });
    }
  }
  return judgedClass;
}
