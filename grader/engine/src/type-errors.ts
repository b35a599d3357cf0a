import { quote } from "./check-result";
import { clip } from "./dialogue";
import type { Exercise } from "./exercise";
import { withGiven } from "./given-files";
import type { Submission } from "./language";
import { failWith } from "./prepare";
import type { TypeFault } from "./result";
import type { SourceText, TypeProblem } from "./source";
import type { Verdict } from "./verdict";

const MOST_KEPT = 50;
const LONGEST_MESSAGE = 500;

/** The type errors in all of a submission's files. A language that has no checker has none. */
async function checkTypes(
  exercise: Exercise,
  { language, files }: Submission,
): Promise<TypeProblem[]> {
  if (!language) return [];
  const all = withGiven(files, exercise.given?.[language.id] ?? [], exercise.entry);
  return (await (await language.load()).checkTypes?.(all)) ?? [];
}

/** What came of checking types. */
export interface TypeCheck {
  problems: TypeProblem[];
  /** Where the checker gave up, the sentences that say so. */
  unchecked?: string;
}

/** Where types cost nothing, a checker that gives up must not keep the work from being graded or run. */
export function tryTypes(exercise: Exercise, submission: Submission): Promise<TypeCheck> {
  return checkTypes(exercise, submission).then(
    (problems) => ({ problems }),
    ({ message }: Error) => ({
      problems: [],
      unchecked: `Types were not checked, which costs no points. ${clip(message, LONGEST_MESSAGE)}`,
    }),
  );
}

/** Where the rubric requires types, work whose types could not be checked gets no mark at all. */
export function requireTypes(exercise: Exercise, submission: Submission): Promise<TypeCheck> {
  return checkTypes(exercise, submission).then(
    (problems) => ({ problems }),
    (cause: Error) => {
      const message = `The rubric requires types, so this work has no mark until they can be checked. ${cause.message}`;
      throw new Error(message, { cause });
    },
  );
}

/** The failure of `builds` where the rubric requires types. */
export function failForTypes(faults: readonly TypeFault[]): Verdict {
  const failure = failWith(faults);
  return { ...failure, message: `This assignment allows no type errors.\n${failure.message}` };
}

/** Those of the problems that lie in these files, as results hold them. */
export function typeFaults(
  problems: readonly TypeProblem[],
  files: readonly SourceText[],
): TypeFault[] {
  return problems
    .filter(({ place }) => files.some(({ path }) => path === place.file))
    .slice(0, MOST_KEPT)
    .map(({ id, message, hint, place }) => ({
      id,
      message: clip(message, LONGEST_MESSAGE),
      hint: clip(hint, LONGEST_MESSAGE),
      place: quote(place, files),
    }));
}

/** The faults of a set's parts, without repeating those of a file that the parts share. */
export function distinctFaults(faults: readonly TypeFault[]): TypeFault[] {
  return [...new Map(faults.map((fault) => [JSON.stringify(fault), fault])).values()];
}
