import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { CheckHeading } from "@funfair/engine/exercise";
import { checksOf, partsOf, total } from "@funfair/engine/score";
import { findAssignment } from "../../grader/src/exercises";
import { builtIn } from "../../grader/src/exercises/built-in";
import { offeredLanguages } from "../../grader/src/exercises/offered-languages";

export const checkout: string = fileURLToPath(new URL("../..", import.meta.url));

/** One exercise, or one version of it. */
export interface Part {
  id: string;
  title: string;
  summary: string;
  checks: CheckHeading[];
  /** The reference's entry file, unless it is a library. */
  program?: string;
}

/** What the apps show of one handout. */
export interface Attraction {
  id: string;
  title: string;
  summary: string;
  points: number;
  languages: string[];
  folder: string;
  /** Whether it draws on a panel, and so needs a canvas rather than a terminal. */
  draws: boolean;
  parts: Part[];
}

async function describe(id: string): Promise<Attraction> {
  const assignment = await findAssignment(id);
  const { title, summary, folder } = assignment;
  const exercises = partsOf(assignment).map(({ exercise }) => exercise);
  const manifest = readFileSync(join(folder, "package.json"), "utf8");
  return {
    id,
    title,
    summary,
    folder,
    points: total(checksOf(assignment).map(({ points }) => points)),
    languages: offeredLanguages(assignment).map((language) => language.title),
    draws: manifest.includes("@funfair/drawing-panel"),
    parts: exercises.map((exercise) => ({
      id: exercise.id,
      title: exercise.title,
      summary: exercise.summary,
      checks: checksOf(exercise),
      program: exercise.library ? undefined : join(folder, "src", `${exercise.entry}.ts`),
    })),
  };
}

/** Every built-in exercise, as the grader knows it, so that no app keeps a list of its own. */
export function attractions(): Promise<Attraction[]> {
  return Promise.all(builtIn.map(({ id }) => describe(id)));
}
