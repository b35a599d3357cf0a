import { readFileSync } from "node:fs";
import { join } from "node:path";
import { language } from "@funfair/runners/typescript/language";
import { expect, test } from "vitest";
import { execute, funfair, packages, scratch } from "../../support/cli";
import { BASICS, read } from "./support";

const errorsIn = async (texts) => language.checkTypes((await read(texts)).files);
const TYPE_ERROR = join(packages, "guess", "samples", "ts-type-error");

const CORRECT = `${BASICS}
import { DrawingPanel } from "@funfair/drawing-panel";
import * as fs from "fs";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { stdin as input, stdout as output } from "node:process";
import readline from "node:readline";
import { createInterface, type Interface } from "node:readline/promises";
import promptSync from "prompt-sync";
import * as sync from "readline-sync";
import path = require("path");
const rl: Interface = createInterface({ input, output });
const name: string = (await rl.question("?")) + promptSync({ sigint: true })("?") + fs.readFileSync(0, "utf8");
for await (const line of readline.createInterface({ input: fs.createReadStream(path.join("a")) })) println(line.length);
process.stdin.on("data", (data: Buffer) => print(data.toString()));
const timer: NodeJS.Timeout = setTimeout(() => process.exit(sync.questionInt("?")), new Scanner().nextInt());
console.log(require("prompt-sync")(), structuredClone([name]).at(-1), timer, once, readFile, DrawingPanel, Random);
`;

test("a correct program has no type error, whichever modules it uses", async () => {
  const own = 'import { twice } from "./helper.js"; import { half } from "./Half"; twice(half(2));';
  const helpers = {
    "src/Helper-1.ts": "export const twice = (n: number): number => 2 * n;",
    "Half.js": "export const half = (n) => n / 2;",
  };
  expect(await errorsIn({ "Main.ts": CORRECT + own, ...helpers })).toEqual([]);
});

test("the folder that `new` writes gives an editor the same answer", async () => {
  const folder = scratch({ "Main.ts": CORRECT });
  expect((await funfair(["new", "guess", folder])).code).toBe(0);
  const tsc = join(packages, "..", "node_modules", "typescript", "lib", "tsc.js");
  expect(await execute(process.execPath, [tsc, "-p", folder])).toMatchObject({
    code: 0,
    stdout: "",
  });
});

test.each([
  ['let low: number = "1";', "without quotes"],
  ['println("a");', 'import { println } from "@funfair/basics"'],
  ['prompt("a");', "prompt-sync"],
  ['"a".equals("b");', "==="],
  ['"a".length();', "without brackets"],
  ["let total = 0; totel++;", "If you meant total"],
  ['"a".toLowercase();', "If you meant toLowerCase"],
  ['async function ask() { return "a"; } ask().trim();', "Write await"],
  ['async function ask() { return "a"; } const a: string = ask();', "Write await"],
  ["function f(n) { return n; }", "n: number"],
  ["const a = 1; a = 2;", "Declare it with let"],
])("%s is explained", async (text, cure) => {
  expect(await errorsIn(`\n${text}`)).toMatchObject([
    { hint: expect.stringContaining(cure), place: { file: "Main.ts", line: 2 } },
  ]);
});

test("JavaScript, and a file with bad syntax, are not checked", async () => {
  expect(await errorsIn({ "Main.js": "nope();" })).toEqual([]);
  expect(await errorsIn("nope(;")).toEqual([]);
});

test("type errors are shown first, and cost nothing", async () => {
  const { code, stdout } = await funfair(["check", "guess", TYPE_ERROR]);
  expect(stdout).toMatch(
    /4 type errors\s+Guess.ts, line 30:\s+let low: string = 1;.*✓ builds.*20\/20/s,
  );
  expect(code).toBe(0);
  const run = await funfair(["run", "guess", TYPE_ERROR], { input: "correct\nno\n" });
  expect([run.code, run.stdout, run.stderr]).toEqual([
    0,
    expect.stringContaining("My guess: 50"),
    expect.stringContaining("line 30"),
  ]);
});

test("where the rubric requires types they fail builds, and a class is judged anew", async () => {
  const folder = scratch({
    "rubric.yaml": "types: required\n",
    "class/ada/Guess.ts": readFileSync(join(TYPE_ERROR, "Guess.ts")),
    "class/bob/Guess.js": readFileSync(join(TYPE_ERROR, "..", "js-prompt-sync", "Guess.js")),
  });
  async function graded(...flags) {
    await funfair(["grade", "guess", "class", "--out", "marks", ...flags], { cwd: folder });
    const { students } = JSON.parse(readFileSync(join(folder, "marks", "results.json"), "utf8"));
    return students.map(({ result }) => [
      result.language,
      result.checks[0].status,
      result.typeErrors?.length,
    ]);
  }
  const bob = ["javascript", "pass", undefined];
  expect(await graded()).toEqual([["typescript", "pass", 4], bob]);
  expect(readFileSync(join(folder, "marks", "feedback", "ada.html"), "utf8")).toMatch(
    /Type errors.*line 30/s,
  );
  expect(await graded("--rubric", "rubric.yaml")).toEqual([["typescript", "fail", 4], bob]);
});
