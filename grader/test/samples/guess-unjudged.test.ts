import { expect, test } from "vitest";
import { DEFAULT_SEED } from "@funfair/engine/seeds";
import { findAssignment } from "../../src/exercises";
import { samplesOf } from "../../src/samples/catalogue";
import { gradeSample } from "../../src/samples/verify";

const guess = await findAssignment("guess");

async function skipped(name, edits = []) {
  const sample = samplesOf(guess).find((each) => each.name === name);
  const edited = { ...sample, edits: [...sample.edits, ...edits] };
  const { checks } = await gradeSample(guess, edited, DEFAULT_SEED);
  return checks.filter(({ status }) => status === "skip").map(({ id }) => id);
}

test("a program with no play-again question earns nothing for its answer or for later games", async () => {
  const name = "tens-then-ones-no-question-no-header";
  expect(await skipped(name)).toEqual(["fresh-game", "reads-word"]);
});

test("bounds that outlive a game earn nothing when no second game ever starts", async () => {
  const neverAgain = { file: "Guess.ts", find: 'go[0] === "y" || go[0] === "Y"', replace: "false" };
  const staleBound = [
    { file: "Guess.ts", find: "  let a = 1;\n", replace: "" },
    { file: "Guess.ts", find: "const kb", replace: "let a = 1;\nconst kb" },
  ];
  const name = "console-log-percent";
  expect(await skipped(name, [neverAgain])).toEqual([]);
  expect(await skipped(name, [neverAgain, ...staleBound])).toEqual(["fresh-game"]);
});
