import { Meter, meteredProgram } from "@funfair/engine/metered-program";
import { javaLanguage } from "@funfair/runners/java/language";
import { language as typescript } from "@funfair/runners/typescript/language";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { catchesAt, printed, withValue } from "../../src";
import { withJava } from "../support/needs";

const JAVA = `public class Main {
  static final int TIMES = 3; static final String WORD = "a" + "b";
  private int own; protected static int shared; int plain; record Pair(int left) {}
  static void say(int n) { System.out.print(n + " "); }
  static void risk(int n) { if (n == 9) throw new IllegalStateException(); }
  public static void main(String[] args) {
    for (int i = 0; i < TIMES; i++) { say(i); if (i == 0) continue; }
    int left = 2; // while (left > 0) 777
    do say(left--); while (left != 0);
    if (left == 1) say(7); else say(20_000L > 0 ? 8 : 0);
    risk(9);say(5);
  }
}`;

const TYPESCRIPT = `import { print } from "@funfair/basics";
const TIMES = 3; const WORD = "a" + \`b\`;
class Main { #own = 0; protected static shared = 0; plain = 0; constructor(private readonly left: number) {} }
function say(n: number): void { print(n + " ") }
function risk(n: number): void { if (n === 9) throw new Error() }
export function main(): void {
  for (let i = 0; i < TIMES; i++) { say(i); if (i === 0) continue }
  let left = 2 // while (left > 0) 777
  do say(left--); while (left !== 0)
  if (left === 1) say(7); else say(20_000 > 0 ? 8 : 0)
  risk(9);say(5)
}`;

it.each([
  [
    javaLanguage,
    "A.java",
    "class A { int f(int n) { int[][] kept = { new int[1] }; kept[0] = new int[2];\nreturn new int[] { 1, 2 }[n]; } }",
  ],
  [
    typescript,
    "A.ts",
    "function f(n) { const kept = [[1]]; kept.push([2]); [n] = [n + 1];\nreturn [[1], [2]].includes(n); }",
  ],
])("lists an array that is never stored, once", async (language, path, text) => {
  const [{ arrays }] = await language.readSource([{ path, name: "A", text }]);
  expect(arrays).toMatchObject([{ name: "kept" }, { name: "f", line: 2, role: "unnamed" }]);
});

describe.each([
  ["Java", javaLanguage, "Main.java", JAVA, withJava],
  ["TypeScript", typescript, "Main.ts", TYPESCRIPT, describe],
])("%s", (title, language, path, text, withTools) => {
  let file;
  beforeAll(async () => {
    [file] = await language.readSource([{ path, name: "Main", text }]);
  });

  it("has facts of the code, and none of its comments", () => {
    expect(file.loops).toMatchObject([
      { line: 7, within: "main", condition: "i < TIMES", counted: true },
      { line: 9, counted: false },
    ]);
    expect(file.numbers.filter(({ value }) => value > 9)).toMatchObject([{ value: 20_000 }]);
    expect(file.strings.map((each) => each.text)).toEqual(["a", "b", " "]);
    expect(file.constants.map(({ holdsText }) => holdsText)).toEqual([false, true]);
    expect(file.arithmetic.map(({ within }) => within)).toEqual(["", "say", "main", "main"]);
    expect(file.fields.slice(-4)).toMatchObject([
      { name: "own", owner: "Main", visibility: "private", static: false, final: false },
      { name: "shared", visibility: "protected", static: true },
      { name: "plain", visibility: title === "Java" ? "package" : "public" },
      { name: "left", visibility: "private", final: true },
    ]);
  });

  it("has tokens that ignore names, values and comments, but not keywords", async () => {
    const kinds = async (code) =>
      (await language.tokens({ ...file, text: code })).map(({ kind }) => kind);
    const disguised = text.replaceAll("left", "rest").replace('"a"', '"x y"').replace("= 2", "= 5");
    expect(await kinds(`/* mine */ ${disguised}`)).toEqual(await kinds(text));
    expect((await kinds(text)).join(" ")).toContain("do name ( name -- ) ; while ( name");
    const start = text.indexOf("20_000");
    const token = (await language.tokens(file)).find(({ range }) => range.start === start);
    expect(token).toMatchObject({ kind: "number", line: 10 });
  });

  withTools("a ready edit", () => {
    let runner;
    beforeAll(async () => {
      const options = { confinement: { name: "guard" }, forbiddenImports: [], watchable: false };
      ({ runner } = await language.build({ entry: file, files: [file], unused: [] }, options));
    });
    afterAll(() => runner.close());

    const sayingEight = () => file.calls.findLast(({ line }) => line === 10);
    it.each([
      ["sets a constant", () => [withValue(file.constants[0], 2)], "0 1 2 1 8 "],
      ["sets a number", () => [withValue(file.numbers.at(-6), 0)], "0 1 2 2 1 0 "],
      ["cuts a loop that continues", () => file.loops[0].once, "0 2 1 8 "],
      ["cuts a loop without braces", () => file.loops[1].once, "0 1 2 2 7 "],
      ["repeats a call after an else", () => sayingEight().again, "0 1 2 2 1 8 8 "],
      ["catches what a line throws", () => catchesAt(file, 11)[0], "0 1 2 2 1 8 5 "],
    ])("%s", async (_, edits, expected) => {
      const copy = await meteredProgram(runner, [file], new Meter()).edited(edits());
      expect(printed((await copy.run()).events)).toBe(expected);
    });
  });
});
