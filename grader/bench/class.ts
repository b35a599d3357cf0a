import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sum } from "@funfair/checks";
import type { SourceText } from "@funfair/engine/source";
import { findAssignment } from "../src/exercises";
import { samplesOf } from "../src/samples/catalogue";
import { submissionOf } from "../src/samples/sample";
import { secondsAScore } from "./desk";
import { bin, folderOf, report, start, time } from "./measure";
import { megabytesOf } from "./memory";
import { javac } from "./programs";
import { timeSimilarity } from "./similarity/speed";

const CLASS = 60;
const MEMORY_POLL_MS = 1000;

/** The Java samples written from the handout alone, correct and faulty. */
async function programs(): Promise<SourceText[][]> {
  const guess = await findAssignment("guess");
  const varied = samplesOf(guess).filter(({ auditOnly }) => auditOnly);
  const submissions = await Promise.all(varied.map((sample) => submissionOf(sample, guess.folder)));
  const inJava = submissions.filter(({ language }) => language?.id === "java");
  if (inJava.length === 0) throw new Error("Guess has no varied Java samples to make a class of.");
  return inJava.map(({ files }) => files);
}

/** A download in which every student's code differs, by a variable of their own. */
async function download(students: number): Promise<{ folder: string; files: SourceText[] }[]> {
  const pool = await programs();
  return Array.from({ length: students }, (_, n) => {
    const files = (pool[n % pool.length] ?? []).map((file) => ({
      ...file,
      text: file.text.replace(/void main[^{]*\{/, `$& int student${n} = ${n};`),
    }));
    return { folder: folderOf(join(`class-${students}`, `student${n}`), files), files };
  });
}

interface GradedClass {
  /** The marks folder. */
  marks: string;
  seconds: number;
  /** The most that the grader, its workers, their compilers and the students' programs held at once. */
  megabytes: number;
}

/** Grades the download of this size into a fresh marks folder. */
async function gradeClass(students: number): Promise<GradedClass> {
  const marks = mkdtempSync(join(folderOf("marks"), "class-"));
  const args = ["guess", folderOf(`class-${students}`), "--out", marks, "--allow-unconfined"];
  const since = performance.now();
  const child = start({ command: [process.execPath, bin, "grade", ...args] });
  child.stdout.resume();
  let megabytes = 0;
  const polling = setInterval(() => {
    megabytes = Math.max(megabytes, megabytesOf(child.pid ?? -1));
  }, MEMORY_POLL_MS);
  const [status] = await once(child, "exit").finally(() => clearInterval(polling));
  const seconds = (performance.now() - since) / 1000;
  if (status !== 0) throw new Error(`\`grade ${args.join(" ")}\` exited with ${status}.`);
  const results: { students: { result?: unknown }[] } = JSON.parse(
    readFileSync(join(marks, "results.json"), "utf8"),
  );
  const graded = results.students.filter(({ result }) => result).length;
  if (graded !== students) throw new Error(`Only ${graded} of ${students} were graded.`);
  return { marks, seconds, megabytes };
}

/** A class of 60, against compiling each submission in turn. */
export async function wholeClass(): Promise<void> {
  const students = await download(CLASS);
  const { seconds } = await gradeClass(CLASS);
  const compiling = sum(students.map(({ folder, files }) => time(javac(folder, files))));
  report(
    `\`grade\`, ${CLASS} Java submissions / \`javac\` on each`,
    [seconds, compiling],
    "s",
    0.4,
  );
}

/** A class of this many students, against one of a tenth its size. */
export async function largeClass(many: number): Promise<void> {
  const few = Math.ceil(many / 10);
  await Promise.all([download(few), download(many)]);
  const small = await gradeClass(few);
  const large = await gradeClass(many);
  report(`\`grade\` with similarity, ${many} / ${few}`, [large.seconds, small.seconds], "s", 11);
  report("Their peak memory, over every process", [large.megabytes, small.megabytes], "MB", 1.25);
  const comparing = await timeSimilarity(large.marks, "guess");
  const rest = large.seconds - comparing;
  report(`Similarity for ${many} / the rest of their grading`, [comparing, rest], "s", 0.1);
  const scoring = [await secondsAScore(large.marks), await secondsAScore(small.marks)] as const;
  report(`A score at the desk, among ${many} / ${few}`, scoring, "s", 3);
}
