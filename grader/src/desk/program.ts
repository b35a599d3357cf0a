import type { Result } from "@funfair/engine/result";
import { UserError } from "@funfair/support/user-error";
import { resultKey } from "../class/judge-class";
import { nameOf } from "../class/results";
import type { ProgramChoice } from "../class/store/changes";
import type { StoredSubmission } from "../class/store/copies";
import { digest } from "../class/store/digest";
import type { Grading, Work } from "../class/store/facts";
import { attemptKey, type Graded } from "../class/store/record";
import type { Judge } from "../grading/judge";
import type { Act, Desk } from "./desk";
import type { GradedPaper } from "./paper";

/** A file that could be the program. */
export interface Candidate {
  /** The key of the copy that holds it. */
  copy: string;
  path: string;
  text: string;
}

function gradedOf({ record }: Desk, { person }: GradedPaper): Graded {
  return record.lastGraded(person.id) as Graded;
}

/** Every source file that the student handed in, including those that gave way to others. */
export function candidatesOf(desk: Desk, paper: GradedPaper): Candidate[] {
  const { work, migrated } = gradedOf(desk, paper).attempt;
  const all = [work?.copy, work?.passedOver].flatMap((copy) => {
    if (!copy || migrated) return [];
    const files = desk.record.copies.submission(copy)?.files ?? [];
    return files.map(({ path, text }) => ({ copy, path, text }));
  });
  return all.filter(({ path }, at) => all.findIndex((other) => other.path === path) === at);
}

/** The ids of the exercise's parts, or its own id when it has none. Each has one program. */
export function programIds({ settings, folder }: Desk): string[] {
  const parts = Object.keys(settings.points).flatMap((id) => /^(.+)\/builds$/.exec(id)?.[1] ?? []);
  return parts.length > 0 ? parts : [folder.exercise];
}

/** The files that a marker chose for the verdicts that count, by part. */
export function chosenFiles({ record }: Desk, { judged }: GradedPaper): Record<string, string> {
  return record.copies.submission(judged.copy)?.chosen ?? {};
}

async function chosenWork(desk: Desk, paper: GradedPaper, form: URLSearchParams): Promise<Work> {
  const { copies } = desk.record;
  const handedIn = gradedOf(desk, paper).attempt.work as Work;
  const file = candidatesOf(desk, paper)[Number(form.get("file"))];
  const part = programIds(desk).find((id) => id === form.get("part"));
  if (!file || !part) throw new UserError("There is no such file.", "Load the page again.");
  const submission = copies.submission(file.copy) as StoredSubmission;
  const others = Object.entries(chosenFiles(desk, paper)).filter(
    ([id, chosen]) => id !== part && submission.files.some(({ path }) => path === chosen),
  );
  const chosen = Object.fromEntries([...others, [part, file.path]].sort());
  const copy = await copies.keepSubmission({ ...submission, chosen });
  // The marker has seen what was passed over, so that needs no review of its own.
  const refused = (submission.leftOut ?? []).length > 0;
  const unjudged = { ...handedIn.unjudged, now: refused ? handedIn.unjudged.now : "" };
  return { source: `src-${digest([handedIn.source, copy], 12)}`, copy, unjudged };
}

async function verdictsOn(desk: Desk, copy: string, judge: Judge): Promise<string> {
  const { copies, results } = desk.record;
  const key = resultKey(judge.circumstances, copy);
  if (results.find(key)) return key;
  const result: Result = await judge
    .grade(copies.submission(copy) as StoredSubmission)
    .catch(({ message }) => {
      throw new UserError(`The file could not be graded: ${message}`, "The mark is as it was.");
    });
  await results.save(key, result);
  return key;
}

/** Grades a student's work again with the chosen file as its program, or else with the grader's. */
export async function chooseProgram(
  desk: Desk,
  form: URLSearchParams,
  startJudge: () => Promise<Judge>,
): Promise<Act> {
  const paper = desk.paperIn(form);
  const { attempt } = gradedOf(desk, paper);
  const { source, copy } = attempt.work as Work;
  const student = paper.person.id;
  const work = form.has("file") ? await chosenWork(desk, paper, form) : undefined;
  const judge = await startJudge();
  const result = await verdictsOn(desk, work?.copy ?? copy, judge).finally(judge.close);
  const replaced = desk.record.standing("program", student).filter((old) => old.source === source);
  const choice: ProgramChoice = {
    kind: "program",
    ...desk.replacing(replaced),
    student,
    source,
    work,
  };
  const grading: Grading = { kind: "grading", student, attempt: attemptKey(attempt), work, result };
  const file = work
    ? candidatesOf(desk, paper)[Number(form.get("file"))]?.path
    : "the grader's choice";
  const says = `${nameOf(paper.person)}: graded again, with ${file} as the program.`;
  return { says, changes: [choice], gradings: [grading] };
}
