/** What an exported copy of the grader carries, and what the kits installed before it carried. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { counted } from "@funfair/engine/counted";
import type { Rubric } from "@funfair/engine/result";
import { graderRoot } from "@funfair/support/paths";

/** In the grader's own folder. Only an exported copy has one. */
export const COURSE_FILE = "course.json";

/** The folder beside that file which holds the instructor's own exercises. */
export const COURSE_FOLDER = "course";

/** What stands for an `exercise.yaml` and its references in an export. */
export const POOL_FILE = "recorded-cases.json";

/** One exported exercise. */
export interface Carried {
  exercise: string;
  /** The ids of a set's parts. */
  parts: string[];
  /** Where an instructor's own module or pool of cases is, from the folder of `course.json`. */
  own?: { entry: string; folder: string };
  rubric?: Rubric;
  /** What the checks that were left out are worth. */
  hiddenPoints?: number;
  /** Differs between two exports unless they hold the same files and rubric. */
  digest?: string;
}

/** What an instructor exported this copy of the grader for. */
export interface Course {
  version: 2;
  exercises: Carried[];
  /** A secret seed, for a platform that keeps its bundle from students. */
  seed?: number;
}

/** Version 1 held one exercise. */
type FirstCourse = Carried & { version: 1; seed?: number };

/** The course in a folder, if there is one in a version that this grader reads. */
export function courseIn(folder: string): Course | undefined {
  const file = join(folder, COURSE_FILE);
  if (!existsSync(file)) return undefined;
  const stored: Course | FirstCourse = JSON.parse(readFileSync(file, "utf8"));
  if (stored.version !== 1) return stored.version === 2 ? stored : undefined;
  const { version, seed, ...only } = stored;
  return { version: 2, exercises: [only], seed };
}

/** The course that this copy carries, if it was exported. */
export const course: Course | undefined = courseIn(graderRoot);

const scope = dirname(graderRoot);

/**
 * Where an installed kit's exercises are kept for later kits, a folder each. It lies beside the
 * package, which npm replaces whole, and npm leaves a name with a dot alone.
 */
export const shelf: string | undefined =
  basename(dirname(scope)) === "node_modules" ? join(scope, ".course") : undefined;

/** Every exercise of the course, this kit's first, each with the folder that its paths start from. */
export const carried: readonly (Carried & { root: string })[] = [
  graderRoot,
  ...(shelf && existsSync(shelf) ? readdirSync(shelf) : [])
    .filter((name) => !name.startsWith("."))
    .map((name) => join(shelf ?? "", name)),
].flatMap((root) => (courseIn(root)?.exercises ?? []).map((each) => ({ ...each, root })));

/** The course's exercise of this id, or else the set that has such a part. */
export function carriedAs(id: string): (typeof carried)[number] | undefined {
  return (
    carried.find(({ exercise }) => exercise === id) ??
    carried.find(({ parts }) => parts.includes(id))
  );
}

/** The carried rubric, as it bears on an exported assignment or on one of its parts. */
export function courseRubric(id: string): Rubric | undefined {
  const { exercise, rubric } = carriedAs(id) ?? {};
  if (id === exercise || !rubric) return rubric;
  const checks = Object.entries(rubric.checks)
    .filter(([check]) => check.startsWith(`${id}/`))
    .map(([check, points]) => [check.slice(id.length + 1), points]);
  return { ...rubric, checks: Object.fromEntries(checks) };
}

/** All that a public export says of an exercise's hidden checks; nothing if it has none. */
export function hiddenNotice(id: string): string[] {
  const points = carriedAs(id)?.hiddenPoints;
  return points ? [`Hidden checks add ${counted(points, "point")} when your work is graded.`] : [];
}
