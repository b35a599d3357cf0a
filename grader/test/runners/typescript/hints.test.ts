import { expect, test } from "vitest";
import { build, read, sharedHarness } from "./support";

const script = sharedHarness({}, "Main.js");
const hintFor = async (text) => (await script.run({ "Main.js": text })).ending.hint;
const ASK = 'async function ask() { return "y"; }';

test.each([
  ["new Scanner();", 'import { Scanner } from "@funfair/basics"'],
  ['prompt("a");', "belongs to web browsers"],
  ['const a = "a"; a.equals("b");', "==="],
  ["let total = 0; console.log(toatl);", "If you meant total"],
  ['console.log("a".toUppercase());', "If you meant toUpperCase"],
  ["{ let total = 0; } console.log(total);", "not where this line can see it"],
  [`${ASK} const answer = ask(); answer.trim();`, "Write await"],
])("the crash of %s gets its cure", async (text, cure) => {
  expect(await hintFor(text)).toContain(cure);
});

test.each([
  "class Point { equals() {} } const a = {}; a.equals();",
  "const a = 5; a.trim();",
  'throw new Error("total is not defined");',
])("the crash of %s gets no cure that is untrue of it", async (text) => {
  expect(await hintFor(text)).toBeUndefined();
});

test.each([
  [`${ASK} if (ask() === "y") {}`, 1],
  [`${ASK} while (ask()) {}`, 1],
  [`${ASK} function f() { const a = ask(); return a == "y"; }`, 1],
  [`${ASK} async function f() { let a = ask(); a = await a; return a == "y"; }`, 0],
  [
    `${ASK} function f() { const a = ask(); a.then(console.log); } function g(a) { return a == 1; }`,
    0,
  ],
  [`${ASK} async function f() { return (await ask()).trim(); }`, 0],
  ['const rl = readline.createInterface(a); rl.question("", f);', 1],
  ['const prompt = require("prompt-sync"); prompt("Name? ");', 1],
  ['const sync = require("prompt-sync"); sync({ sigint: true })("Name? ");', 0],
  ['import "node:readline"; await rl.question("Name? ");', 1],
  ['import "node:readline/promises"; await rl.question("Name? ");', 0],
  ["const lines = readline.createInterface(a)[Symbol.asyncIterator]();", 1],
  ['const rl = readline.createInterface(a); rl.question("", () => rl.close());', 0],
])("%s has %i pitfalls", async (text, count) => {
  expect((await read({ "Main.js": text })).entry.pitfalls).toHaveLength(count);
});

test("an await in a plain function is told to make it async", async () => {
  const { problems } = await build({ "Main.js": "function f() { await g(); }" });
  expect(problems[0].message).toContain("Write async before");
});
