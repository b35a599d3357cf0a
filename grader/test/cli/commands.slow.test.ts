import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { program } from "../../src/cli/program";
import { funfair, packages, scratch } from "../support/cli";
import { withJava } from "../support/needs";

const reference = join(packages, "guess", "src");
const starting = (code) => scratch({ "Guess.ts": `export function main(): void {\n${code}\n}` });
const faulty = join(
  packages,
  "..",
  "grader",
  "sample-class",
  "download",
  "ferriswheel_1003_50003_Guess.ts",
);

test("list shows every exercise with its points", async () => {
  const rows = (await funfair(["list"])).stdout.matchAll(/^(\S+) +(\d+) /gm);
  const listed = Object.fromEntries([...rows].map(([, id, points]) => [id, Number(points)]));
  expect(listed).toMatchObject({
    validator: 20,
    "flea-circus": 100,
    pop1: 30,
    pop2: 30,
    pop3: 30,
    "peruna-pop": 90,
    guess: 20,
    balls: 5,
  });
});

test("check --json prints the result alone, the same in any locale and time zone", async () => {
  const args = ["check", "guess", "--json", "--seed", "3"];
  const { code, stdout } = await funfair(args, { cwd: reference });
  expect(JSON.parse(stdout)).toMatchObject({
    version: 1,
    exercise: "guess",
    language: "typescript",
    seed: 3,
    score: 20,
    maxScore: 20,
  });
  expect(code).toBe(0);
  const env = { TZ: "Pacific/Kiritimati", LC_ALL: "tr_TR.UTF-8" };
  expect((await funfair(args, { cwd: reference, env })).stdout).toBe(stdout);
});

test("a failure shows its dialogue, a hint and a replay command that works", async () => {
  const cwd = scratch({ "Guess.ts": readFileSync(faulty) });
  const { code, stdout } = await funfair(["check", "guess"], { cwd });
  expect(stdout).toMatch(/✗ play-again .*\n[\s\S]*> correct\n[\s\S]*Hint: /);
  expect(code).toBe(1);
  const args = /See it again: funfair (.*)/.exec(stdout)[1].split(" ");
  expect(await funfair(args, { cwd })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("✗ play-again"),
  });
  expect(await funfair(args, { cwd: reference })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("passes now"),
  });
});

test("a rubric can switch the failing check off", async () => {
  const cwd = scratch({ "rubric.yaml": "checks: { play-again: off }" });
  expect((await funfair(["check", "guess", faulty, "--rubric", "rubric.yaml"], { cwd })).code).toBe(
    0,
  );
});

test("a student's text cannot steer the terminal, and a crash shows its line", async () => {
  const folder = starting('console.log("\\x1b[2J");\nthrow new Error("\\x1b]0;x\\x07");');
  const { stdout } = await funfair(["check", "guess", folder]);
  expect(stdout).toContain("\\x1b[2J");
  expect(stdout).not.toContain("\x1b");
  expect(stdout).toContain("Guess.ts, line 3");
});

test("colour follows NO_COLOR and FORCE_COLOR", async () => {
  const coloured = async (env) => (await funfair(["doctor"], { env })).stdout.includes("\x1b[");
  expect(await coloured({ NO_COLOR: "", FORCE_COLOR: "1" })).toBe(true);
  expect(await coloured({ NO_COLOR: "1", FORCE_COLOR: "1" })).toBe(false);
  expect(await coloured({ NO_COLOR: "", FORCE_COLOR: "" })).toBe(false);
});

describe("with nothing but Node", () => {
  const env = { PATH: "", JAVA_HOME: "" };

  test("TypeScript is graded behind the guard", async () => {
    const { stdout } = await funfair(["check", "guess", reference, "--json"], { env });
    expect(JSON.parse(stdout)).toMatchObject({ sandbox: "guard", score: 20 });
  });

  test("Java is not graded at all, and doctor gives the fixes", async () => {
    const java = await funfair(["check", "guess", join(packages, "guess", "java", "src")], { env });
    expect(java).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("JDK") });
    expect((await funfair(["doctor"], { env })).stdout).toMatch(
      /Node \d+[\s\S]*JDK[\s\S]*bubblewrap/,
    );
  });
});

test.each([
  [["chekc"], /Did you mean check/],
  [["check", "gess"], /Did you mean "guess"/],
  [["check", "guess", "nowhere"], /nowhere does not exist/],
  [["check", "guess", "--seed", "x"], /whole number/],
  [["check", "guess", "--rubric", "none.yaml"], /none.yaml does not exist/],
  [["replay", "guess", "--case", "frog:1"], /not a case of guess/],
  [["new", "guess", "--lang", "jaav"], /--lang java/],
  [["run", "peruna-pop"], /pop1, pop2, pop3/],
  [["pack", "guess"], /Nothing was packed/],
])("the wrong call %j exits with 2, and says what to do", async (args, message) => {
  const { code, stdout, stderr } = await funfair(args, { cwd: scratch() });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
});

test("every command's help has an example", () => {
  const commands = program
    .createHelp()
    .visibleCommands(program)
    .filter((each) => each.name() !== "help");
  expect(commands).toHaveLength(13);
  for (const command of commands) {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toContain(`Example:\n  funfair ${command.name()}`);
  }
});

withJava("check of Java", () => {
  test("gives the same full marks again, from cached bytecode", async () => {
    const args = ["check", "guess", join(packages, "guess", "java", "src"), "--json"];
    const first = await funfair(args);
    expect(first).toMatchObject({ code: 0, stderr: "" });
    expect(await funfair(args)).toEqual(first);
  });
});
