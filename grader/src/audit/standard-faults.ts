import type { CheckHeading, Exercise } from "@funfair/engine/exercise";
import { grade } from "@funfair/engine/grade";
import type { SourceText } from "@funfair/engine/source";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import type { FoundAssignment } from "../exercises";
import { type Sample, submissionOf } from "../samples/sample";

/** How to spoil an entry file so that it fails a check that every exercise has. */
const SPOILERS = new Map<string, (entry: SourceText) => SourceText>([
  ["builds", (entry) => ({ ...entry, text: `${entry.text}\n}` })],
  ["names", (entry) => ({ ...entry, name: `My${entry.name}`, path: `My${entry.path}` })],
]);

/** Spoils a reference for `builds` and `names`, so that authors need not. Gives those that fail. */
export async function standardFaults(
  exercise: FoundAssignment & Exercise,
  wanted: readonly CheckHeading[],
  reference: Sample | undefined,
  seed: number,
): Promise<string[]> {
  const entry = exercise.entry.replaceAll("_", "").toLowerCase();
  const failing: string[] = [];
  for (const { id } of wanted) {
    const spoil = SPOILERS.get(id);
    if (!spoil || !reference) continue;
    const submission = await submissionOf(reference, exercise.folder);
    const files = submission.files.map((file) =>
      file.name.replaceAll("_", "").toLowerCase() === entry ? spoil(file) : file,
    );
    const options = { seed, confinement: detectConfinement(), only: { check: id } };
    const { checks } = await grade(exercise, { ...submission, files }, options);
    if (checks.some((check) => check.id === id && check.status === "fail")) failing.push(id);
  }
  return failing;
}
