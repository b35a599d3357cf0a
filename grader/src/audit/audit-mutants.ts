import type { Exercise } from "@funfair/engine/exercise";
import { grade } from "@funfair/engine/grade";
import { inParallel } from "@funfair/engine/parallel";
import { locate } from "@funfair/engine/prepare";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { UserError } from "@funfair/support/user-error";
import type { FoundAssignment } from "../exercises";
import { type ReferenceSource, referencesIn } from "../exercises/yaml/references";
import { loadSubmission } from "../submission/load";
import { declaredFates } from "./declared-mutants";
import { excusesOf } from "./excuses";
import { type Fate, fateOf, withText } from "./fate";
import type { Mutant } from "./mutant";
import type { AuditSettings } from "./settings";
import { tokenMutants } from "./token-mutants";

const QUICK_STRIDE = 20;

type Audited = FoundAssignment & Exercise;

/** A module's checks may judge wording, so its TypeScript gets Stryker's mutants, which change that too. */
function getsStryker({ declared }: Audited, { language }: ReferenceSource): boolean {
  return !declared && language.id === "typescript";
}

/** A built-in exercise has hundreds of samples in its other languages, and mutates TypeScript alone. */
async function referencesToMutate(exercise: Audited): Promise<ReferenceSource[]> {
  const kept: ReferenceSource[] = [];
  for (const reference of referencesIn(exercise.folder)) {
    const isWanted = exercise.module || getsStryker(exercise, reference);
    if (!isWanted || !(await (await reference.language.load()).diagnose()).ok) continue;
    const { files } = exercise.declared ? reference : await loadSubmission(reference.folder);
    kept.push({ ...reference, files });
  }
  return kept;
}

async function mutantsOf(exercise: Audited, reference: ReferenceSource): Promise<Mutant[]> {
  const submission = { ...reference, problems: [] };
  const found = await locate({ ...exercise, languages: undefined }, submission, { inSet: false });
  if ("status" in found) throw new UserError(found.message, `Put it in ${reference.folder}.`);
  const { language, languageId, source } = found;
  const given = exercise.given?.[languageId] ?? [];
  const mutants: Mutant[] = [];
  for (const file of source.files.filter(({ name }) => !given.some((it) => it.name === name))) {
    mutants.push(
      ...(getsStryker(exercise, reference)
        ? await (await import("./stryker-mutants")).strykerMutants(file)
        : tokenMutants(file, (await language.tokens?.(file)) ?? [], languageId)),
    );
  }
  return mutants;
}

async function moduleFates(
  exercise: Audited,
  reference: ReferenceSource,
  mutants: readonly Mutant[],
  { seed, jobs, step }: AuditSettings & { step(): void },
): Promise<Fate[]> {
  const options = { seed, confinement: detectConfinement(), untilFailure: true };
  const fates = await inParallel(mutants, jobs, async (mutant) => {
    const files = withText(reference.files, mutant.path, mutant.text);
    const submission = { language: reference.language, files, problems: [] };
    const { checks } = await grade(exercise, submission, options);
    step();
    return fateOf(mutant, checks);
  });
  return fates.filter(({ by }) => by !== "builds" || getsStryker(exercise, reference));
}

/** Grades the mutants of an exercise's references. */
export async function auditMutants(
  exercise: Audited,
  settings: AuditSettings,
): Promise<{ fates: Fate[]; problems: string[]; notices: string[] }> {
  const { seed, jobs, quick, mutants: wanted = "", progress } = settings;
  const groups = await inParallel(await referencesToMutate(exercise), 1, async (reference) => {
    const all = await mutantsOf(exercise, reference);
    const chosen = all.filter(
      ({ name }, at) => name.includes(wanted) && (!quick || at % QUICK_STRIDE === 0),
    );
    return { reference, all, chosen };
  });
  const count = groups.flatMap(({ chosen }) => chosen).length;
  let done = 0;
  const step = (): void => progress?.("mutants", ++done, count);
  const pool = await exercise.declared?.record(seed);
  const excuses = excusesOf(exercise);
  const problems: string[] = [];
  const notices: string[] = [];

  const graded = await inParallel(groups, pool ? jobs : 1, async ({ reference, chosen }) => ({
    reference,
    fates: await (pool
      ? declaredFates(pool, reference, chosen, { seed, step })
      : moduleFates(exercise, reference, chosen, { ...settings, step })),
  }));
  for (const { reference, fates } of graded) {
    // A module that passed its audit when only TypeScript was mutated still does.
    const survivors = pool || getsStryker(exercise, reference) ? problems : notices;
    for (const each of fates) {
      const { name, line, fate, by, why } = each;
      const [quoted, reason] = [JSON.stringify(name), excuses.get(name)];
      const detail = why ? `${quoted}\n    ${why}` : quoted;
      if (fate === "failed") {
        // A mutant that is said to break no requirement is a correct program.
        if (reason) problems.push(`An excused mutant fails ${by}: ${quoted}`);
      } else if (reason && fate !== "reviewed") {
        Object.assign(each, { fate: "excused", by: reason });
      } else if (fate === "survived") {
        survivors.push(`A mutant of line ${line} survives with no reason: ${detail}`);
      } else if (fate === "alike") {
        notices.push(`A mutant of line ${line} survives, and may be no mistake: ${detail}`);
      }
    }
  }
  const names = new Set(groups.flatMap(({ all }) => all.map(({ name }) => name)));
  // An excuse may be for a language whose tools this machine lacks.
  const sawAll = !exercise.module || groups.length === referencesIn(exercise.folder).length;
  const stale = [...excuses.keys()].filter((name) => sawAll && !names.has(name));
  problems.push(...stale.map((name) => `An excuse names no mutant: ${JSON.stringify(name)}`));
  return { fates: graded.flatMap(({ fates }) => fates), problems, notices };
}
