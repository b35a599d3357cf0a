import type { FoundAssignment } from "../exercises";
import { type ListShape, readLists } from "../samples/lists";

const SURVIVORS: ListShape<{ reason: string; mutants: string[] }> = {
  key: "survivors",
  fields: ["reason", "mutants"],
  needs: "a `reason` and a list of `mutants`",
  read: ({ reason, mutants }) =>
    typeof reason === "string" && reason.trim() && Array.isArray(mutants)
      ? { reason, mutants }
      : undefined,
};

/** Why each listed mutant breaks no requirement, by the mutant's name. */
export function excusesOf(exercise: FoundAssignment): Map<string, string> {
  const excuses = readLists(exercise, SURVIVORS);
  return new Map(excuses.flatMap(({ reason, mutants }) => mutants.map((name) => [name, reason])));
}
