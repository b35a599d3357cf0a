import { existsSync } from "node:fs";
import { suggestion } from "@funfair/support/suggest";
import { UserError } from "@funfair/support/user-error";

/**
 * Each exercise's rubric file, from the values of `--rubric`. Those are `ID=FILE`, or else one file
 * for each exercise, in order. For a single exercise the last file counts.
 */
export function rubricFiles(
  ids: readonly string[],
  values: readonly string[],
): (string | undefined)[] {
  const pairs = values.flatMap((value): [string, string][] => {
    const [, id, file] = /^([a-z\d-]+)=(.+)$/.exec(value) ?? [];
    return id && file && !existsSync(value) ? [[id, file]] : [];
  });
  if (pairs.length === 0 && ids.length === 1) return [values.at(-1)];
  if (pairs.length === 0 && values.length === ids.length) return [...values];
  if (pairs.length < values.length) {
    throw new UserError(
      "It is not clear which exercise each rubric is for.",
      `Put the exercise's id before each file, as in: --rubric ${ids[0]}=rubric.yaml`,
    );
  }
  const [unknown] = pairs.find(([id]) => !ids.includes(id)) ?? [];
  if (unknown) {
    throw new UserError(
      `There is a rubric for "${unknown}", which is not being exported.`,
      suggestion(unknown, ids) || `The exercises: ${ids.join(", ")}.`,
    );
  }
  const files = new Map(pairs);
  return ids.map((id) => files.get(id));
}
