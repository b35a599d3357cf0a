import { createRequire } from "node:module";
import { locate } from "@funfair/engine/prepare";
import { partsOf } from "@funfair/engine/score";
import { starterOf } from "@funfair/engine/starter";
import { builtInIds, type FoundAssignment, findAssignment } from "../src/exercises";
import { samplesOf } from "../src/samples/catalogue";
import { type Sample, submissionOf } from "../src/samples/sample";
import { bin, folderOf, type Job, median, report, time, timePair } from "./measure";
import { javac } from "./programs";

const FAULTY_SAMPLES = 5;
const TSC = createRequire(import.meta.url).resolve("typescript/lib/tsc.js");

async function exercises(): Promise<FoundAssignment[]> {
  const all = await Promise.all(builtInIds.map(findAssignment));
  return all.filter((each) => partsOf(each).length === 1);
}

async function written(exercise: FoundAssignment, sample: Sample) {
  const submission = await submissionOf(sample, exercise.folder);
  const found =
    "entry" in exercise ? await locate(exercise, submission, { inSet: false }) : undefined;
  // One folder may hold several exercises' programs.
  const { files } =
    found && "source" in found && sample.fails.length === 0 ? found.source : submission;
  const { language } = submission;
  const folder = folderOf(`${exercise.id}-${sample.name}`, files);
  const command = [process.execPath, bin, "check", exercise.id, folder];
  const check: Job = { command, exits: sample.fails.length > 0 ? 1 : 0 };
  return { files, language, folder, check };
}

function referencesOf(exercise: FoundAssignment): Sample[] {
  return samplesOf(exercise).filter(({ name }) => name.endsWith("-reference"));
}

/** A whole `check` of each reference, against starting Node or compiling the same files. */
export async function correct(): Promise<void> {
  for (const exercise of await exercises()) {
    const allowance = exercise.id === "flea-circus" ? 2 : 1;
    for (const reference of referencesOf(exercise)) {
      const { files, language, folder, check } = await written(exercise, reference);
      const what = `\`check ${exercise.id}\`, ${language?.title}`;
      // The first Java run on a machine compiles the harness into a cache.
      time(check);
      const starter = language ? await starterOf(exercise, language) : [];
      const given = (await (await language?.load())?.givenFiles(starter, [])) ?? [];
      const texts = given.map(({ path, bytes }) => ({
        path,
        name: path,
        text: Buffer.from(bytes).toString(),
      }));
      folderOf(`${exercise.id}-${reference.name}`, texts);
      if (language?.id === "java") {
        const times = timePair(check, javac(folder, [...files, ...texts]));
        report(`${what} / \`javac\``, times, "s", { atMost: 3 * allowance });
      } else if (language?.id === "typescript") {
        const times = timePair(check, { command: [process.execPath, TSC, "-p", folder] });
        report(`${what} / \`tsc\``, times, "s", { atMost: 1.5 });
      } else {
        const times = timePair(check, { command: [process.execPath, "-e", "0"] });
        report(`${what} / \`node -e 0\``, times, "s", { atMost: 20 * allowance });
      }
    }
  }
}

/** A `check guess` of the Python reference, against one of the Java reference. */
export async function python(): Promise<void> {
  const guess = await findAssignment("guess");
  const checkOf = async (name: string): Promise<Job> => {
    const reference = referencesOf(guess).find((each) => each.name === name);
    if (!reference) throw new Error(`Guess has no sample named ${name}.`);
    const { check } = await written(guess, reference);
    // A first run fills the caches.
    time(check);
    return check;
  };
  const times = timePair(await checkOf("python-reference"), await checkOf("java-reference"));
  report("`check guess`, Python / Java", times, "s", { atMost: 1 });
}

/** The samples in one language that fail a check under the usual rubric. */
async function faultyIn(
  exercise: FoundAssignment,
  language: string | undefined,
): Promise<Sample[]> {
  const failing = samplesOf(exercise).filter(
    ({ fails, options }) => fails.length > 0 && Object.keys(options).length === 0,
  );
  const submissions = await Promise.all(failing.map((each) => submissionOf(each, exercise.folder)));
  return failing.filter((_, at) => submissions[at]?.language?.id === language);
}

/** Faulty solutions, evenly spaced through the samples, against the reference in their language. */
export async function faulty(): Promise<void> {
  const pairs: { name: string; times: [number, number] }[] = [];
  for (const exercise of await exercises()) {
    for (const reference of referencesOf(exercise)) {
      const { check, language } = await written(exercise, reference);
      const baseline = median([time(check), time(check), time(check)]);
      const all = await faultyIn(exercise, language?.id);
      for (const sample of all.filter(
        (_, at) => at % Math.ceil(all.length / FAULTY_SAMPLES) === 0,
      )) {
        const seconds = time((await written(exercise, sample)).check);
        pairs.push({ name: `${exercise.id} ${sample.name}`, times: [seconds, baseline] });
      }
    }
  }
  pairs.sort((a, b) => a.times[0] / a.times[1] - b.times[0] / b.times[1]);
  const over = pairs.filter(({ times }) => times[0] > 2 * times[1]).length;
  const [middle, worst] = [pairs[Math.floor(pairs.length / 2)], pairs.at(-1)];
  if (!middle || !worst) throw new Error("There are no faulty samples.");
  report(`Faulty \`check\`, median of ${pairs.length} / correct`, middle.times, "s", { atMost: 2 });
  report(`The worst (${worst.name}; ${over} are over 2×)`, worst.times, "s", { atMost: 2 });
}
