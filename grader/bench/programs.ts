import { createRequire } from "node:module";
import { join } from "node:path";
import { locate } from "@funfair/engine/prepare";
import type { SourceText } from "@funfair/engine/source";
import { starterOf } from "@funfair/engine/starter";
import { findJdk, tool } from "@funfair/runners/java/jdk";
import { findAssignment } from "../src/exercises";
import { samplesOf } from "../src/samples/catalogue";
import { submissionOf } from "../src/samples/sample";
import { bin, folderOf, type Job } from "./measure";

const TSC = createRequire(import.meta.url).resolve("typescript/lib/tsc.js");

/** Plain `javac` on files that are in a folder. */
export function javac(folder: string, files: readonly { path: string }[]): Job {
  const sources = files.map(({ path }) => join(folder, path));
  const flags = ["-encoding", "UTF-8", "-d", folderOf("classes")];
  return { command: [tool(findJdk().home, "javac"), ...flags, ...sources] };
}

/** Plain `tsc` on a student's folder. */
export function tsc(folder: string): Job {
  return { command: [process.execPath, TSC, "-p", folder] };
}

/** `funfair check` on a folder. */
export function check(exercise: string, folder: string): Job {
  return { command: [process.execPath, bin, "check", exercise, folder] };
}

/** A reference solution, in a folder like a student's. */
export interface Reference {
  /** The name of its language. */
  title: string;
  folder: string;
  files: SourceText[];
}

/** Writes out an exercise's reference in one language, with the files that students are given. */
export async function referenceOf(id: string, languageId: string): Promise<Reference> {
  const exercise = await findAssignment(id);
  for (const sample of samplesOf(exercise).filter(({ name }) => name.endsWith("-reference"))) {
    const submission = await submissionOf(sample, exercise.folder);
    const { language } = submission;
    if (language?.id !== languageId || !("entry" in exercise)) continue;
    // One folder may hold several exercises' programs.
    const found = await locate(exercise, submission, { inSet: false });
    const { files } = "source" in found ? found.source : submission;
    const given = await (await language.load()).givenFiles(await starterOf(exercise, language), []);
    const texts = given.map(({ path, bytes }) => ({
      path,
      name: path,
      text: Buffer.from(bytes).toString(),
    }));
    const folder = folderOf(`${id}-${languageId}`, [...files, ...texts]);
    return { title: language.title, folder, files };
  }
  throw new Error(`${id} has no reference in ${languageId}.`);
}
