import { describe, expect, it } from "vitest";
import { BASICS, build, request, sharedHarness } from "./support";

const node = sharedHarness();
const HELLO = 'function main() { console.log("hello"); }';

describe("a program starts exactly once", () => {
  it.each([
    `export ${HELLO}`,
    HELLO,
    `export ${HELLO} main();`,
    `#!/usr/bin/env node\n${HELLO} main();`,
    `export default ${HELLO}`,
    `export async ${HELLO} main().catch(console.error);`,
    `async ${HELLO} await main();`,
    `${HELLO} setTimeout(main, 10);`,
    `${HELLO} module.exports = { main }; if (require.main === module) main();`,
    `export ${HELLO} if (import.meta.url === "file://" + process.argv[1]) main();`,
    `export ${HELLO} if (process.argv[1].endsWith("Main.js")) main();`,
    `import { fileURLToPath } from "node:url"; import path from "path";
     const __filename = fileURLToPath(import.meta.url);
     if (path.resolve(process.argv[1]) === __filename) console.log("hello");`,
    'export const main = (): void => console.log("hello"); main();',
    'function run() { console.log("hello"); } export { run as main };',
    'export default function () { console.log("hello"); }',
    'function run() { console.log("hello"); } export default run; run();',
    'class A { static word = "hello"; static main(args: string[]) { console.log(this.word + args); } }',
    'export default class A { public static main() { console.log("hello"); } } A.main();',
    'export class A { word = "hello"; main() { console.log(this.word); } }',
    `namespace App { export ${HELLO} }`,
    'console.log("hello");',
  ])("%s", async (text) => {
    expect(await node.run(text)).toMatchObject({ text: "hello\n", ending: { kind: "finished" } });
  });

  it("even when it reads input before its main is called", async () => {
    const text = `${BASICS} const name = new Scanner().next(); export function main() { print(name); }`;
    expect((await node.run(text, { lines: ["Ada"] })).text).toBe("Ada");
  });

  it("or is reported to have no main", async () => {
    const { ending } = await node.run("export function play() {}");
    expect(ending).toEqual({ kind: "missing", detail: "main" });
  });
});

it("runs the TypeScript that students write", async () => {
  const { text, ending } = await node.run({
    "Main.ts": `import type { Gone } from "./gone"; import { Shape, Kind } from "./SHAPES.js";
      import Box from "./lib/Box.ts"; import * as more from "./More"; import { unused } from "fs";
      import old = require("./Old");
      const enum Size { Small = 1, Large } interface Named { name?: string }
      export function main(): void {
        const shape: Shape = <Shape>{ kind: Kind.Round } satisfies Shape;
        const copy = structuredClone([[Size.Large]]);
        console.log(Kind[shape.kind], new Box<number>(3).twice, more.late(), old.n, copy, Box.made);
      }
      main();
      export function hoisted() { return "hoisted"; }`,
    "Shapes.ts": "export enum Kind { Round } export interface Shape { kind: Kind }",
    "lib/Box.ts": `abstract class Base { protected abstract get twice(): number; }
      export default class Box<T> extends Base {
        static made = 0; private static readonly FACTOR: number = 2; #spare?: T;
        constructor(private readonly size: number) { super(); Box.made++; }
        override get twice() { return this.size * Box.FACTOR; }
      }`,
    "More-1.ts": 'import { hoisted } from "./Main"; export const late = () => hoisted();',
    "Old.ts": "module.exports = { n: 7 };",
  });
  expect(ending).toEqual({ kind: "finished" });
  expect(text).toBe("Round 6 hoisted 7 [ [ 2 ] ] 1\n");
});

it("runs namespaces, and fields that read a parameter property", async () => {
  const run = await node.run({
    "Main.ts": `import { Tally } from "./Tally"; namespace Types { export type Size = number; }
      class Row { cells = new Array(this.size).fill(0); constructor(private size: Types.Size) {} }
      Tally.count = 1; Tally.add(); console.log(Tally.count, Tally.Inner.NAME, new Row(2).cells);`,
    "Tally.ts": `export namespace Tally { const STEP = 2; export let count = 0; export interface Unused {}
      export function add(): void { count += STEP; } export namespace Inner { export const NAME = "in"; } }`,
  });
  expect(run).toMatchObject({ text: "3 in [ 0, 0 ]\n", ending: { kind: "finished" } });
});

it("runs code without semicolons, and imports that come late", async () => {
  const { text, ending } = await node.run(`print(1)
    export const { a } = { a: 2 }
    import {
      print // shows
    } from "@funfair/basics"
    if (a) print(a)
    else throw a
    export default (3)
    print<string>("!")
    nope()`);
  expect([text, ending.place.line]).toEqual(["12!", 10]);
});

it("lets a program extend the built-in objects", async () => {
  const run = await node.load(`Array.prototype.last = function () { return this.at(-1); };
    String.format = String; Math.square = (n) => n * n; console.log(String.format(Math.square([1, 2].last())));`);
  for (const _ of [1, 2]) expect((await run()).text).toBe("4\n");
});

it("counts steps in bodies without braces, and keeps their meaning", async () => {
  const run = await node.run(`let n = 0; const f = (a) => (b) => ({ a, b });
    for (let i = 0; i < 2; i++) for (const j of [1, 2]) n += j
    do n++; while (n < 8); if (n) while (n-- > 7); else n = 99; console.log(n, f(1)(2));`);
  expect(run).toMatchObject({ text: "6 { a: 1, b: 2 }\n", steps: 11 });
});

it("takes lines, then the player's answers, then ends as waiting", async () => {
  const run = await node.run(
    `${BASICS} for (;;) { process.stdout.write("?"); console.error(new Scanner().next() + "\\r"); }`,
    { lines: ["a b"], player: ({ typed }) => (typed < 2 ? "é" : undefined) },
  );
  expect(run.events.map(({ text }) => text)).toEqual(["?", "a b", "a\n?b\n?", "é", "é\n?"]);
  expect(run.ending).toEqual({ kind: "waiting" });
});

it("lets nothing run after process.exit", async () => {
  const run = await node.run(`for (;;) try { try { console.log("bye"); process.exit(1); }
    catch { console.log("caught"); } finally { console.log("finally"); continue; } } catch {}`);
  expect(run).toMatchObject({ text: "bye\n", ending: { kind: "finished" } });
});

it("follows promises and timers without waiting", async () => {
  const { events } = await node.run(`export async function main() {
    setTimeout(() => console.log("b"), 9e6); await new Promise((go) => setTimeout(go, 5e6)); console.log("a"); }`);
  expect(events.map((it) => it.text ?? it.milliseconds)).toEqual([5e6, "a\n", 4e6, "b\n"]);
});

describe("every run starts afresh", () => {
  it.each([
    "class A { static n?: number }; const place = A;",
    "const place = globalThis;",
    "const place = Array.prototype;",
    "const place = Math;",
    "const place = process.env;",
    "const place = Scanner;",
    "const place = JSON;",
    "const place = Math.floor;",
    "const place = Object.getPrototypeOf([].values());",
    "const place = Object.getPrototypeOf(function* () {});",
    'const place = require("path").join;',
    'const place = require("path");',
    "const place = process.exit;",
    "const place = process.on;",
    "const place = process.stdin.pause;",
    "const place = process.hrtime;",
  ])("after a change to: %s", async (choice) => {
    const own = await build(
      `${BASICS} ${choice} console.log(place.n); Reflect.set(place, "n", 1);`,
    );
    for (const _ of [1, 2, 3])
      expect((await own.runner.run(request())).events).toEqual([
        { kind: "output", text: "undefined\n" },
      ]);
    await own.runner.close();
  });

  it("with no unread input or timer left over", async () => {
    const run = await node.load(
      `${BASICS} setTimeout(() => print("late")); print(new Scanner().next()); process.exit();`,
    );
    await run({ lines: ["a b"] });
    expect((await run({ lines: ["c"] })).text).toBe("c");
  });
});

describe("calls", () => {
  const call = (owner, method, args = [], times = 1) => ({ owner, method, args, times });
  const values = ({ events }) => events.filter((it) => it.kind === "return").map((it) => it.value);

  it("reach static methods and functions, and do not start the program", async () => {
    const run = await node.run(
      {
        "Main.ts": `import "./Tools"; export function main() { console.log("started"); } main();
          class Count { static n = 0; static next() { return ++this.n; } }`,
        "Tools.ts": `export function odd(grid) { return [grid instanceof Array, NaN, Int32Array.of(1), new Set([2])]; }
          async function later() { await null; return { a: undefined }; }`,
      },
      {
        calls: [
          call("Count", "next", [], 2),
          call("Tools", "odd", [[]]),
          call("Misnamed", "later"),
        ],
      },
    );
    expect(values(run)).toEqual([1, 2, [true, { unusual: "NaN" }, [1], [2]], { a: null }]);
    expect(run.text).toBe("");
  });

  it("reach a default export", async () => {
    const run = await node.run("export default function twice(n) { return n * 2; }", {
      calls: [call("Main", "twice", [4])],
    });
    expect(values(run)).toEqual([8]);
  });

  it("name a method that is missing", async () => {
    const { ending } = await node.run("export class Main {}", { calls: [call("Main", "go")] });
    expect(ending).toEqual({ kind: "missing", detail: "Main.go" });
  });
});
