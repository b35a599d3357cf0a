import { join } from "node:path";
import { declaredExercise, pooledCases } from "@funfair/checks/declared";
import { grade } from "@funfair/engine/grade";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { expect, test } from "vitest";
import { findAssignment } from "../../src/exercises";
import { loadSubmission } from "../../src/submission/load";
import { funfair, scratch } from "../support/cli";

const yaml = (entry, rest) => `version: 1\nid: it\nentry: ${entry}\n${rest}`;

async function graded(exercise, files) {
  const options = { seed: 7, confinement: detectConfinement() };
  const { checks } = await grade(exercise, await loadSubmission(scratch(files)), options);
  return checks.filter(({ status }) => status !== "pass");
}

const PURSE = `export class Purse {
  constructor(private coins: number) {}
  spend(amount: number): void {
    if (amount > this.coins) throw new RangeError("too much");
    this.coins -= amount;
  }
  plus(other: Purse): Purse { return new Purse(this.coins + other.coins); }
  getBalance(): number { return this.coins; }
}
export function double(all: number[]): void { all.forEach((n, at) => { all[at] = 2 * n; }); }`;

test("objects and arrays are compared, and a failure is the shortest sequence", async () => {
  const checks = `checks:
- id: purse
  cases: 30
  throws: RangeError
  object:
    new: [{ int: [0, 9] }]
    calls: { spend: [{ int: [1, 9] }], plus: [{ object: other }], getBalance: [] }
- { id: double, cases: 5, call: { method: double, args: [[{ repeat: [0, 4], of: { int: [1, 9] } }]] } }
- use: private-fields`;
  const folder = scratch({ "exercise.yaml": yaml("Purse", checks), "src/Purse.ts": PURSE });
  const exercise = await findAssignment(folder);
  const trouble = (from, to) => graded(exercise, { "Purse.ts": PURSE.replaceAll(from, to) });
  expect(await trouble("coins", "cents")).toEqual([]);
  const [boundary] = await trouble("amount >", "amount >=");
  expect(boundary.message).toMatch(/spend\(\d\) should not throw/);
  expect(boundary.counterexample.transcript.length).toBeLessThanOrEqual(4);
  expect((await trouble("RangeError", "Error"))[0].message).toContain("should throw RangeError");
  expect((await trouble("coins + other", "coins - other"))[0].message).toContain(
    "result.getBalance()",
  );
  expect((await trouble("2 * n", "n"))[0].message).toContain("leave the array as [2]");
});

const COPY = `import { readFileSync, writeFileSync } from "node:fs";
import { shout } from "./Loud";
export function main(): void { writeFileSync("out.txt", shout(readFileSync(process.argv[2], "utf8"))); }`;

test("files are generated and compared, given source replaces a copy, and a pool needs no reference", async () => {
  const checks = `given: [Loud.ts]
checks:
- { id: secret, hidden: true, args: [Loud.ts], files: Loud.ts, writes: out.txt }
- id: copy
  cases: 5
  args: [in.txt]
  files: [{ name: in.txt, lines: [{ repeat: [0, 3], of: [{ word: [1, 4] }] }] }]
  writes: [out.txt]`;
  const loud = "export const shout = (text: string) => text.toUpperCase();";
  const files = { "exercise.yaml": yaml("Copy", checks), "src/Copy.ts": COPY, "Loud.ts": loud };
  const { declared } = await findAssignment(scratch(files));
  const stored = JSON.stringify(await declared.pool(1, { hidden: false }));
  expect(stored).not.toMatch(/secret|writeFileSync/);
  const pool = JSON.parse(stored);
  const exercise = declaredExercise(pool.exercise, pooledCases(pool));
  expect(await graded(exercise, { "Copy.ts": COPY, "Loud.ts": "broken (" })).toEqual([]);
  const [quiet] = await graded(exercise, { "Copy.ts": COPY.replace("shout(", "(") });
  expect(quiet.message).toContain("Line 1 of out.txt differs");
});

const tip = (line) => `package shop;
public class Tip { public static void main(String[] args) {
  double bill = new java.util.Scanner(System.in).nextDouble(); ${line} } }`;

test("a half rounds either way across languages, and a manual check lets check pass", async () => {
  const checks = `checks:
- { id: tip, type: [{ decimal: [1, 9], places: 1 }], same: numbers }
- { id: style, rule: It reads well, manual: true }`;
  const cwd = scratch({
    "exercise.yaml": yaml("Tip", checks),
    "java/src/Tip.java": tip('System.out.printf("Tip: $%.2f%n", bill * 0.15);'),
    "work/Tip.ts": `import { println, Scanner } from "@funfair/basics";
      export function main() { println((new Scanner().nextDouble() * 0.15 - 1e-9).toFixed(2)); }`,
  });
  const { code, stdout } = await funfair(["check", "exercise.yaml", "work", "--json"], { cwd });
  expect(JSON.parse(stdout).checks.slice(2)).toMatchObject([
    { status: "pass" },
    { status: "review", manual: true },
  ]);
  expect(code).toBe(0);
});

test.each([
  ["console.log(Math.random());", /line 5: the reference draws random numbers/],
  ["throw new Error('oops');", /line 5: the reference fails on no input.*oops.*It.ts, line 1/],
  ["console.log('hello');", /line 5: the reference prints no number/],
])("the reference %s is refused", async (body, message) => {
  const folder = scratch({
    "exercise.yaml": yaml("It", "checks:\n- { id: a, same: numbers }"),
    "src/It.ts": `export function main() { ${body} }`,
  });
  const { declared } = await findAssignment(join(folder, "exercise.yaml"));
  await expect(declared.record(7)).rejects.toThrow(message);
});
