import { describe, expect, test } from "vitest";
import { build, read, sharedHarness } from "./support";

const script = sharedHarness({}, "Main.js");
const js = (text, given) => script.run({ "Main.js": text }, given);
const RL = `const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });`;
const story = ({ events, ending }) =>
  [
    ...events.map((it) => (it.kind === "input" ? `<${it.text}>` : (it.text ?? ""))),
    ending.kind,
  ].join("");

const INTERACTIVE = {
  callbacks: `${RL} rl.question("a? ", (a) => rl.question("b? ", (b) => { console.log(+a + +b); rl.close(); }));`,
  "a promise": `${RL} const ask = (q) => new Promise((done) => rl.question(q, done));
    async function main() { const a = await ask("a? "); console.log(+a + +(await ask("b? "))); rl.close(); } main();`,
  "readline/promises": `import * as readline from "node:readline/promises"; import { stdin as input, stdout as output } from "node:process";
    const rl = readline.createInterface({ input, output }); const a = await rl.question("a? ");
    console.log(+a + +(await rl.question("b? "))); rl.close();`,
  "a main that nothing calls": `${RL} const ask = require("util").promisify(rl.question).bind(rl);
    module.exports.main = async () => { const a = await ask("a? "); console.log(+a + +(await ask("b? "))); rl.close(); };`,
  "an interface for each question": `function ask(q) { ${RL} return new Promise((done) => rl.question(q, (a) => { rl.close(); done(a); })); }
    ask("a? ").then((a) => ask("b? ").then((b) => console.log(+a + +b)));`,
  "line events": `${RL} let a; rl.setPrompt("a? "); rl.prompt(); rl.on("line", (line) => {
    if (a) { console.log(+a + +line); return rl.close(); } a = line; rl.setPrompt("b? "); rl.prompt(); }).on("close", () => process.exit(0));`,
  "for await": `${RL} (async () => { let a; process.stdout.write("a? "); for await (const line of rl) {
    if (a) { console.log(+a + +line); break; } a = line; process.stdout.write("b? "); } })();`,
  "process.stdin": `let a; process.stdout.write("a? "); process.stdin.on("data", (data) => { const line = data.toString().trim();
    if (a) { console.log(+a + +line); return process.stdin.pause(); } a = line; process.stdout.write("b? "); });`,
  readSync: `function ask(q) { process.stdout.write(q); const room = Buffer.alloc(99); return room.toString("utf8", 0, require("fs").readSync(0, room)); }
    console.log(+ask("a? ") + +ask("b? "));`,
  "prompt-sync": `const prompt = require("prompt-sync")({ sigint: true }); a = prompt("a? "); console.log(+a + +prompt("b? "));`,
  "readline-sync": `import sync from "readline-sync"; console.log(sync.questionInt("a? ") + +sync.question("b? "));`,
  "timers, one of them endless": `${RL} const tick = setInterval(() => {}, 100); const late = setTimeout(() => console.log("late"), 9000);
    setTimeout(() => rl.question("a? ", (a) => rl.question("b? ", (b) => { console.log(+a + +b); clearInterval(tick); clearTimeout(late); rl.close(); })), 2000);`,
};

const SUM = "console.log(+lines[0] + +lines[1])";
const AT_ONCE = {
  "readFileSync(0)": `const lines = require("fs").readFileSync(0, "utf8").split("\\n"); ${SUM}`,
  "/dev/stdin": `const lines = require("fs").readFileSync("/dev/stdin").toString().split("\\n"); ${SUM}`,
  "line and close": `${RL} const lines = []; rl.on("line", (line) => lines.push(line)); rl.on("close", () => ${SUM});`,
  "for await": `import { createInterface } from "readline"; const lines = []; for await (const line of createInterface(process.stdin)) lines.push(line); ${SUM}`,
  "data and end": `const parts = []; process.stdin.on("data", (part) => parts.push(part)).on("end", () => { const lines = Buffer.concat(parts).toString().split("\\n"); ${SUM} });`,
  "one chunk": `process.stdin.on("data", (data) => { const lines = data.toString().split("\\n"); ${SUM} });`,
  "chunks awaited": `let text = ""; for await (const part of process.stdin) text += part; const lines = text.split("\\n"); ${SUM}`,
};

describe.each(Object.entries(INTERACTIVE))("a program that reads with %s", (_, text) => {
  test("gets each line at its prompt, and is known to wait when there is none", async () => {
    const run = await script.load({ "Main.js": text });
    expect(story(await run({ lines: ["2", "3", "4"] }))).toBe("a? <2>b? <3>5\nfinished");
    expect(story(await run({ lines: ["2"] }))).toBe("a? <2>b? waiting");
  });

  test("has its reads among its facts, and no lambda or constant for their sake", async () => {
    const { entry } = await read({ "Main.js": text });
    expect(entry.calls.some(({ effect }) => effect === "input")).toBe(true);
    expect(entry.lambdas).toEqual([]);
    expect(entry.constants.filter(({ name, plain }) => plain && /rl|prompt/.test(name))).toEqual(
      [],
    );
  });
});

test.each(Object.entries(AT_ONCE))(
  "input ends for a program that reads it all by %s",
  async (_, text) => {
    expect(story(await js(text, { lines: ["2", "3"] }))).toBe("<2><3>5\nfinished");
  },
);

test("an interface that is never closed keeps the program waiting, as in Node", async () => {
  const run = await js(`${RL} rl.question("a? ", console.log);`, { lines: ["2"] });
  expect(story(run)).toBe("a? <2>2\nwaiting");
  expect(run.ending.leftOpen).toBe(true);
});

test("only the lines that nothing listens for are marked as left open", async () => {
  const { events } = await js(`${RL} rl.question("a? ", console.log);`, { lines: ["2", "3"] });
  const inputs = events.filter(({ kind }) => kind === "input");
  expect(inputs.map(({ leftOpen }) => leftOpen)).toEqual([undefined, true]);
  expect((await js(`${RL} rl.question("a? ", console.log);`)).ending).toEqual({ kind: "waiting" });
});

test("readline reads a file's lines from a stream, and reports a missing file", async () => {
  const text = `const rl = require("readline").createInterface({ input: require("fs").createReadStream("in.txt") });
    (async () => { for await (const line of rl) console.log("[" + line + "]"); })().catch((error) => console.log(error.code));`;
  expect((await js(text, { files: { "in.txt": "a\r\n\nb" } })).text).toBe("[a]\n[]\n[b]\n");
  expect((await js(text, { files: {} })).text).toBe("ENOENT\n");
});

test("readline-sync asks again until an answer is within its limit", async () => {
  const text = `const sync = require("readline-sync");
    console.log(sync.questionInt("n? "), sync.keyInYNStrict("ok?"), sync.keyInSelect(["x", "y"]));`;
  const run = await js(text, { lines: ["many", "7", "q", "N", "2"] });
  expect(run.text).toMatch(/^n\? Input valid number, please.\nn\? ok\? \[y\/n\]: .*7 false 1\n$/s);
});

test("CommonJS is strict only when it says so, and a stray global does not outlive its run", async () => {
  const files = {
    "Main.js": `console.log(typeof count); count = require("./twice.cjs")(010); console.log(count);`,
    "twice.cjs": "module.exports = (n) => 2 * n;",
  };
  const run = await script.load(files);
  for (const _ of [1, 2]) expect((await run()).text).toBe("undefined\n16\n");
  expect((await js(`"use strict"; count = 1;`)).ending.detail).toMatch(/^ReferenceError/);
});

test.each([
  `${RL} rl.question("", () => { for (;;); });`,
  `${RL} rl.on("close", () => { for (;;); }); rl.close();`,
  `${RL} rl.question("", () => {}); (function spin() { setImmediate(spin); })();`,
  "(async () => { for (;;) await null; })();",
  "arguments[5] = { step() {}, declared() {} }; for (;;);",
])("a runaway is stopped by its steps: %s", async (text) => {
  const { ending } = await js(text, { lines: ["1"], limits: { steps: 5_000 } });
  expect(ending).toMatchObject({ kind: "limit", detail: "steps" });
});

test("nothing that a script holds leads out of its realm, or into the next run", async () => {
  const text = `${RL} const held = [this, rl, rl.question, process.stdin, process.stdin.on, Buffer.alloc, require("events"), require("util").promisify,
      require("prompt-sync"), require("readline-sync").question, require("readline").createInterface];
    rl.question("", function answer() { console.log(answer.caller, held.every((it) => it instanceof Object), held.some((it) => it.canary));
      for (const it of held) it.canary = true; rl.close(); });`;
  const run = await script.load({ "Main.js": text });
  for (const _ of [1, 2]) expect((await run({ lines: [""] })).text).toBe("null true false\n");
  expect((await js(`const name = "child_process"; require(name);`)).ending.kind).toBe("blocked");
  expect((await build({ "Main.js": "with (Math) for (;;);" })).problems).toHaveLength(1);
});

test("an import that an editor added by accident costs nothing, unless it is used", async () => {
  const stray = `const { log } = require("console"); const { lookup } = require("dns");`;
  expect((await js(`${stray} log(require("crypto").randomInt(4, 5));`)).text).toBe("4\n");
  expect((await build({ "Main.js": `${stray} lookup();` })).problems).toHaveLength(1);
});

test.each([
  [
    `import { createRequire } from "module"; const require = createRequire(import.meta.url); console.log(require("os").platform());`,
    "linux",
  ],
  [
    `const { deepEqual, equal } = require("assert"); deepEqual([1], [1]); try { equal(1, 2); } catch (error) { console.log(error.message); }`,
    "1 != 2",
  ],
  [
    `import chalk from "chalk"; console.log(chalk.bold.bgRed("a", 1), chalk.hex("#f80")("b"));`,
    "a 1 b",
  ],
  [`process.on("exit", (code) => console.log("bye", code));`, "bye 0"],
  [`process.on("exit", (code) => console.log("bye", code)); process.exit(3);`, "bye 3"],
  [
    `console.log(new TextDecoder().decode(Uint8Array.of(195, 169)), require("util").inspect("a"));`,
    "é 'a'",
  ],
])("%s prints what it does in Node", async (text, line) => {
  expect(story(await js(text))).toBe(`${line}\nfinished`);
});

test("crypto's random bytes come from the dice", async () => {
  const dice = { seed: 1, load: { toward: 1, strength: 1, draws: 2 } };
  const text = `console.log(crypto.getRandomValues(new Uint8Array(1))[0], require("crypto").randomBytes(1)[0]);`;
  expect((await js(text, { dice })).text).toBe("255 255\n");
});

test("a function that is handed over by name is called, and by a listener for each line", async () => {
  const text = `${RL} function ask() { rl.question("", take); } function take(a) {} function each(a) {}
    setTimeout(ask, 9); rl.on("line", each); rl.on("line", (a) => each(a)); rl.on("close", ask); console.log(take);`;
  const { calls } = (await read({ "Main.js": text })).entry;
  const own = calls.filter(({ name }) => ["ask", "take", "each"].includes(name));
  expect(own.map(({ name, within, forEachLine }) => [name, within, forEachLine])).toEqual([
    ["take", "ask", undefined],
    ["ask", "", undefined],
    ["each", "", true],
    ["each", "", true],
    ["ask", "", undefined],
  ]);
});
