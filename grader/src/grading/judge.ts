import type { Confinement } from "@funfair/engine/language";
import { NO_RUBRIC, optionsOf } from "@funfair/engine/score";
import type { Judging } from "../class/judge-class";
import type { Settings } from "../class/store/facts";
import { graderFingerprint } from "../class/store/fingerprint";
import type { MarksFolder } from "../class/store/marks-folder";
import { WorkerPool } from "../class/workers/pool";
import type { FoundAssignment } from "../exercises";

/** Grades submissions under a folder's seed and options. Whoever starts one closes it. */
export type Judge = Pick<Judging, "grade" | "circumstances"> & { close(): Promise<void> };

/** Starts a judge. Its processes start when there is work for them. */
export function startJudge(
  { seed }: Pick<MarksFolder, "seed">,
  { rubric }: Settings,
  { assignment, confinement }: { assignment: FoundAssignment; confinement: Confinement },
): Judge {
  const chosen = Object.entries(optionsOf(assignment)).map(
    ([name, [usual]]) => rubric.options[name] ?? usual,
  );
  const exercise = assignment.module?.entry ?? assignment.id;
  // No check is switched off, so that any later points can be applied without a run.
  const pool = new WorkerPool({
    exercise,
    seed,
    confinement,
    rubric: { ...NO_RUBRIC, options: rubric.options, types: rubric.types },
    types: true,
  });
  return {
    circumstances: [
      graderFingerprint(assignment),
      assignment.id,
      chosen,
      seed,
      confinement.name,
      ...(rubric.types ? [rubric.types] : []),
    ],
    grade: (submission) => pool.grade(submission),
    close: () => pool.close(),
  };
}
