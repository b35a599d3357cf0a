import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DOUBLING } from "../export/doubling";
import { GREETING } from "../export/greeting";
import { funfair, scratch } from "../support/cli";

const checked = async (words, cwd) =>
  JSON.parse((await funfair(["check", ...words, "--json"], { cwd })).stdout).exercise;

test("a folder that new made needs no exercise name, from inside, below or outside", async () => {
  const top = scratch(DOUBLING);
  const cwd = join(top, "work");
  await funfair(["new", "./double", "work"], { cwd: top });
  expect(await checked([], join(cwd, "node_modules"))).toBe("double");
  expect(await checked(["work"], top)).toBe("double");
  expect(await checked(["validator"], cwd)).toBe("validator");

  rmSync(join(cwd, "README.md"));
  await funfair(["new"], { cwd });
  expect(existsSync(join(cwd, "README.md"))).toBe(true);

  writeFileSync(join(cwd, "Double.ts"), "console.log(process.argv.slice(2).join());");
  expect((await funfair(["run", "3", "--", "-x"], { cwd })).stdout).toBe("3,-x\n");
  expect((await funfair(["run", "../double", ".", "3"], { cwd })).stdout).toBe("3\n");
});

test("a marker loads a module only if this user gave it to new", async () => {
  const top = scratch(GREETING);
  await funfair(["new", "./greeting", "work"], { cwd: top });
  expect(await checked(["work"], top)).toBe("greeting");
  const handedIn = scratch();
  cpSync(top, handedIn, { recursive: true });
  const { code, stderr } = await funfair(["check", "work"], { cwd: handedIn });
  expect([code, stderr]).toEqual([2, expect.stringContaining('"greeting", which this grader')]);
});

test.each([
  [{}, /No exercise was named/],
  [{ ".funfair.json": "{" }, /is damaged/],
  [{ ".funfair.json": '{"version":1,"exercises":[{"id":"guess"},{"id":"balls"}]}' }, /several/],
])("with %j, the exercise must be named", async (files, message) => {
  const ran = await funfair(["pack"], { cwd: scratch(files) });
  expect(ran).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});
