import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { declaredExercise, type Pool, pooledCases } from "@funfair/checks/declared";
import { inFolder } from "./in-folder";
import type { FoundAssignment } from "./index";

/** Loads an exported `exercise.yaml`, which has recorded cases and no reference. */
export function loadPooled(file: string): FoundAssignment {
  const pool: Pool = JSON.parse(readFileSync(file, "utf8"));
  const spec = pool.exercise;
  const recorded = async (): Promise<Pool> => pool;
  return {
    ...inFolder(declaredExercise(spec, pooledCases(pool)), dirname(file)),
    exerciseIds: [spec.id],
    module: { entry: file, files: [file] },
    declared: { spec, references: [], record: recorded, pool: recorded },
  };
}
