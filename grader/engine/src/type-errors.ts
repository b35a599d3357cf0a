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
export async function checkTypes(
  exercise: Exercise,
  { language, files }: Submission,
): Promise<TypeProblem[]> {
  if (!language) return [];
  const all = withGiven(files, exercise.given?.[language.id] ?? [], exercise.entry);
  return (await (await language.load()).checkTypes?.(all)) ?? [];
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
