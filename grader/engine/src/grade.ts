import { checkResult, type Setting } from "./check-result";
import { languageIdOf } from "./dialect";
import type { Assignment, Exercise, OptionValue } from "./exercise";
import { studentsOwn } from "./given-files";
import { Judge } from "./judge";
import type { Confinement, Submission } from "./language";
import { Meter, meteredProgram } from "./metered-program";
import { inParallel } from "./parallel";
import { type FoundProgram, prepare } from "./prepare";
import type { CheckResult, Result, Rubric, TypeFault } from "./result";
import { NO_RUBRIC, partsOf, rescore } from "./score";
import type { Source, TypeProblem } from "./source";
import { builds, checksAfterBuilds } from "./standard-checks";
import type { Case } from "./token";
import { distinctFaults, failForTypes, requireTypes, tryTypes, typeFaults } from "./type-errors";
import { review, skip, type Verdict } from "./verdict";

/** The circumstances of one grading. */
export interface GradeOptions {
  seed: number;
  rubric?: Rubric;
  confinement: Confinement;
  /** Judges `builds` and this one check alone, on one case where it has a trial. */
  only?: Omit<Case, "seed">;
  /** Stops at the first check that fails, for when only that matters. */
  untilFailure?: boolean;
  /** How many of a set's parts may run together, where memory is short. All of them by default. */
  partsAtOnce?: number;
  /** Lists type errors in the result, even where the rubric does not require types. */
  types?: boolean;
  /** Hears of each check as soon as it is judged, at its usual points. */
  onCheck?(check: CheckResult): void;
}

const DIALOGUE_LINES = { usual: 40, replayed: 400 };

const UNTOUCHED: Verdict = { status: "skip", message: "Not counted: this is still the starter." };

function optionValues(exercise: Exercise, rubric: Rubric): Record<string, OptionValue> {
  const defaults = Object.entries(exercise.options ?? {}).map(([name, [first]]) => [name, first]);
  return { ...Object.fromEntries(defaults), ...rubric.options };
}

/** Where two files could be the program, a person should see that the right one was judged. */
function withRivals(verdict: Verdict, { source, rivals }: FoundProgram): Verdict {
  if (rivals.length === 0) return verdict;
  const others = rivals.map(({ path }) => path).join(" and ");
  const doubt = `More than one file could be the program: ${source.entry.path} was judged, and not ${others}.`;
  return review(`${doubt} ${verdict.message}`.trim(), { hint: "Keep only the one that you mean." });
}

async function gradePart(
  exercise: Exercise,
  prefix: string,
  submission: Submission,
  { seed, rubric = NO_RUBRIC, confinement, only, untilFailure, onCheck }: GradeOptions,
  typeProblems: readonly TypeProblem[],
): Promise<{ checks: CheckResult[]; runs: number; source?: Source }> {
  const inSet = prefix !== "";
  const prepared = await prepare(exercise, submission, { confinement, inSet });
  const { located, runner, files = [] } = prepared;
  const own = located && studentsOwn(located.source, exercise.given?.[located.languageId] ?? []);
  const faults = prepared.built.status === "pass" ? typeFaults(typeProblems, own?.files ?? []) : [];
  const built = faults.length > 0 ? failForTypes(faults) : prepared.built;
  const longest = only ? DIALOGUE_LINES.replayed : DIALOGUE_LINES.usual;
  const setting: Setting = { prefix, seed, files: submission.files, longest };
  const results: CheckResult[] = [];
  const record = (result: CheckResult): void => {
    results.push(result);
    onCheck?.(result);
  };
  record(checkResult(builds, built, setting));
  const checks = checksAfterBuilds(exercise).filter(
    ({ id }) => !only || prefix + id === only.check,
  );
  if (!located || !own) {
    for (const check of checks) record(checkResult(check, skip(builds.id), setting));
    return { checks: results, runs: 0 };
  }

  const { starter, languageId: language, untouched } = located;
  const meter = new Meter();
  const program = runner && faults.length === 0 ? meteredProgram(runner, files, meter) : undefined;
  const given = { source: own, starter, language, options: optionValues(exercise, rubric) };
  const judge = new Judge(given, program, meter, seed, only?.trial);
  const verdicts = new Map([[builds.id, built]]);
  try {
    for (const check of checks) {
      let verdict = unmet(check.needs ?? [], verdicts) ?? (await judge.judge(check));
      verdicts.set(check.id, verdict);
      if (check.id === "names") verdict = withRivals(verdict, located);
      const earns = verdict.status === "review" || (verdict.status === "pass" && check.points > 0);
      if (untouched && earns) verdict = UNTOUCHED;
      if (only?.trial) verdict = judge.asReplayed(verdict);
      record(checkResult(check, verdict, setting));
      if (untilFailure && verdict.status === "fail") break;
    }
  } finally {
    await runner?.close();
  }
  return { checks: results, runs: meter.runs, source: own };
}

/** Types are checked while the program is judged, unless the rubric makes the judging depend on them. */
async function gradeWithTypes(
  exercise: Exercise,
  prefix: string,
  submission: Submission,
  options: GradeOptions,
): Promise<
  Awaited<ReturnType<typeof gradePart>> & { typeErrors: TypeFault[]; unchecked?: string }
> {
  const required =
    options.rubric?.types === "required" ? await requireTypes(exercise, submission) : undefined;
  const checking = required ?? (options.types ? tryTypes(exercise, submission) : undefined);
  const part = await gradePart(exercise, prefix, submission, options, required?.problems ?? []);
  const { problems = [], unchecked } = (await checking) ?? {};
  return { ...part, typeErrors: typeFaults(problems, part.source?.files ?? []), unchecked };
}

/** The verdict of a check whose prerequisite did not pass. What waits on a review needs one too. */
function unmet(needs: readonly string[], verdicts: Map<string, Verdict>): Verdict | undefined {
  const having = (status: Verdict["status"]): string | undefined =>
    needs.find((id) => verdicts.get(id)?.status === status);
  const [failed, skipped, doubtful] = [having("fail"), having("skip"), having("review")];
  if (failed) return skip(failed);
  if (skipped) return verdicts.get(skipped);
  return doubtful ? review(`This depends on "${doubtful}", which needs review.`) : undefined;
}

/** Grades one submission. It throws only for a fault that is not the student's. */
export async function grade(
  assignment: Assignment,
  submission: Submission,
  options: GradeOptions,
): Promise<Result> {
  const parts = await inParallel(
    partsOf(assignment).filter(({ prefix }) => options.only?.check.startsWith(prefix) ?? true),
    options.partsAtOnce ?? Number.POSITIVE_INFINITY,
    ({ exercise, prefix }) => gradeWithTypes(exercise, prefix, submission, options),
  );
  const { language, files } = submission;
  const entries = parts.flatMap(({ source }) => source?.entry ?? []);
  const typeErrors = distinctFaults(parts.flatMap((part) => part.typeErrors));
  const typesUnchecked = parts.find(({ unchecked }) => unchecked)?.unchecked;
  const result: Result = {
    version: 1,
    exercise: assignment.id,
    language: language ? languageIdOf(language, entries.length > 0 ? entries : files) : "unknown",
    seed: options.seed,
    sandbox: options.confinement.name,
    score: 0,
    maxScore: 0,
    runs: parts.reduce((sum, { runs }) => sum + runs, 0),
    checks: parts.flatMap(({ checks }) => checks),
    ...(typeErrors.length > 0 && { typeErrors }),
    ...(typesUnchecked && { typesUnchecked }),
  };
  return rescore(assignment, result, options.rubric ?? NO_RUBRIC);
}
