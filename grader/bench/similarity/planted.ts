import { join } from "node:path";
import type { SourceText } from "@funfair/engine/source";
import { languages } from "@funfair/runners/languages";
import { findAssignment } from "../../src/exercises";
import { samplesOf } from "../../src/samples/catalogue";
import { compare } from "../../src/similarity/compare";
import { givenFiles } from "../../src/similarity/given";
import type { Work } from "../../src/similarity/profile";
import { loadSubmission } from "../../src/submission/load";
import { DISGUISES, disguised } from "./disguises";

const EXERCISES = ["guess", "balls", "flea-circus", "peruna-pop"];

/** Each class holds copies of one program in so many, so it takes this many to copy them all. */
const ROUNDS = 4;

function workOf(id: string, language: string | undefined, files: SourceText[]): Work {
  return { id, language, groups: [], wrongAnswers: [], files: () => files };
}

/** An exercise's samples that were written from the handout alone, and what they were given. */
export async function independentWorks(
  id: string,
): Promise<{ works: Work[]; given: SourceText[] }> {
  const exercise = await findAssignment(id);
  const parts = await Promise.all(exercise.exerciseIds.map((part) => findAssignment(part)));
  const varied = parts.flatMap(samplesOf).filter(({ auditOnly }) => auditOnly);
  const works: Work[] = [];
  for (const from of new Set(varied.map((sample) => sample.from))) {
    const { language, files } = await loadSubmission(join(exercise.folder, from));
    works.push(workOf(from, language?.id, files));
  }
  return { works, given: givenFiles(exercise.folder) };
}

/** A work's copy, under one of the {@link DISGUISES}. */
export async function copyOf(work: Work, disguise: string): Promise<Work> {
  const language = await languages.find(({ id }) => id === work.language)?.load();
  if (!language) throw new Error(`${work.id} is in no known language.`);
  const steps = DISGUISES[disguise] ?? [];
  const files = await Promise.all(work.files().map((file) => disguised(file, language, steps)));
  return workOf(`copy of ${work.id}`, work.language, files);
}

/** Plants copies of `originals` in a class, and counts those that rank above every innocent pair. */
export async function copiesFound(
  { works, given }: { works: Work[]; given: SourceText[] },
  originals: readonly Work[],
  disguise: string,
): Promise<number> {
  const copies = await Promise.all(originals.map((work) => copyOf(work, disguise)));
  const { pairs } = await compare([...works, ...copies], given);
  const planted = pairs.filter(({ a, b }) => b === `copy of ${a}`);
  const innocent = pairs.find(({ a, b }) => b !== `copy of ${a}`)?.similarity ?? 0;
  return planted.filter(({ similarity }) => similarity > innocent).length;
}

/** Prints a table of how many disguised copies rank above every innocent pair. */
export async function plantedCopies(): Promise<void> {
  const classes = await Promise.all(EXERCISES.map(independentWorks));
  const row = (cells: readonly string[]): void => console.log(`| ${cells.join(" | ")} |`);
  console.log();
  row(["Disguise", ...EXERCISES, "Together"]);
  row(Array(EXERCISES.length + 2).fill("---"));
  const everyone = classes.reduce((sum, { works }) => sum + works.length, 0);
  for (const disguise of Object.keys(DISGUISES)) {
    const cells: string[] = [];
    let together = 0;
    for (const each of classes) {
      let found = 0;
      for (let round = 0; round < ROUNDS; round++) {
        const originals = each.works.filter((_, at) => at % ROUNDS === round);
        found += await copiesFound(each, originals, disguise);
      }
      cells.push(`${found} of ${each.works.length}`);
      together += found;
    }
    row([disguise, ...cells, `${together} of ${everyone}`]);
  }
  const closest: string[] = [];
  for (const { works, given } of classes) {
    closest.push((await compare(works, given)).pairs[0]?.similarity.toFixed(2) ?? "");
  }
  row(["The closest innocent pair", ...closest, ""]);
}
