import { typescript } from "@funfair/runners/typescript/index";
import { describe, expect, it } from "vitest";
import { BASICS, read } from "./support";

const facts = async (texts) => (await read(texts)).entry;
const names = (list) => list.map(({ name }) => name);

it("finds methods, their owners and their comments", async () => {
  const file = await facts(`// Top
${BASICS}
/** The game. */
export class Game {
  constructor() {}
  /**
   * Starts.
   */
  static main(args: string[]): void { if (args) { for (let i = 0; i < 2; i++) print(i); } } // end
  private bare(a, b) {
    return [a].map((it) => it + b);
  } // not the next one's
  static arrow = () =>
    1;
}
// Asks.
export const ask = (): void => {};
function inside() {
  // Within.
}
const Tools = { pick() {} };`);
  expect(
    file.methods.map((it) => [it.owner, it.name, it.parameters, it.statements, it.comment]),
  ).toEqual([
    ["Game", "main", 1, 3, "Starts."],
    ["Game", "bare", 2, 1, ""],
    ["Game", "arrow", 0, 1, ""],
    ["Main", "ask", 0, 0, "Asks."],
    ["Main", "inside", 0, 0, "Within."],
    ["Tools", "pick", 0, 0, ""],
  ]);
  expect(file).toMatchObject({ header: "Top\nThe game.", lambdas: [{ line: 11 }], runnable: true });
  expect(names(file.classes)).toEqual(["Game"]);
});

it("gives a call an effect only when it is certain", async () => {
  const { calls } = await facts({
    "Main.ts": `import { Random as Dice, Scanner, println as say } from "@funfair/basics"; import { keys } from "./Keys";
      function play(input: Scanner, other) { while (input.next()) say(other.next()); keys.nextLine(); }
      class A { dice = new Dice(); roll() { return this.dice.nextInt(2) + Math.random(); } }`,
    "Keys.ts": `${BASICS} export const keys = new Scanner();`,
  });
  expect(calls.map((it) => [it.within, it.receiver, it.name, it.inLoop, it.effect])).toEqual([
    ["play", "input", "next", true, "input"],
    ["play", "", "println", true, "output"],
    ["play", "other", "next", true, undefined],
    ["play", "keys", "nextLine", false, "input"],
    ["", "new", "Random", false, undefined],
    ["roll", "this.dice", "nextInt", false, "random"],
    ["roll", "Math", "random", false, "random"],
  ]);
});

it("finds constants, their values and their uses", async () => {
  const file = await facts({
    "Main.ts": `${BASICS} export const MAX: number = 1_00 as const; const keys = new Scanner(); const f = () => MAX;
      let loose = 1; class A { static readonly LOW = -2; go() { const local = { MAX: A.LOW }; } }`,
    "Other.ts": 'import { MAX as TOP } from "./Main"; console.log(TOP, TOP);',
  });
  expect(
    file.constants.map(({ name, plain, value, uses, range }) => [
      name,
      plain,
      value,
      uses,
      file.text.slice(range.start, range.end),
    ]),
  ).toEqual([
    ["MAX", true, 100, 3, "1_00"],
    ["keys", false, undefined, 0, "new Scanner()"],
    ["LOW", true, -2, 1, "-2"],
  ]);
});

it("finds arrays by type, by value and through calls", async () => {
  const file = await facts(`type Grid = number[][]; let typed: Grid; const seen = new Set();
    function make() { return Array.from({ length: 3 }); }
    function main(args: string[], rows: readonly number[]) {
      const made = make(); let later; later = new Int32Array(2);
      const word = "abc".slice(1); const copy = made.slice(); let a, b; [a, b] = [b, a];
    }`);
  expect(file.arrays.map(({ name, role }) => `${role} ${name}`)).toEqual([
    "field typed",
    "parameter rows",
    "local made",
    "local later",
    "local copy",
    "unnamed make",
  ]);
  expect(names(file.collections)).toEqual(["Set"]);
});

it("finds the arrays that JavaScript makes at an assignment, each of them once", async () => {
  const file = await facts({
    "Main.js": `let later = null; const game = {};
      class Main {
        declared;
        constructor(given) { this.wall = []; this.declared = []; this.cash = 0; this.given = given; }
        reset(saved) { this.wall = saved || []; Main.shared = Array(2); later = []; loose = []; }
        deal() { const prizes = []; this.prizes = prizes; game.popped = new Array(20).fill(false); }
      }`,
  });
  expect(names(file.arrays).sort()).toEqual(
    "declared later loose popped prizes shared wall".split(" "),
  );
});

it("follows imports, and tells programs from helpers", async () => {
  const { files } = await read({
    "src/Main.ts": 'import { a } from "./lib/helper.js"; const b = require("../B"); a(b);',
    "src/lib/Helper.ts": "export function a() {}",
    "B.ts": "module.exports = 1;",
  });
  expect(files[0].uses).toEqual(["src/lib/Helper.ts", "B.ts"]);
  expect(files.map(({ runnable }) => runnable)).toEqual([true, false, false]);
});

it("fingerprints code apart from its comments and layout", async () => {
  const print = async (text) => (await facts(text)).fingerprint;
  expect(await print("// a\nlet  a=1; /* b */")).toBe(await print("let a = 1;"));
  expect(await print("let a = 2;")).not.toBe(await print("let a = 1;"));
});

describe("after a syntax error the rest is still seen", () => {
  const SOUND = `// Top
const MAX = 100;
class Game {
  static first(a: number): void {
    if (a > 0) {
      console.log("one", [a]);
    }
  }
  static second(): void {}
}
export function main(): void {
  Game.first(MAX);
}
`;
  it.each([
    ["(a > 0)", "(a > 0"],
    ["(a > 0)", "a > 0"],
    ['"one"', '"one'],
    ['"one",', '"one" a,'],
    ["[a]", "[a"],
    ["[a]);", "[a] +);"],
    ["    }\n", ""],
    ["    }\n", "    }}\n"],
    ["number): void {", "number): void"],
    ["(a: number)", "(int a)"],
    ["MAX);\n}", "MAX);"],
    ["console.log", "int x = 5; # console..log"],
  ])("with %j written as %j", async (right, wrong) => {
    const file = await facts(SOUND.replace(right, wrong));
    expect(file.problems).not.toEqual([]);
    expect(names(file.methods)).toEqual(expect.arrayContaining(["first", "second", "main"]));
    expect([file.header, names(file.constants)]).toEqual(["Top", ["MAX"]]);
  });

  it.each(["(".repeat(50_000), "Dear professor, my laptop broke. `Sorry", "\u0000\u0001"])(
    "and a hopeless file is only a problem",
    async (text) => {
      expect((await facts(text)).problems[0].place).toEqual({ file: "Main.ts", line: 1 });
    },
  );
});

it("ignores files that are not the student's program", () => {
  const ignored = ["a.d.ts", "Guess.test.ts", "vitest.config.ts", "src/DrawingPanel.ts"];
  expect([...ignored, "Guess.ts", "contest.ts"].filter(typescript.ignores)).toEqual(ignored);
});
