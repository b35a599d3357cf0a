/** The mutants of an `exercise.yaml`'s references, judged by recorded cases. */
import { declaredExercise, needsReference, type Pool, pooledCases } from "@funfair/checks/declared";
import type { Exercise } from "@funfair/engine/exercise";
import { grade } from "@funfair/engine/grade";
import type { CheckResult } from "@funfair/engine/result";
import type { SourceText } from "@funfair/engine/source";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { buildReference, type ReferenceSource } from "../exercises/yaml/references";
import { differenceFrom } from "./difference";
import { type Fate, fateOf, withText } from "./fate";
import type { Mutant } from "./mutant";
import { keptWarm } from "./warm-language";

const NEVER_SHOWN = "No case that is tried shows it, so widen what the checks give.";
const MEETS_BOUNDARY = "The cases meet this boundary, and both sides of it give the same.";
const LINE_IS_TESTED = "No case shows it, though other changes to its line are caught.";

/** The checks that run the program. Those that read the source say nothing of what it does. */
function playedChecks(pool: Pool): Exercise {
  const { checks } = pool.exercise;
  const played = checks.filter((check) => needsReference(check) || check.use === "play-again");
  const spec = { ...pool.exercise, checks: played, languages: undefined };
  return declaredExercise(spec, pooledCases(pool));
}

/** Grades one reference's mutants, and finds out why each survivor got through. */
export async function declaredFates(
  pool: Pool,
  reference: ReferenceSource,
  mutants: readonly Mutant[],
  { seed, step }: { seed: number; step(): void },
): Promise<Fate[]> {
  const exercise = playedChecks(pool);
  const language = keptWarm(reference.language);
  const unfailed = new Set(exercise.checks.map(({ id }) => id));
  const fates = new Map<Mutant, Fate>();

  async function graded(files: SourceText[]): Promise<CheckResult[] | undefined> {
    const options = { seed, confinement: detectConfinement(), untilFailure: unfailed.size === 0 };
    const { checks } = await grade(exercise, { language, files, problems: [] }, options);
    return checks[0]?.status === "pass" ? checks.filter(({ id }) => id !== "names") : undefined;
  }

  async function explained(mutant: Mutant): Promise<Partial<Fate>> {
    const { path, line, text, probe, isSlight } = mutant;
    const files = withText(reference.files, path, text);
    const built = await buildReference(exercise, { ...reference, language, files });
    const difference = await differenceFrom(pool, built);
    if (difference) return { why: `${difference} No check looks at that.` };
    const probed = probe && (await graded(withText(reference.files, path, probe)));
    if (probed && fateOf(mutant, probed).fate === "failed") {
      return { fate: "alike", why: MEETS_BOUNDARY };
    }
    const isTested = [...fates].some(
      ([other, { fate }]) => fate === "failed" && other.path === path && other.line === line,
    );
    return isSlight && isTested ? { fate: "alike", why: LINE_IS_TESTED } : { why: NEVER_SHOWN };
  }

  try {
    for (const mutant of mutants) {
      const checks = await graded(withText(reference.files, mutant.path, mutant.text));
      step();
      // A mistake that does not build is one that no student could hand in unawares.
      if (!checks) continue;
      const fate = fateOf(mutant, checks);
      fates.set(mutant, fate);
      for (const id of fate.fails ?? []) unfailed.delete(id);
    }
    for (const [mutant, fate] of fates) {
      if (fate.fate === "survived") Object.assign(fate, await explained(mutant));
    }
  } finally {
    await language.close();
  }
  return [...fates.values()];
}
