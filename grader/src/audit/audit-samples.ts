import type { CheckHeading, Exercise } from "@funfair/engine/exercise";
import { inParallel } from "@funfair/engine/parallel";
import { checksOf } from "@funfair/engine/score";
import { DEFAULT_SEED } from "@funfair/engine/seeds";
import type { FoundAssignment } from "../exercises";
import { quickPart, samplesOf } from "../samples/catalogue";
import { departures, pinsOf } from "../samples/pins";
import { type Sample, submissionOf } from "../samples/sample";
import { gradeSample, mismatches } from "../samples/verify";
import type { AuditSettings } from "./settings";
import { standardFaults } from "./standard-faults";

/** How an exercise's labelled solutions fared. */
export interface SampleAudit {
  correct: { total: number; passed: number };
  faulty: { total: number; caught: number };
  problems: string[];
  /** What could not be tried on this machine. */
  notices: string[];
}

function labels({ fails, review }: Sample): string[] {
  return [...fails, ...review];
}

async function runnable(
  samples: Sample[],
  folder: string,
  notices: Set<string>,
): Promise<Sample[]> {
  const kept: Sample[] = [];
  for (const sample of samples) {
    const { language } = await submissionOf(sample, folder);
    const tools = await (await language?.load())?.diagnose();
    if (tools?.ok === false) notices.add(`${language?.title} samples were not tried. ${tools.fix}`);
    else kept.push(sample);
  }
  return kept;
}

/**
 * The checks that still have to show that they can fail. Mutants show it for an `exercise.yaml`, and
 * for any exercise that lists no samples. The library's own tests show it for a ready check.
 */
function unproven(
  exercise: FoundAssignment & Exercise,
  all: readonly Sample[],
  { quick, failedByMutants }: { quick?: boolean; failedByMutants: readonly string[] },
): CheckHeading[] {
  const ready = exercise.declared?.spec.checks.filter(({ use }) => use).map(({ id }) => id) ?? [];
  const mutantsCount = exercise.declared || all.every((sample) => labels(sample).length === 0);
  if (mutantsCount && quick) return [];
  const shown = [
    ...all.flatMap(({ fails }) => fails),
    ...ready,
    ...(mutantsCount ? failedByMutants : []),
  ];
  return checksOf(exercise).filter(({ id, manual }) => !manual && !shown.includes(id));
}

/** Grades an exercise's labelled solutions, and sees that every check can fail and has a hint. */
export async function auditSamples(
  exercise: FoundAssignment & Exercise,
  { seed, jobs, quick, progress }: AuditSettings,
  failedByMutants: readonly string[],
): Promise<SampleAudit> {
  const all = samplesOf(exercise);
  const notices = new Set<string>();
  const samples = await runnable(quick ? quickPart(all) : all, exercise.folder, notices);
  // Other dice may rightly change which checks are skipped beside a failure.
  const pins = seed === DEFAULT_SEED ? pinsOf(exercise) : {};
  let done = 0;
  const tried = await inParallel(samples, jobs, async (sample) => {
    const result = await gradeSample(exercise, sample, seed);
    const wrong = [...mismatches(sample, result), ...departures(pins[sample.name], result)];
    progress?.("samples", ++done, samples.length);
    return { sample, wrong: wrong.map((what) => `The sample ${sample.name}: ${what}`) };
  });
  const unlabelled = unproven(exercise, all, { quick, failedByMutants });
  const covered = await standardFaults(exercise, unlabelled, samples[0], seed);

  const correct = tried.filter(({ sample }) => !sample.starter && labels(sample).length === 0);
  const faulty = tried.filter(({ sample }) => sample.fails.length > 0);
  const right = (some: typeof tried): number => some.filter(({ wrong }) => !wrong.length).length;
  const noStarter = all.some(({ starter }) => starter) ? [] : ["There is no starter."];
  return {
    correct: { total: correct.length, passed: right(correct) },
    faulty: { total: faulty.length, caught: right(faulty) },
    problems: [
      ...(exercise.declared ? [] : noStarter),
      ...tried.flatMap(({ wrong }) => wrong),
      ...checksOf(exercise).flatMap(({ id, hint, manual }) =>
        manual || hint.trim() ? [] : [`${id} has no hint.`],
      ),
      ...unlabelled.flatMap(({ id }) => (covered.includes(id) ? [] : [`No sample fails ${id}.`])),
    ],
    notices: [...notices, ...(exercise.declared ? noStarter : [])],
  };
}
