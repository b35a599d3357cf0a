import { grade } from "@funfair/engine/grade";
import { NO_RUBRIC } from "@funfair/engine/score";
import { readToken } from "@funfair/engine/token";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { expect, test } from "vitest";
import { findAssignment } from "../../src/exercises";
import { samplesOf } from "../../src/samples/catalogue";
import { submissionOf } from "../../src/samples/sample";
import { withJava } from "../support/needs";
import tokens from "./tokens.json" with { type: "json" };

withJava("a replay token from a released version", () => {
  test.each(Object.entries(tokens))("still shows its failure: %s", async (_, released) => {
    const [id, name, token] = released.split(" ");
    const assignment = await findAssignment(id);
    const sample = samplesOf(assignment).find((each) => each.name === name);
    const only = readToken(token);
    const { checks } = await grade(assignment, await submissionOf(sample, assignment.folder), {
      seed: only.seed,
      rubric: { ...NO_RUBRIC, options: sample.options },
      confinement: detectConfinement(),
      only,
    });
    expect(checks.at(-1)).toMatchObject({ id: only.check, status: "fail" });
  });
});
