import { Meter, meteredProgram } from "@funfair/engine/metered-program";
import { pythonLanguage } from "@funfair/runners/python/language";
import { expect, it } from "vitest";
import { catchesAt, printed, withValue } from "../../../src";
import { withPython } from "../../support/needs";
import { build, factsOf, textsOf } from "./support";

const namesOf = (facts) => facts.map(({ name }) => name);

it("finds the header, and each function's comment in any of its places", async () => {
  const [file] = await factsOf(`#!/usr/bin/env python3
# About it all.

def bare():
    x = 1
    # This trails the function before.
def also_bare(): pass
# Above.
@cache
def above(a, b=1): pass
def beside():  # Beside.
    pass
class Thing:
    def __init__(self): pass
    def inside(self, a):
        """Inside."""
        if a: return 1`);
  expect(file.header).toBe("About it all.");
  expect(file.methods.map((it) => [it.name, it.comment, it.parameters, it.statements])).toEqual([
    ["bare", "", 0, 1],
    ["also_bare", "", 0, 1],
    ["above", "Above.", 2, 1],
    ["beside", "Beside.", 0, 1],
    ["inside", "Inside.", 1, 2],
  ]);
});

it("takes capitals that are set once for constants, and an underscore for private", async () => {
  const [file] = await factsOf(`LOW, HIGH = 1, 1_000
TOP = 5
size = 3
class Box:
    SIDES = 6
    def __init__(self): self._side = HIGH; self.area = 1
def shrink():
    global TOP
    TOP -= 1
    print(f"{HIGH}")`);
  expect(file.constants.map(({ name, value, uses }) => [name, value, uses])).toEqual([
    ["LOW", 1, 0],
    ["HIGH", 1000, 2],
    ["SIDES", 6, 0],
  ]);
  expect(file.fields.map((it) => [it.name, it.visibility, it.static])).toEqual([
    ["SIDES", "public", true],
    ["_side", "private", false],
    ["area", "public", false],
  ]);
});

it("counts each list once, and not the brackets of a test", async () => {
  const [file] = await factsOf(`prizes = []
def deal():
    global prizes
    prizes = [1] * 10 + [0] * 10
    prizes += [2]
    grid = [[0] * 5 for _ in range(4)]
    low, high = (1, 2)
    if input() in ["y", "n"] or low in {1, 2}: print(" ".join([str(it) for it in prizes]))
    seen = set()
    return [False] * 20`);
  expect(file.arrays.map(({ name, role }) => `${role} ${name}`)).toEqual([
    "field prizes",
    "local grid",
    "unnamed deal",
  ]);
  expect(namesOf(file.collections)).toEqual(["set"]);
});

it("knows which calls read, print and draw, and which files a file needs", async () => {
  const [main, helper] = await factsOf({
    "a/main.py": `import random as r, sys\nfrom helper import Die\nfrom random import *\ndice = r.Random(1)\nwhile input():\n  print(r.random(), choice("a"), dice.randint(1, 2), Die().randint(), sys.stdin.readline())`,
    "a/helper.py": "class Die: pass",
    "old/random.py": "",
  });
  expect(main.calls.map(({ name, effect = "-" }) => `${name} ${effect}`)).toEqual([
    "Random -",
    "input input",
    "print output",
    "random random",
    "choice random",
    "randint random",
    "randint -",
    "Die -",
    "readline input",
  ]);
  expect([main.uses, main.runnable, helper.runnable]).toEqual([["a/helper.py"], true, false]);
});

it("leaves comments out of tokens and fingerprints, but not indentation", async () => {
  const [plain, commented, moved] = await factsOf({
    "a.py": "if a:\n  b(1)\n  c('x')",
    "b.py": '"""Doc."""\nif a:  # why\n\tb( 1 )\n\tc(\'x\')',
    "c.py": "if a:\n  b(1)\nc('x')",
  });
  expect(commented.fingerprint).toBe(plain.fingerprint);
  expect(moved.fingerprint).not.toBe(plain.fingerprint);
  const kinds = (await pythonLanguage.tokens(commented)).map(({ kind }) => kind);
  expect(kinds.join(" ")).toBe("if name : name ( number ) name ( string )");
});

it.each([
  ["age = input()\nif age == 18: pass", /int\(/],
  ["if 1 != input().strip(): pass", /int\(/],
  ["a = input()\nif a == 'y' or 'Y': pass", /always true/],
  ["if input().lower == 'y': pass", /lower\(\)/],
  ["def main(): print(1)", /never called/],
  ["age = input()\nage = int(age)\nif age == 18 or age == 3: print(input() or 'none')", /^$/],
])("notices what runs but misleads in %j", async (text, said) => {
  const [{ pitfalls }] = await factsOf(text);
  expect(pitfalls.map(({ message }) => message).join()).toMatch(said);
});

withPython("edits to Python", () => {
  it("go round once, call again, catch and change a constant", async () => {
    const text = `TIMES = 3
def say(n): print(n, end=" ")
for i in range(TIMES):
    say(i)
left = 2
while left > 0:
    left -= 1; say(left)
if left == 0:
    say(1 // left)
    say(7)
    # This trails the block.
say(5)`;
    const [file] = await factsOf(text);
    const original = meteredProgram((await build(text)).runner, textsOf(text), new Meter());
    const output = async (edits) => printed((await (await original.edited(edits)).run()).events);
    expect(await output(file.loops.flatMap(({ once }) => once))).toBe("0 1 5 ");
    expect(await output([withValue(file.constants[0], 1)])).toBe("0 1 0 ");
    expect(await output(file.calls.find(({ line }) => line === 4).again)).toBe("0 0 1 1 2 2 1 0 ");
    const [statement, block] = catchesAt(file, 9);
    expect(await output(statement)).toBe("0 1 2 1 0 7 5 ");
    expect(await output(block)).toBe("0 1 2 1 0 5 ");
    expect(
      await original.edited([{ file: "main.py", start: 0, end: 0, text: "(" }]),
    ).toBeUndefined();
  });
});
