import { expect, test } from "vitest";
import { findAssignment } from "../../src/exercises";
import { samplesOf } from "../../src/samples/catalogue";
import { gradeSample, mismatches } from "../../src/samples/verify";
import { withJava } from "../support/needs";

withJava("Peruna Pop 3", () => {
test("a record is not taken for the money, though the first games lose none to the frog", async () => {
  const pop3 = await findAssignment("pop3");
  const sample = samplesOf(pop3).find(({ name }) => name === "peak-and-reveal");
  expect(mismatches(sample, await gradeSample(pop3, sample, 1296))).toEqual([]);
});
});
