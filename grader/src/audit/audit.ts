import type { Exercise } from "@funfair/engine/exercise";
import { UserError } from "@funfair/support/user-error";
import type { FoundAssignment } from "../exercises";
import { samplesOf } from "../samples/catalogue";
import { auditMutants, type Fate } from "./audit-mutants";
import { auditSamples, type SampleAudit } from "./audit-samples";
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

/** Tests an exercise's checks against its labelled solutions and its reference's mutants. */
export async function auditExercise(
  exercise: FoundAssignment & Exercise,
  settings: AuditSettings,
): Promise<ExerciseAudit> {
  if (!samplesOf(exercise).some(({ name }) => name.endsWith("-reference"))) {
    throw new UserError(
      `There is no reference solution of ${exercise.id} in ${exercise.folder}.`,
      exercise.module
        ? "Put one in a folder named src beside the module."
        : "A packed grader holds no solutions: run the audit in a checkout of Funfair.",
    );
  }
  const samples =
    settings.mutants === undefined ? await auditSamples(exercise, settings) : NO_SAMPLES;
  const { fates, problems } = await auditMutants(exercise, settings);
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
    problems: [...samples.problems, ...problems],
    fates,
  };
}
