import { createHash } from "node:crypto";
import type { Rubric } from "@funfair/engine/result";
import { checksOf, checksUnder, total } from "@funfair/engine/score";
import { DEFAULT_SEED } from "@funfair/engine/seeds";
import { UserError } from "@funfair/support/user-error";
import type { FoundAssignment } from "../exercises";
import { type Carried, carriedAs, POOL_FILE } from "../exercises/course";
import type { PackedFile } from "./archives";
import { type OwnExercise, withModule, withPool } from "./own-exercise";

/** One exercise, made ready for an export. */
export interface Order {
  assignment: FoundAssignment;
  rubric: Rubric | undefined;
  /** The secret seed, where students cannot read the export. Only then does it hold hidden checks. */
  seed: number | undefined;
  /** Its entry in `course.json`. */
  carried: Carried;
  files: PackedFile[];
}

function isFromKit({ module }: FoundAssignment): boolean {
  return module?.entry.endsWith(POOL_FILE) ?? false;
}

async function ownFiles(assignment: FoundAssignment, seed?: number): Promise<OwnExercise> {
  const { id, declared } = assignment;
  const isSecret = seed !== undefined;
  if (isSecret && isFromKit(assignment)) {
    throw new UserError(
      `This copy has only the public cases of ${id}, and cannot make secret ones.`,
      "Give the path of its exercise.yaml.",
    );
  }
  if (declared) {
    return withPool(assignment, await declared.pool(seed ?? DEFAULT_SEED, { hidden: isSecret }));
  }
  const hidden = checksOf(assignment).find((check) => check.hidden);
  if (isSecret || !hidden) return withModule(assignment);
  throw new UserError(
    `The check "${hidden.id}" of ${id} is hidden, but students could read it in the exported module.`,
    "Export a module without that check, and keep the full one for `grade` and Gradescope.",
  );
}

/** A rubric and a sum of points that name no hidden check. */
function inPublic(assignment: FoundAssignment, rubric: Rubric | undefined): Partial<Carried> {
  const hidden = checksOf(assignment).flatMap((check) => (check.hidden ? [check.id] : []));
  const counting = checksUnder(assignment, rubric).filter((check) => check.hidden);
  const open = Object.entries(rubric?.checks ?? {}).filter(([id]) => !hidden.includes(id));
  return {
    rubric: rubric && { ...rubric, checks: Object.fromEntries(open) },
    hiddenPoints: isFromKit(assignment)
      ? carriedAs(assignment.id)?.hiddenPoints
      : total(counting.map(({ points }) => points)),
  };
}

/** Gathers what an export holds of an exercise. With no secret seed, it is all fit to be public. */
export async function orderFor(
  assignment: FoundAssignment,
  rubric: Rubric | undefined,
  seed: number | undefined,
): Promise<Order> {
  const { files, own } = await ownFiles(assignment, seed);
  const parts = "parts" in assignment ? assignment.parts.map(({ id }) => id) : [];
  // Who has an extension is private, and no export needs to know.
  const shared = rubric && { ...rubric, extensions: undefined };
  const points = seed === undefined ? inPublic(assignment, shared) : { rubric: shared };
  const entry: Carried = { exercise: assignment.id, parts, own, ...points };
  const hash = createHash("sha256").update(JSON.stringify(entry));
  for (const { path, bytes } of files) hash.update(path).update(bytes);
  return { assignment, rubric, seed, files, carried: { ...entry, digest: hash.digest("hex") } };
}
