import { dirname, join, resolve } from "node:path";
import {
  declaredExercise,
  type ExerciseSpec,
  needsReference,
  type Pool,
  type RecordedCheck,
  USUAL_CASES,
} from "@funfair/checks/declared";
import { deriveSeed } from "@funfair/engine/seeds";
import { inFolder } from "../in-folder";
import type { FoundAssignment } from "../index";
import { liveCases } from "./live-cases";
import { readExerciseFile } from "./read";
import { type ReferenceSource, referencesIn } from "./references";

/** What an exercise from `exercise.yaml` has beyond any other. */
export interface Declared {
  spec: ExerciseSpec;
  references: ReferenceSource[];
  /** The cases that a grading with this seed plays. It throws a `UserError` for an unsound reference. */
  record(seed: number): Promise<Pool>;
  /** A larger pool for an export, which leaves the hidden checks out unless they are asked for. */
  pool(seed: number, options: { hidden: boolean }): Promise<Pool>;
}

/** A pool has this many times a check's cases, up to a size that a kit can carry. */
const POOL = { times: 10, mostCases: 2000, mostCharacters: 1_500_000 };

/** Loads an exercise from its YAML file. The reference is not run until cases are needed. */
export function loadDeclared(file: string): FoundAssignment {
  const read = readExerciseFile(file);
  const { spec } = read;
  const folder = dirname(resolve(file));
  const references = referencesIn(folder);
  const cases = liveCases(read, references);

  async function recordAll(exercise: ExerciseSpec, seed: number, large: boolean): Promise<Pool> {
    const pool: Pool = { version: 1, exercise, references: [] };
    const ids = references.map(({ language }) => language.id);
    const casesSeed = deriveSeed(seed, "cases");
    try {
      // With no reference, a check that needs one must still say so.
      for (const language of ids.length > 0 ? ids : [""]) {
        const checks: Record<string, RecordedCheck> = {};
        for (const check of exercise.checks.filter(needsReference)) {
          const usual = await cases.recorded(check, language, casesSeed);
          const room = Math.floor(POOL.mostCharacters / JSON.stringify(usual).length);
          const count = Math.min(
            POOL.mostCases,
            (check.cases ?? USUAL_CASES) * Math.min(POOL.times, room),
          );
          const grows = large && count > usual.cases.length && !check.use;
          checks[check.id] = grows
            ? await cases.recorded(check, language, casesSeed, count)
            : usual;
        }
        pool.references.push({ language, checks });
      }
    } finally {
      await cases.release();
    }
    return pool;
  }

  const isPublic = (id: string): boolean => !spec.checks.some((it) => it.id === id && it.hidden);
  const publicChecks = spec.checks
    .filter(({ id }) => isPublic(id))
    .map((check) => ({ ...check, needs: check.needs?.filter(isPublic) }));
  const solutions = references.flatMap((it) => it.files.map(({ path }) => join(it.folder, path)));
  return {
    ...inFolder(declaredExercise(spec, cases), folder),
    exerciseIds: [spec.id],
    module: {
      entry: resolve(file),
      files: [file, ...read.files, ...solutions].map((it) => resolve(it)),
    },
    declared: {
      spec,
      references,
      record: (seed) => recordAll(spec, seed, false),
      pool: (seed, { hidden }) =>
        recordAll(hidden ? spec : { ...spec, checks: publicChecks }, seed, true),
    },
  };
}
