import { describe, expect, it } from "vitest";
import { BASICS, build, sharedHarness } from "./support";

const node = sharedHarness();
const line2 = { file: "Main.ts", line: 2 };

describe("a crash names the student's line", () => {
  it.each([
    [
      "const a: number[][] = [];\na[0][0] = 1;",
      "TypeError: Cannot set properties of undefined (setting '0')",
    ],
    [`${BASICS}\nnew Scanner().nextInt();`, 'InputMismatchException: "x" is not a whole number.'],
    [`${BASICS}\nScanner.next();`, "TypeError: Scanner.next is not a function"],
    [
      'export async function main() { await null;\nthrow new RangeError("late"); }',
      "RangeError: late",
    ],
    [
      'class Oops extends Error { constructor() { super("no"); this.name = "Oops"; } }\nthrow new Oops();',
      "Oops: no",
    ],
    ['setTimeout(() => {\nthrow "oops"; });', 'It threw "oops"'],
  ])("%s", async (text, detail) => {
    expect((await node.run(text, { lines: ["x"] })).ending).toEqual({
      kind: "crashed",
      detail,
      place: line2,
    });
  });

  it("in whichever file", async () => {
    const { ending } = await node.run({
      "Main.ts": 'import { go } from "./my (old)/Other"; go();',
      "my (old)/Other.ts": "interface A {\n  b: number;\n}\nexport function go() { nope(); }",
    });
    expect(ending.place).toEqual({ file: "my (old)/Other.ts", line: 4 });
  });
});

describe("a runaway is stopped", () => {
  it.each([
    ["\nwhile (true);", "steps"],
    ["\nfor (;;) try { for (;;); } catch {} finally { continue; }", "steps"],
    ["export async function main() {\nfor (;;) await null; }", "steps"],
    ['\nfor (;;) console.log("again");', "output"],
    ["\nconst f = (): number => f() + 1; f();", "stack"],
    ['\nfunction f() { console.log(""); Math.random(); f(); } f();', "stack"],
    ['let s = "x";\nfor (;;) s += s;', "memory"],
    ["const kept = [];\nfor (;;) kept.push(new Float64Array(4e6));", "memory"],
  ])("%s", async (text, detail) => {
    const run = await node.run(text);
    expect(run.ending).toEqual({ kind: "limit", detail, place: line2 });
    expect(run.text.length).toBeLessThanOrEqual(100_000);
  });

  it("when it fills the heap, and the next run works", async () => {
    const { ending } = await node.run(
      "const kept = []; for (;;) kept.push(new Array(1e6).fill(0.5));",
    );
    expect(ending).toEqual({ kind: "limit", detail: "memory" });
    expect((await node.run("console.log(1)")).text).toBe("1\n");
  });

  it("when it keeps reading after the end of input", async () => {
    const { ending } = await node.run(`${BASICS} while (!new Scanner().hasNextLine());`, {
      endOfInput: true,
      limits: { steps: 1e14 },
    });
    expect(ending).toMatchObject({ kind: "limit", detail: "steps" });
  });

  it("but garbage is no runaway, and each line of input renews the steps", async () => {
    const run = await node.run(
      `${BASICS} for (const _ of [1, 2, 3]) { new Scanner().next(); for (let i = 0; i < 80; i++) new Int32Array(1e6); }`,
      { lines: ["a", "b", "c"], limits: { steps: 100 } },
    );
    expect(run).toMatchObject({ ending: { kind: "finished" }, steps: 243 });
  });

  it("when it recurses while it talks to the player", async () => {
    const { ending } = await node.run(
      `${BASICS} function f(n) { if (n > 5000) new Scanner().nextLine(); f(n + 1); } f(0);`,
      { player: () => "" },
    );
    expect(ending).toMatchObject({ kind: "limit", detail: "stack" });
  });
});

describe("a build problem is plain, and names its line", () => {
  it.each([
    ["let a = 1;\nif (a > 0 { a++; }", '")" is expected here.'],
    ["function f() {\n  f();\n", 'a closing "}"'],
    ["let a;\nlet a;", "already been declared"],
    ['\nconsole.log("hi);', "no closing quote"],
    ["\nconst a = /(/;", "Invalid regular expression"],
    ['\nimport _ from "lodash"; _();', '"lodash", which is not one of the given libraries'],
    ['\nimport { print } from "@funfair/basic"; print(1);', 'Did you mean "@funfair/basics"?'],
    ['\nimport * as rl from "inquirer"; rl.prompt();', "Read input with Scanner"],
    ['\nimport { a } from "./Gone"; a();', "no such file"],
    ['\nimport { prinln } from "@funfair/basics"; prinln();', "(println?)"],
    ['\nimport Other from "./Other"; Other.go();', "no default export"],
    ['\nimport { hidden } from "./Other"; hidden();', "does not export hidden"],
    ['\nimport { Validator } from "@funfair/validator";', "this exercise does not allow"],
    ["\nnamespace A.B { export const c = 1; }", "cannot hold a dot"],
    ['\nimport { MAX } from "./Other"; const top = MAX;', "does not export MAX"],
    ["\n@sealed class A {}", "Decorators"],
    ["\nconst __funfair = 1;", "the grader's own"],
  ])("%s", async (text, message) => {
    const { problems } = await build(
      { "Main.ts": text, "Other.ts": "export class Other {} function hidden() {}" },
      { forbiddenImports: ["@funfair/validator"] },
    );
    expect(problems).toEqual([{ message: expect.stringContaining(message), place: line2 }]);
  });
});
