import { declaredExercise, type Pool, pooledCases } from "@funfair/checks/declared";
import { grade } from "@funfair/engine/grade";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import type { Declared } from "../exercises/yaml/load";
import { explainCheck } from "../terminal/feedback";
import type { AuditSettings } from "./settings";

/** The exercise as one of its references alone would judge it, on every case that was recorded. */
function judgedBy({ exercise }: Pool, reference: Pool["references"][number]) {
  const checks = exercise.checks.flatMap((check) => {
    const recorded = reference.checks[check.id];
    return recorded ? [{ ...check, needs: [], cases: recorded.cases.length }] : [];
  });
  const spec = { ...exercise, checks, languages: undefined };
  return declaredExercise(
    spec,
    pooledCases({ version: 1, exercise: spec, references: [reference] }),
  );
}

/**
 * Grades each reference by the others' cases, and gives the smallest failing case of each check.
 * So a difference counts only if it would cost a student marks: wording and halves do not.
 */
export async function disagreements(
  { references, pool, record }: Declared,
  { seed, quick }: AuditSettings,
): Promise<string[]> {
  if (references.length < 2) return [];
  const recorded = await (quick ? record(seed) : pool(seed, { hidden: true }));
  const found = new Map<string, string>();
  for (const judge of recorded.references) {
    const title = references.find(({ language }) => language.id === judge.language)?.language.title;
    for (const { language, files } of references.filter((it) => it.language.title !== title)) {
      const options = { seed, confinement: detectConfinement() };
      const submission = { language, files, problems: [] };
      const { checks } = await grade(judgedBy(recorded, judge), submission, options);
      for (const check of checks.filter((it) => it.status === "fail" && it.id in judge.checks)) {
        const pair = [check.id, title, language.title].sort().join();
        const heading = `The ${title} and ${language.title} references disagree in ${check.id}. Judged by the first, the second fails:`;
        if (!found.has(pair))
          found.set(pair, `${heading}\n${explainCheck({ ...check, hint: "" })}`);
      }
    }
  }
  return [...found.values()];
}
