import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { LanguageEntry } from "@funfair/engine/language";
import type { Result } from "@funfair/engine/result";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { graderRoot } from "@funfair/support/paths";
import type { FoundAssignment } from "../src/exercises";
import { type Sample, submissionOf } from "../src/samples/sample";
import { gradeSample } from "../src/samples/verify";

const cache = join(graderRoot, "node_modules", ".cache", "samples");
const digests = new Map<string, string>();

function digest(parts: (string | Buffer)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}

function contentOf(path: string): (string | Buffer)[] {
  if (statSync(path).isFile()) return [readFileSync(path)];
  return readdirSync(path).flatMap((name) => [name, digestOfPath(join(path, name))]);
}

function digestOfPath(path: string): string {
  const known = digests.get(path) ?? digest(contentOf(path));
  digests.set(path, known);
  return known;
}

/** All the code that has a part in grading one exercise in one language. */
function codeBehind({ folder, module }: FoundAssignment, language: LanguageEntry): string[] {
  const ofGrader = [
    ...["engine/src", "checks/src", "support/src", "src/exercises", "src/samples"],
    ...["runners/shared", `runners/${language.id}`, `dist/assets/${language.id}`],
  ];
  return [
    ...ofGrader.map((path) => join(graderRoot, path)),
    ...["exercise.ts", "checks"].map((path) => join(folder, path)),
    ...(module?.files ?? []),
    join(graderRoot, "..", "pnpm-lock.yaml"),
  ].filter(existsSync);
}

/**
 * Grades a sample, unless it has been graded before by the same code and tools. A change to one
 * exercise, or to one language's runner, leaves the results of the others standing.
 */
export async function gradeSampleCached(
  assignment: FoundAssignment,
  sample: Sample,
  seed: number,
): Promise<Result> {
  const { language, files } = await submissionOf(sample, assignment.folder);
  if (!language) return gradeSample(assignment, sample, seed);
  const { found } = await (await language.load()).diagnose();
  const machine = [process.version, found, detectConfinement().name];
  const key = digest([
    JSON.stringify([assignment.id, assignment.starters, files, sample.options, seed, machine]),
    ...codeBehind(assignment, language).map(digestOfPath),
  ]);
  const file = join(cache, `${key}.json`);
  if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
  const result = await gradeSample(assignment, sample, seed);
  mkdirSync(cache, { recursive: true });
  writeFileSync(`${file}.${process.pid}`, JSON.stringify(result));
  renameSync(`${file}.${process.pid}`, file);
  return result;
}
