import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Exercise } from "@funfair/engine/exercise";
import { grade } from "@funfair/engine/grade";
import { inParallel } from "@funfair/engine/parallel";
import { locate } from "@funfair/engine/prepare";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import type { FoundAssignment } from "../exercises";
import { loadSubmission } from "../submission/load";
import { excusesOf } from "./excuses";
import { mutantsOf } from "./mutants";
import type { AuditSettings } from "./settings";

const QUICK_STRIDE = 20;

/** What became of one mutant. */
export interface Fate {
  name: string;
  line: number;
  /** `reviewed` did not get full marks, but only because a check went to a person. */
  fate: "failed" | "reviewed" | "excused" | "survived";
  /** The check that stopped it, or the reason why it breaks no requirement. */
  by?: string;
}

/** Grades the mutants of an exercise's TypeScript reference. */
export async function auditMutants(
  exercise: FoundAssignment & Exercise,
  { seed, jobs, quick, mutants: wanted = "", progress }: AuditSettings,
): Promise<{ fates: Fate[]; problems: string[] }> {
  const folder = join(exercise.folder, "src");
  if (!existsSync(folder)) return { fates: [], problems: [] };
  const reference = await loadSubmission(folder);
  const found = await locate(exercise, reference, { inSet: false });
  if ("status" in found) return { fates: [], problems: [found.message] };
  const all = (await Promise.all(found.source.files.map(mutantsOf))).flat();
  const chosen = all.filter(
    ({ name }, at) => name.includes(wanted) && (!quick || at % QUICK_STRIDE === 0),
  );
  const excuses = excusesOf(exercise);
  const confinement = detectConfinement();
  let done = 0;

  const fates = await inParallel(
    chosen,
    jobs,
    async ({ name, line, path, text }): Promise<Fate> => {
      const files = reference.files.map((file) => (file.path === path ? { ...file, text } : file));
      const options = { seed, confinement, untilFailure: true };
      const { checks } = await grade(exercise, { ...reference, files }, options);
      progress?.("mutants", ++done, chosen.length);
      const failed = checks.find(({ status }) => status === "fail");
      const stopped = failed ?? checks.find(({ status }) => status !== "pass");
      if (stopped) return { name, line, fate: failed ? "failed" : "reviewed", by: stopped.id };
      const reason = excuses.get(name);
      return { name, line, fate: reason ? "excused" : "survived", by: reason };
    },
  );

  const problems = [
    ...fates
      .filter(({ fate }) => fate === "survived")
      .map(
        ({ name, line }) =>
          `A mutant of line ${line} survives with no reason: ${JSON.stringify(name)}`,
      ),
    // A mutant that is said to break no requirement is a correct program.
    ...fates
      .filter(({ fate, name }) => fate === "failed" && excuses.has(name))
      .map(({ name, by }) => `An excused mutant fails ${by}: ${JSON.stringify(name)}`),
    ...[...excuses.keys()]
      .filter((name) => !all.some((mutant) => mutant.name === name))
      .map((name) => `An excuse names no mutant: ${JSON.stringify(name)}`),
  ];
  return { fates, problems };
}
