/**
 * For work on the checks: grades the samples of an exercise whose names match a pattern, straight
 * from the source, and compares each with its label and its pinned verdicts. `--pin` accepts the
 * verdicts of those that match their labels.
 */
import { parseArgs } from "node:util";
import { DEFAULT_SEED } from "@funfair/engine/seeds";
import { findAssignment } from "../src/exercises";
import { samplesOf } from "../src/samples/catalogue";
import { departures, pinsOf, verdictsIn, writePins } from "../src/samples/pins";
import { mismatches } from "../src/samples/verify";
import { showResult } from "../src/terminal/feedback";
import { gradeSampleCached } from "./cached-grading";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string" }, show: { type: "boolean" }, pin: { type: "boolean" } },
});
const [exercise = "", pattern = ""] = positionals;
const assignment = await findAssignment(exercise);
const all = samplesOf(assignment);
const chosen = all.filter(({ name }) => new RegExp(pattern).test(name));
const pins = pinsOf(assignment);
let right = 0;

for (const sample of chosen) {
  const result = await gradeSampleCached(assignment, sample, Number(values.seed ?? DEFAULT_SEED));
  const wrong = mismatches(sample, result);
  const verdicts = verdictsIn(result);
  if (values.pin && wrong.length === 0) pins[sample.name] = verdicts;
  const pinned = pins[sample.name];
  wrong.push(...departures(pinned ?? "(no pin yet)", result));
  if (wrong.length > 0) console.log([`WRONG ${sample.name}`, ...wrong].join("\n    "));
  else right += 1;
  if (values.show) console.log(showResult(result, { title: sample.name, replay: "replay" }));
}

if (values.pin) {
  const listed = Object.entries(pins).filter(([name]) => all.some((each) => each.name === name));
  writePins(assignment, Object.fromEntries(listed));
}
console.log(`${right} of ${chosen.length} samples are right.`);
process.exitCode = right === chosen.length && right > 0 ? 0 : 1;
