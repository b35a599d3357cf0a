import { dialogue } from "@funfair/engine/dialogue";
import { expect, it } from "vitest";
import { withPython } from "../../support/needs";
import { anyProgram, program } from "./support";

const make = (keep, ...args) => ({ owner: "Purse", method: "new", args, keep });
const on = (name, method, ...args) => ({ owner: "Purse", on: name, method, args });
const call = (method, ...args) => ({ owner: "Main", method, args });

withPython("Python's objects and files", () => {
  it("takes Python's names for Java's, goes on after a throw, and names what is missing", async () => {
    const run = await program({
      "purse.py": `class Purse:
  def __init__(self, coins): self._coins = coins
  def spend_some(self, n):
    if n > self._coins: raise ValueError("too much")
  @property
  def balance(self): return self._coins
  def half(self): return Purse(self._coins // 2)
  def __eq__(self, other): return self._coins == other._coins
  def __str__(self): return f"{self._coins} coins"
print(Purse(1))`,
    });
    const calls = [
      make("a", 5),
      on("a", "spendSome", 7),
      on("a", "getBalance"),
      { ...on("a", "half"), keep: "b" },
      on("b", "toString"),
      on("a", "equals", { object: "b" }),
    ];
    const transcript = await run({ calls, trace: true });
    expect(dialogue(transcript, 100).map(({ text }) => text)).toEqual([
      "a = Purse(5)",
      "a.spend_some(7) → throws ValueError: too much",
      "a.balance → 5",
      "b = a.half()",
      'str(b) → "2 coins"',
      "a == b → false",
    ]);
    expect(transcript.events[3].thrown).toMatchObject({
      place: { file: "purse.py", line: 4 },
      supertypes: expect.arrayContaining(["Exception", "IllegalArgumentException"]),
    });
    const detail = async (...calls) => (await run({ calls, trace: true })).ending.detail;
    expect(await detail({ ...make("a"), owner: "Wallet" })).toBe("The class Wallet");
    expect(await detail(make("a"))).toBe("A constructor of Purse that takes no arguments");
    expect(await detail(make("a", 1), on("a", "saveUp"))).toBe("The method save_up of Purse");
  });

  it("calls the functions of a script that starts itself, and copies their results", async () => {
    const run = await program(`from decimal import Decimal
RATE = 2
def double_all(items):
  items[:] = [RATE * it for it in items]
def odd(): return (None, {3, 1}, Decimal("1.5"), float("nan"), {1: True})
def ask(): return int(input())
n = ask()
print(n + 1)`);
    const { events } = await run({ calls: [call("doubleAll", [1, 2]), call("odd")], trace: true });
    expect(events.filter(({ kind }) => kind !== "call")).toEqual([
      { kind: "return", value: null, args: [[2, 4]] },
      { kind: "return", value: [null, [1, 3], 1.5, { unusual: "NaN" }, { 1: true }], args: [] },
    ]);
  });

  it("works in a fresh folder through open, csv, os and pathlib", async () => {
    const run = await anyProgram();
    const { text, files } = await run(
      `import csv, os
from pathlib import Path
print(list(csv.reader(open(os.path.join(os.path.dirname(__file__), "in.csv"), newline=""))))
os.makedirs("out/deep")
(Path("out") / "a.txt").write_text("é\\n")
with open("out/a.txt", "a+") as file:
  print("more", file=file)
  file.seek(0)
  print(file.readlines())
os.remove("in.csv")
try: open("in.csv")
except FileNotFoundError as error: print(error, os.listdir("out"), os.path.exists("../etc"))`,
      { files: { "in.csv": "a,b\r\n1,2\r\n" } },
    );
    expect(text).toBe(
      "[['a', 'b'], ['1', '2']]\n['é\\n', 'more\\n']\n[Errno 2] No such file or directory: 'in.csv' ['a.txt', 'deep'] False\n",
    );
    expect(files).toEqual({ "out/a.txt": "é\nmore\n" });
  });

  it("treats unflushed text as CPython does", async () => {
    const run = await anyProgram();
    const writes = "out = open('a', 'w')\nout.write('kept')\nprint(len(open('a').read()))\n";
    expect(await run(writes, { files: {} })).toMatchObject({ text: "0\n", files: { a: "kept" } });
    expect((await run(`${writes}1 / 0`, { files: {} })).files).toEqual({ a: "kept" });
    expect((await run(`${writes}import os\nos._exit(0)`, { files: {} })).files).toEqual({ a: "" });
  });
});
