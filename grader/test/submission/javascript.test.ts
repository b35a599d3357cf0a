import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { loadSubmission } from "../../src/submission/load";
import { funfair, scratch } from "../support/cli";

const TYPED = 'const a: string = "Hello there"; console.log(a);';
const COMPILED = '"use strict";\nconst a = "Hello there";\nconsole.log(a);';
const OWN = 'console.log("Something else");';

test.each([
  ["output beside its source", { "Guess.ts": TYPED, "Guess.js": COMPILED }, ["Guess.ts"]],
  [
    "stale output in a folder of its own",
    { "src/Guess.ts": TYPED, "dist/Guess.js": OWN },
    ["src/Guess.ts"],
  ],
  [
    "a namesake that was written by hand",
    { "Guess.ts": TYPED, "Guess.js": OWN },
    ["Guess.js", "Guess.ts"],
  ],
  [
    "settings and libraries",
    {
      "Guess.mjs": OWN,
      "eslint.config.js": OWN,
      ".eslintrc.cjs": OWN,
      "node_modules/@funfair/basics/index.js": OWN,
    },
    ["Guess.mjs"],
  ],
  [
    "a tool's script in a Java project",
    { "Guess.java": "class Guess {}", "doc/script.js": OWN.repeat(9) },
    ["Guess.java"],
  ],
])("with %s, the student's own files are taken", async (_, files, taken) => {
  expect((await loadSubmission(scratch(files))).files.map(({ path }) => path)).toEqual(taken);
});

test("new writes a JavaScript starter, which runs, scores nothing, and stays JavaScript", async () => {
  const cwd = scratch({});
  const made = await funfair(["new", "pop1", "--lang", "js"], { cwd });
  expect(made.stdout).toMatch(/in JavaScript.*write your program in Pop1\.js/s);
  await funfair(["new"], { cwd });
  expect(readdirSync(cwd).filter((name) => name.startsWith("Pop1"))).toEqual(["Pop1.js"]);
  const { language, score, checks } = JSON.parse(
    (await funfair(["check", "--json"], { cwd })).stdout,
  );
  expect([language, score, checks[0].status]).toEqual(["javascript", 0, "pass"]);
});
