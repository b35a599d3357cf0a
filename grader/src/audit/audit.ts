import { falseAlarmOf } from "@funfair/checks";
import type { Exercise } from "@funfair/engine/exercise";
import { UserError } from "@funfair/support/user-error";
import type { FoundAssignment } from "../exercises";
import { samplesOf } from "../samples/catalogue";
import { auditMutants } from "./audit-mutants";
import { auditSamples, type SampleAudit } from "./audit-samples";
import { disagreements } from "./disagreements";
import type { Fate } from "./fate";
import type { AuditSettings } from "./settings";

/** The audit of one exercise. It passes when it has no problems. */
export interface ExerciseAudit extends SampleAudit {
  id: string;
  /** `killed` got less than full marks; `reviewed` of those only by going to a person. */
  mutants: { total: number; killed: number; excused: number; reviewed: number };
  fates: Fate[];
}

const NO_SAMPLES: SampleAudit = {
  correct: { total: 0, passed: 0 },
  faulty: { total: 0, caught: 0 },
  problems: [],
  notices: [],
};

/** The most that an exercise's chance of failing a correct program may be. */
const MOST_FALSE_ALARM = 1e-9;

function falseAlarms({ checks }: Exercise): string[] {
  // Rounding drops the dust that a sum of binary fractions leaves.
  const chance = Number(falseAlarmOf(checks).toPrecision(6));
  if (chance <= MOST_FALSE_ALARM) return [];
  return [
    `Its checks of chance may fail a correct program with a probability of ${chance.toExponential(1)}, which is over ${MOST_FALSE_ALARM}. Give them a smaller falseAlarm, or more tries.`,
  ];
}

/** Tests an exercise's checks against its labelled solutions and its reference's mutants. */
export async function auditExercise(
  exercise: FoundAssignment & Exercise,
  settings: AuditSettings,
): Promise<ExerciseAudit> {
  if (!samplesOf(exercise).some(({ name }) => name.endsWith("-reference"))) {
    throw new UserError(
      `There is no reference solution of ${exercise.id} in ${exercise.folder}.`,
      exercise.module
        ? "Put one in src, java/src or python/src beside its file. An exported kit holds none."
        : "A packed grader holds no solutions: run the audit in a checkout of Funfair.",
    );
  }
  const { declared } = exercise;
  const isWhole = settings.mutants === undefined;
  const { fates, problems, notices } = await auditMutants(exercise, settings);
  const failed = fates.flatMap(({ fails = [] }) => fails);
  const samples = isWhole ? await auditSamples(exercise, settings, failed) : NO_SAMPLES;
  const canRunAll = !samples.notices.some((notice) => notice.includes("were not tried"));
  const disagreed = declared && isWhole && canRunAll ? await disagreements(declared, settings) : [];
  const count = (wanted: Fate["fate"]): number =>
    fates.filter(({ fate }) => fate === wanted).length;
  return {
    id: exercise.id,
    mutants: {
      total: fates.length,
      killed: count("failed") + count("reviewed"),
      excused: count("excused"),
      reviewed: count("reviewed"),
    },
    ...samples,
    problems: [...falseAlarms(exercise), ...samples.problems, ...disagreed, ...problems],
    notices: [...samples.notices, ...notices],
    fates,
  };
}
