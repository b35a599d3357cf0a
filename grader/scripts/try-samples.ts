/** For work on the checks: grades some of an exercise's samples straight from the source. */
import { parseArgs } from "node:util";
import { DEFAULT_SEED } from "../src/engine/seeds";
import { findAssignment } from "../src/exercises";
import { samplesOf } from "../src/samples/catalogue";
import { gradeSample, mismatches } from "../src/samples/verify";
import { showResult } from "../src/terminal/feedback";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string" }, show: { type: "boolean" } },
});
const [exercise = "", part = ""] = positionals;
const assignment = await findAssignment(exercise);

for (const sample of samplesOf(assignment).filter(({ name }) => name.includes(part))) {
  const start = performance.now();
  const result = await gradeSample(assignment, sample, Number(values.seed ?? DEFAULT_SEED));
  const wrong = mismatches(sample, result);
  const cost = `${result.runs} runs, ${Math.round(performance.now() - start)} ms`;
  console.log(`${wrong.length > 0 ? "WRONG" : "ok"} ${sample.name} ${result.score} (${cost})`);
  for (const line of wrong) console.log(`    ${line}`);
  if (values.show) console.log(showResult(result, { title: assignment.title, replay: "replay" }));
  if (wrong.length > 0) process.exitCode = 1;
}
