import { expect, test } from "vitest";
import { checksOf } from "@funfair/engine/score";
import { DEFAULT_SEED } from "@funfair/engine/seeds";
import { builtInIds, findAssignment } from "../../src/exercises";
import { quickPart, samplesOf } from "../../src/samples/catalogue";
import { submissionOf } from "../../src/samples/sample";
import { mismatches } from "../../src/samples/verify";
import { gradeSampleCached } from "../../scripts/cached-grading";
import { pinsOf, verdictsIn } from "../../src/samples/pins";
import { examples } from "../support/examples";
import { needing } from "../support/needs";

/** `npm test` grades a few samples, and CI all but those that are kept for the full audit. */
function wanted(samples) {
  if (process.env.FUNFAIR_ALL_SAMPLES) return samples;
  if (process.env.FUNFAIR_MORE_SAMPLES) return samples.filter(({ auditOnly }) => !auditOnly);
  return quickPart(samples);
}

/** Declares a test for every built-in or example sample in one language. */
export async function testSamples(language) {
  const { ok } = await (await language.load()).diagnose();
  const withTools = needing(`the tools for ${language.title}`, ok);
  for (const id of [...builtInIds, ...examples]) {
    const assignment = await findAssignment(id);
    const pins = pinsOf(assignment);
    const samples = [];
    for (const sample of wanted(samplesOf(assignment))) {
      const submission = await submissionOf(sample, assignment.folder);
      if (submission.language === language) samples.push(sample);
    }
    if (samples.length === 0) continue;
    withTools(`${assignment.id} in ${language.id}`, () => {
      test.each(samples)("$name gets the grade on its label", async (sample) => {
        const result = await gradeSampleCached(assignment, sample, DEFAULT_SEED);
        expect(result.checks.map(({ id }) => id)).toEqual(checksOf(assignment).map(({ id }) => id));
        expect(mismatches(sample, result)).toEqual([]);
        expect(verdictsIn(result)).toBe(pins[sample.name]);
      });
    });
  }
}
