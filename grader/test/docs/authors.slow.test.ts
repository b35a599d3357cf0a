import { createRequire } from "node:module";
import { join } from "node:path";
import { graderRoot } from "@funfair/support/paths";
import { expect, test } from "vitest";
import { execute, funfair, scratch } from "../support/cli";
import { blocksOf, commandsOf } from "../support/manual";

const files = Object.fromEntries(
  blocksOf("docs/authors.md").flatMap(({ title, code }) => (title ? [[title, code]] : [])),
);

test("the tutorial's commands work in a project outside the checkout", async () => {
  const cwd = scratch(files);
  const commands = commandsOf("docs/authors.md");
  expect(commands.map(([, name]) => name)).toEqual([
    "list",
    "check",
    "init",
    "audit",
    "check",
    "audit",
    "export",
  ]);
  for (const [, ...args] of commands) {
    const { code, stdout, stderr } = await funfair(args, { cwd });
    expect(code, stdout + stderr).toBe(0);
  }
});

test("the tutorial's exercise has no type error", async () => {
  const paths = {
    "@funfair/grader": [join(graderRoot, "dist", "index.d.ts")],
    "fast-check": [join(graderRoot, "node_modules", "fast-check", "lib", "fast-check.d.ts")],
  };
  const compilerOptions = { strict: true, noEmit: true, module: "preserve", paths };
  const tsconfig = JSON.stringify({ compilerOptions, files: ["exercise.ts"] });
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const cwd = scratch({ ...files, "tsconfig.json": tsconfig });
  expect(await execute(process.execPath, [tsc], { cwd })).toMatchObject({ code: 0, stdout: "" });
});

const TOTAL_FIRST = `const faces = Array.from({ length: dice }, () => Math.ceil(Math.random() * 6));
  println(faces.reduce((a, b) => a + b) + " is the sum of " + faces.join(", "));
}`;

const STYLES = {
  "prints in bold": ["Total: $", "Total: \\x1b[1m$"],
  'begins with "Press Enter"': [
    "  const dice",
    'print("Press Enter"); new Scanner().nextLine(); const dice',
  ],
  "echoes its input": ["  let total", 'println("Rolling " + dice + " dice"); let total'],
  "puts the total first": [/let total[\s\S]*/, TOTAL_FIRST],
};

test.each(Object.entries(STYLES))("the tutorial passes a program that %s", async (_, edit) => {
  const reference = files["src/SnakeEyes.ts"].replace("println }", "println, Scanner }");
  const program = reference.replace(edit[0], () => edit[1]);
  expect(program).not.toBe(reference);
  const cwd = scratch({ ...files, "work/SnakeEyes.ts": program });
  const { code, stdout } = await funfair(["check", "./exercise.ts", "work"], { cwd });
  expect(code, stdout).toBe(0);
});

test("an exercise written for the first release still grades", async () => {
  const exercise = join(graderRoot, "test", "released", "snake-eyes.ts");
  const { code, stdout } = await funfair(["check", exercise, "src"], { cwd: scratch(files) });
  expect(code, stdout).toBe(0);
});

test("a survivor with no reason, or a check that nothing fails, fails the audit", async () => {
  const samples = files["samples/samples.yaml"].replace(/ {2}- name: takes-seven[\s\S]*/, "");
  const cwd = scratch({ ...files, "samples/samples.yaml": samples });
  const { code, stdout } = await funfair(["audit", "./exercise.ts", "--json"], { cwd });
  const [audit] = JSON.parse(stdout).exercises;
  expect(audit.problems).toEqual(["No sample fails range.", expect.stringContaining("How many")]);
  expect(audit.mutants).toMatchObject({ killed: audit.mutants.total - 1, excused: 0 });
  expect(audit).toMatchObject({
    correct: { total: 2, passed: 2 },
    faulty: { total: 2, caught: 2 },
  });
  expect(code).toBe(1);
});

test.each([
  ["export default {", /could not be loaded/],
  ["\nthrow new Error('oops')", /oops \(exercise.ts, line 2\)/],
  ["export const a = 1", /no default export/],
  [files["exercise.ts"].replace('id: "range"', 'id: "total"'), /already taken/],
])("a faulty module is refused plainly", async (text, message) => {
  const cwd = scratch({ "exercise.ts": text });
  const { code, stderr } = await funfair(["check", "./exercise.ts"], { cwd });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(code).toBe(2);
});
