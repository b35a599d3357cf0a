import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { SourceText } from "@funfair/engine/source";
import { findAssignment } from "../src/exercises";
import { samplesOf } from "../src/samples/catalogue";
import { submissionOf } from "../src/samples/sample";
import { secondsAScore } from "./desk";
import { bin, folderOf, report, time } from "./measure";
import { javac } from "./programs";
import { timeSimilarity } from "./similarity/speed";

const CLASS = 300;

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

/** Grades a fresh download. Gives the seconds, and the peak megabytes of the grader's own process. */
function gradeClass(students: number): { seconds: number; megabytes: number } {
  const out = folderOf(`marks-${students}`);
  const peakFile = join(folderOf("peaks"), String(students));
  const notePeak = `import { writeFileSync } from "node:fs";
    if (process.argv[2] === "grade") process.on("exit", () =>
      writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)));`;
  const node = [
    process.execPath,
    "--import",
    `data:text/javascript,${encodeURIComponent(notePeak)}`,
  ];
  const args = [
    "grade",
    "guess",
    folderOf(`class-${students}`),
    "--out",
    out,
    "--allow-unconfined",
  ];
  const seconds = time({ command: [...node, bin, ...args] });
  const results: { students: { result?: unknown }[] } = JSON.parse(
    readFileSync(join(out, "results.json"), "utf8"),
  );
  const graded = results.students.filter(({ result }) => result).length;
  if (graded !== students) throw new Error(`Only ${graded} of ${students} were graded.`);
  return { seconds, megabytes: Number(readFileSync(peakFile, "utf8")) / 1024 };
}

let usual: number | undefined;

/** A class of 300, against compiling each submission in turn. */
export async function wholeClass(): Promise<void> {
  const students = await download(CLASS);
  usual = gradeClass(CLASS).seconds;
  const compiling = students.reduce(
    (sum, { folder, files }) => sum + time(javac(folder, files)),
    0,
  );
  report(
    `\`grade\`, ${CLASS} Java Guess submissions / \`javac\` on each`,
    [usual, compiling],
    "s",
    { atMost: 1 },
  );
}

/** Ten times that class. */
export async function largeClass(): Promise<void> {
  await Promise.all([download(CLASS), download(10 * CLASS)]);
  usual ??= gradeClass(CLASS).seconds;
  const { seconds, megabytes } = gradeClass(10 * CLASS);
  report(`The same with ${10 * CLASS} / ${CLASS}`, [seconds, usual], "s", { atMost: 11 });
  report("The grader's own process, at its peak / 400 MB", [megabytes, 400], "MB", { atMost: 1 });
  const comparing = await timeSimilarity(folderOf(`marks-${10 * CLASS}`), "guess");
  report(
    `Similarity for ${10 * CLASS} / the rest of their grading`,
    [comparing, seconds - comparing],
    "s",
    { atMost: 0.1 },
  );
  const scoring = await secondsAScore(folderOf(`marks-${10 * CLASS}`));
  const scoringFew = await secondsAScore(folderOf(`marks-${CLASS}`));
  report(`A score at the desk, among ${10 * CLASS} / ${CLASS}`, [scoring, scoringFew], "s", {
    atMost: 3,
  });
}
