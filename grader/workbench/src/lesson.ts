import type { Pool } from "@funfair/checks/declared";
import type { Assignment } from "@funfair/engine/exercise";
import type { Rubric } from "@funfair/engine/result";

/** The folder of a site that holds all but its pages. No exercise's id has a dot. */
export const ASSETS = "funfair.assets";

/** A file in the editor. */
export interface WorkFile {
  path: string;
  text: string;
}

/** An instructor's module as CommonJS, with the path of each of its own files that it imports. */
export interface LinkedModule {
  code: string;
  links: Record<string, string>;
}

/** All that the workbench knows of one exercise. A site holds it as JSON. */
export interface Lesson {
  version: 1;
  id: string;
  /** What the editor opens with. */
  files: WorkFile[];
  /** The instructor's own source files, which can be read but not changed. */
  given: WorkFile[];
  /** The starters that the checks compare with, by the id of the exercise or part. */
  starters: Record<string, Assignment["starters"]>;
  rubric?: Rubric;
  /** The points of the checks that were left out. */
  hiddenPoints: number;
  /** Where the checks come from, unless the exercise is built in. */
  own?: { pool: Pool } | { entry: string; modules: Record<string, LinkedModule> };
}
