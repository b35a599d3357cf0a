import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { funfair, scratch } from "../support/cli";
import { blocksOf, commandsOf } from "../support/manual";

test("the students' page runs from top to bottom", async () => {
  let cwd = scratch();
  const codes = {};
  // The kit's install is tried with the other exports.
  for (const [program, ...args] of commandsOf("docs/students.md")) {
    if (program === "cd") cwd = join(cwd, args[0]);
    if (program === "funfair") codes[args[0]] = (await funfair(args, { cwd })).code;
  }
  expect(codes).toEqual({ doctor: 0, new: 0, run: 0, check: 1, pack: 0 });
  expect(existsSync(join(cwd, "guess.zip"))).toBe(true);

  const snippet = blocksOf("docs/students.md").find(({ language }) => language === "ts");
  writeFileSync(join(cwd, "Guess.ts"), snippet.code);
  expect((await funfair(["run"], { cwd, input: "1\n" })).stdout).toContain("You rolled 1.");
});
