import { expect, test } from "vitest";
import { findAssignment } from "../../src/exercises";
import { samplesOf } from "../../src/samples/catalogue";
import { scratch } from "../support/cli";

async function listedFor(id, list) {
  const folder = scratch({ "samples/list.yaml": `version: 1\n${list}` });
  return samplesOf({ ...(await findAssignment(id)), folder }).map(({ name }) => name);
}

const ONE = "samples: [{ name: one, from: src }]";

test("a list counts for the part that it names, and for no other", async () => {
  expect(await listedFor("pop2", `exercise: pop2\n${ONE}`)).toEqual(["one"]);
  expect(await listedFor("pop1", `exercise: pop2\n${ONE}`)).toEqual([]);
});

test.each([
  ["guess", `exercise: gues\n${ONE}`, /list.yaml has an unknown exercise, "gues".*mean "guess"/s],
  ["guess", `exercise: balls\n${ONE}`, /"balls".*mean "guess"/s],
  ["pop1", `exercise: pop-3\n${ONE}`, /"pop-3".*mean "pop3"/s],
  ["pop1", `exercise: peruna-pop\n${ONE}`, /unknown exercise, "peruna-pop"/],
  ["guess", "exercise: guess\nsample: []", /"sample".*mean "samples"/s],
  ["guess", "exercise: guess\nsamples: [{ name: a, from: src, pases: [] }]", /mean "passes"/],
  ["guess", "exercise: guess\nsamples: [src]", /malformed entry, number 1/],
])("for %s, the list %j is refused", async (id, list, message) => {
  await expect(listedFor(id, list)).rejects.toThrow(message);
});
