import { isInDialect } from "./dialect";
import { type Found, findEntry } from "./entry";
import type { Exercise } from "./exercise";
import { isGiven, withGiven } from "./given-files";
import type { BuildOptions, Confinement, Language, Runner, Submission } from "./language";
import { BESIDE_STARTER, describeEncodings, describeLeftOut } from "./left-out";
import type { Problem, SourceFile } from "./source";
import { dialectStarterOf, starterOf } from "./starter";
import { fail, pass, type Verdict } from "./verdict";

/** A submission's program for one exercise, found but not yet built. */
export interface FoundProgram extends Found {
  language: Language;
  languageId: string;
  starter: SourceFile[];
  /** Whether it is still the starter, but for comments and layout. */
  untouched: boolean;
}

const FOLDER_HINT = "Is this the right folder, and is the file saved there?";

/** The failure of `builds` for these problems. */
export function failWith(problems: readonly Problem[], hint?: string): Verdict {
  const [first, ...more] = problems;
  const later = more.slice(0, 3).map(({ message, place }) => {
    const where = place ? `${place.file}, line ${place.line}: ` : "";
    return `Also: ${where}${message.split("\n")[0]}`;
  });
  return fail([first?.message, ...later].join("\n"), {
    place: first?.place,
    hint: first?.hint || hint,
  });
}

/** Finds an exercise's program among a submission's files, or gives the failure of `builds`. */
export async function locate(
  exercise: Exercise,
  { language: entry, files, problems, chosen }: Submission,
  { inSet, warmFor }: { inSet: boolean; warmFor?: BuildOptions },
): Promise<FoundProgram | Verdict> {
  if (problems.length > 0 || !entry) return failWith(problems, FOLDER_HINT);
  if (exercise.languages && !exercise.languages.includes(entry.id)) {
    const hint = `Write it in ${exercise.languages.join(" or ")}.`;
    return fail(`${exercise.title} cannot be written in ${entry.title}.`, { hint });
  }
  const language = await entry.load();
  if (warmFor) language.warmUp?.(warmFor);
  const given = exercise.given?.[entry.id] ?? [];
  const parsed = await language.readSource(withGiven(files, given, exercise.entry));
  const starter = await starterOf(exercise, entry);
  const hasDialect = files.some(({ path }) => isInDialect(entry, path));
  const starters = [...starter, ...(hasDialect ? await dialectStarterOf(exercise, entry) : [])];
  const isStarter = ({ name, fingerprint }: SourceFile): boolean =>
    isGiven({ name }, given) || starters.some((file) => file.fingerprint === fingerprint);
  const found = findEntry(exercise, parsed, { isStarter, inSet, chosen: chosen?.[exercise.id] });
  if (!found) {
    return fail(`There is no ${exercise.entry}${entry.extensions[0]}.`, { hint: FOLDER_HINT });
  }
  return {
    ...found,
    language,
    languageId: entry.id,
    starter,
    untouched: found.source.files.every(isStarter),
  };
}

/** A fault in a file that nothing calls does not keep the rest of the program from being run. */
async function buildReached(
  { language, source }: FoundProgram,
  options: BuildOptions,
): Promise<{ runner: Runner; files: SourceFile[] } | undefined> {
  const files = source.files.filter((file) => !source.unreached?.includes(file));
  if (files.length === source.files.length) return undefined;
  const build = await language.build({ ...source, files }, options);
  return "runner" in build ? { runner: build.runner, files } : undefined;
}

/**
 * Finds and builds an exercise's program. Whoever is given a runner closes it; `files` are those
 * that it was built from.
 */
export async function prepare(
  exercise: Exercise,
  submission: Submission,
  { confinement, inSet }: { confinement: Confinement; inSet: boolean },
): Promise<{ built: Verdict; located?: FoundProgram; runner?: Runner; files?: SourceFile[] }> {
  const options: BuildOptions = {
    confinement,
    forbiddenImports: exercise.forbiddenImports ?? [],
    watchable: exercise.watches ?? false,
  };
  const located = await locate(exercise, submission, { inSet, warmFor: options });
  if ("status" in located) return { built: located };
  const build = await located.language.build(located.source, options);
  const overlooked = located.overlooked.map(({ path }) => ({ path, reason: BESIDE_STARTER }));
  const leftOut = describeLeftOut([...overlooked, ...(submission.leftOut ?? [])]);
  if ("problems" in build) {
    const failed = failWith(build.problems);
    const message = [failed.message, leftOut, describeEncodings(submission)].filter(Boolean);
    const built = { ...failed, message: message.join("\n") };
    return { built, located, ...(await buildReached(located, options)) };
  }
  return { built: pass(leftOut), located, runner: build.runner, files: located.source.files };
}
