import { describe, expect, test } from "vitest";
import { checksOf } from "../../src/engine/score";
import { DEFAULT_SEED } from "../../src/engine/seeds";
import { findAssignment } from "../../src/exercises";
import { samplesOf } from "../../src/samples/catalogue";
import { submissionOf } from "../../src/samples/sample";
import { gradeSample, mismatches } from "../../src/samples/verify";
import { withJava } from "../support/needs";

/** The blind batches are many and mostly alike in what they try, so they run on request, as in CI. */
const wanted = ({ name }) => process.env.FUNFAIR_ALL_SAMPLES || !name.startsWith("blind");

/** Declares a test for every sample, in one language, of these exercises. */
export async function testSamples(language, ids) {
  for (const id of ids) {
    const assignment = await findAssignment(id);
    const samples = [];
    for (const sample of samplesOf(assignment).filter(wanted)) {
      const submission = await submissionOf(sample, assignment.folder);
      if (submission.language?.id === language) samples.push(sample);
    }
    if (samples.length === 0) continue;
    (language === "java" ? withJava : describe)(`${id} in ${language}`, () => {
      test.each(samples)("$name gets the grade on its label", async (sample) => {
        const result = await gradeSample(assignment, sample, DEFAULT_SEED);
        expect(result.checks.map(({ id }) => id)).toEqual(checksOf(assignment).map(({ id }) => id));
        expect(mismatches(sample, result)).toEqual([]);
      });
    });
  }
}
