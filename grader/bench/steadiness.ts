/** `npm run steadiness -- [GRADINGS]` sees whether verdicts depend on seed, load, locale or zone. */
import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { inParallel } from "@funfair/engine/parallel";
import { builtInIds, findAssignment } from "../src/exercises";
import { samplesOf } from "../src/samples/catalogue";
import { submissionOf } from "../src/samples/sample";
import { gradeSample, mismatches } from "../src/samples/verify";
import { bin, folderOf } from "./measure";

const ELSEWHERE = { TZ: "Pacific/Kiritimati", LC_ALL: "tr_TR.UTF-8", LANG: "tr_TR.UTF-8" };

const gradings = Number(process.argv.findLast((word) => /^\d+$/.test(word)) ?? 1000);
const exercises = (await Promise.all(builtInIds.map(findAssignment))).filter(
  (each) => "entry" in each,
);
const cases = exercises.flatMap((exercise) =>
  samplesOf(exercise).map((sample) => ({ exercise, sample })),
);
const correct = cases.filter(
  ({ sample }) => !sample.starter && sample.fails.length + sample.review.length === 0,
);

const seeds = Array.from({ length: gradings }, (_, n) => ({
  ...correct[n % correct.length],
  seed: 1000 + n,
}));
const wrong = await inParallel(
  seeds,
  availableParallelism(),
  async ({ exercise, sample, seed }) => {
    if (!exercise || !sample) throw new Error("There are no correct samples.");
    const found = mismatches(sample, await gradeSample(exercise, sample, seed));
    for (const what of found) console.log(`${exercise.id} ${sample.name}, seed ${seed}: ${what}`);
    return found.length > 0;
  },
);
const short = wrong.filter(Boolean).length;
console.log(
  `${short} of ${gradings} gradings, of ${Math.min(gradings, correct.length)} correct solutions, fell short of full marks.`,
);

/** The whole JSON result of each exercise's references, and of its first and last faulty sample. */
function results(env: Record<string, string>): Promise<string[]> {
  const chosen = exercises.flatMap((exercise) => {
    const own = cases.filter((each) => each.exercise === exercise);
    const faulty = own.filter(({ sample }) => sample.fails.length > 0);
    return [
      ...own.filter(({ sample }) => sample.name.endsWith("-reference")),
      ...faulty.slice(0, 1),
      ...faulty.slice(-1),
    ];
  });
  return inParallel(chosen, availableParallelism(), async ({ exercise, sample }) => {
    const { files } = await submissionOf(sample, exercise.folder);
    const args = [
      bin,
      "check",
      exercise.id,
      folderOf(`${exercise.id}-${sample.name}`, files),
      "--json",
    ];
    const json = await new Promise<string>((resolve) => {
      execFile(process.execPath, args, { env: { ...process.env, ...env } }, (_, stdout) =>
        resolve(stdout),
      );
    });
    return JSON.stringify(JSON.parse(json).checks);
  });
}

const usual = await results({});
const abroad = await results(ELSEWHERE);
const spinners = Array.from(
  { length: 2 * availableParallelism() },
  () => new Worker("for (;;);", { eval: true }),
);
const busy = await results({});
await Promise.all(spinners.map((spinner) => spinner.terminate()));

const differing = (others: string[]): number =>
  others.filter((each, at) => each !== usual[at]).length;
console.log(
  `${differing(abroad)} of ${usual.length} results differed under ${Object.values(ELSEWHERE).slice(0, 2).join(" and ")}.`,
);
console.log(
  `${differing(busy)} of ${usual.length} results differed beside ${spinners.length} busy threads.`,
);
process.exitCode = short + differing(abroad) + differing(busy) === 0 ? 0 : 1;
