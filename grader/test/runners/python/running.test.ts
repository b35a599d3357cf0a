import { expect, it } from "vitest";
import { withPython } from "../../support/needs";
import { anyProgram, program } from "./support";

const DRAWS = `import random, secrets
from random import randint, Random
print(randint(1, 6), Random().randrange(6), random.choice("abcdef"), secrets.randbelow(6), random.sample(range(6), 1), int(random.random() * 6))`;
const loaded = (toward) => ({ dice: { seed: 1, load: { toward, strength: 1, draws: 99 } } });
const drawsIn = ({ events }) => events.find(({ kind }) => kind === "draws");

withPython("running Python", () => {
  it("knows when a program waits, however it reads", async () => {
    const run = await anyProgram();
    const text = `import sys\nprint("a?", end="")\nprint(input(), input("b?"), sys.stdin.readline().strip())\ninput()`;
    const prompts = [];
    const player = (turn) => (prompts.push(turn.text) < 3 ? "é" : undefined);
    expect((await run(text, { lines: ["1"], player })).ending).toEqual({
      kind: "waiting",
      place: { file: "main.py", line: 4 },
    });
    expect(prompts).toEqual(["b?", "", "1 é é\n"]);
    const summed = await run("import sys\nprint(sys.argv[1:], sum(map(int, sys.stdin)))", {
      lines: ["1", "2"],
      endOfInput: true,
      args: ["x"],
    });
    expect(summed.text).toBe("['x'] 3\n");
    expect(await run('import sys\nsys.exit("Bye")')).toMatchObject({
      text: "Bye\n",
      ending: { kind: "finished" },
    });
  });

  it("controls every way to draw, and honours only a seed that the student chose", async () => {
    const run = await anyProgram();
    expect((await run(DRAWS, loaded(0))).text).toBe("1 0 a 0 [0] 0\n");
    expect((await run(DRAWS, loaded(1))).text).toBe("6 5 f 5 [5] 5\n");
    const seeded = (seed) =>
      `import random, time\nstart = time.time()\nrandom.seed(${seed})\nprint(random.randint(1, 100))`;
    const chosen = await run(seeded("42"), loaded(0));
    expect([chosen.text, drawsIn(chosen)]).toMatchObject([
      "82\n",
      { count: 1, seeded: 1, bounds: [100] },
    ]);
    expect((await run(seeded("int(start)"), loaded(0))).text).toBe("1\n");
    expect((await run("import random\nrandom.randint(5, 4)")).ending.detail).toMatch(/^ValueError/);
    expect((await run(DRAWS, { stopAfter: { draws: 2 } })).ending.kind).toBe("stopped");
  });

  it("keeps the time, and skips sleeps", async () => {
    const run = await anyProgram();
    const { text, events } = await run(`import time\nfrom datetime import date, datetime
time.sleep(86400)
print(date.today(), datetime.now().hour, time.strftime("%d"), isinstance(datetime.now(), date), datetime.strptime("2020", "%Y").year)`);
    expect(text).toBe("2031-03-15 12 15 True 2020\n");
    expect(events[0]).toEqual({ kind: "sleep", milliseconds: 86_400_000 });
  });

  it("gives each run fresh state", async () => {
    const run = await anyProgram();
    const look = `import math, decimal, collections, sys, calendar
print(math.pi, decimal.Decimal(1) / 3, collections.Counter("a").most_common(), calendar.firstweekday(), len({"x", "y"}), list({"x", "y", "z"}), object())`;
    const before = (await run(look)).text;
    for (const change of [
      "import math\nmath.pi = 3",
      "import builtins\nbuiltins.len = None",
      "import decimal\ndecimal.getcontext().prec = 2",
      "import sys\nsys.stdout.close()\nsys.stdout = None",
      "import collections\ncollections.Counter.most_common = None",
      "import calendar\ncalendar.setfirstweekday(6)",
    ]) {
      expect((await run(change)).ending.kind, change).toBe("finished");
      expect((await run(look)).text, change).toBe(before);
    }
  });

  it.each([
    ["while True: pass", "steps"],
    ["while True:\n  try:\n    while True: pass\n  except: pass", "steps"],
    ["import itertools\nsum(n for n in itertools.count())", "steps"],
    ["while True:\n  try: print('x' * 99)\n  except: pass", "output"],
    ["import time\nwhile True: time.sleep(1)", "output"],
    ["def f(): f()\nf()", "stack"],
    ["kept = [0] * 10**12", "memory"],
    ["f = open('a', 'w')\nwhile True: f.write('x' * 999)", "files"],
  ])("stops the runaway %j, and can run again", async (text, detail) => {
    const run = await anyProgram();
    expect((await run(text, { files: {} })).ending).toMatchObject({ kind: "limit", detail });
    expect((await run("print(1)")).text).toBe("1\n");
  });

  it.each([
    "low, high = 1, 9\nwhile low <= high:\n  guess = (low + high) // 2",
    "def f(word, tries):\n  while word.lower() != 'y':\n    tries += 1\nf('n', 0)",
    "n = 0\nwhile n != 7: n = abs(n - 1) % 3",
    "import random\nn = 0\nwhile n < 60 or n > 59: n = random.randint(1, 100)",
    "from random import *\nfull, n = [1] * 20, 0\nwhile n < 10:\n  at = randrange(20)\n  if full[at] == 0: n += 1",
    "import random\nclass Game:\n  def __init__(self): self.full = [1] * 20\n  def deal(self):\n    while True:\n      at = random.randrange(20)\n      if not self.full[at]: return amount()\ndef amount(): pass\nGame().deal()",
    "while True:\n  try: input()\n  except EOFError: pass",
  ])("does not spend a huge budget on %j", async (text) => {
    const run = await program(text);
    const { ending } = await run({ endOfInput: true, limits: { steps: 1e14 } });
    expect(ending).toMatchObject({ kind: "limit", detail: "steps" });
  });

  it("stops a loop that prints the same for ever, long before its output is used up", async () => {
    const run = await program(
      "import time; guess = n = 50\nwhile guess != 7: n += 1; print(f'Guess {n}:', guess); time.sleep(1)",
    );
    const { ending, text } = await run({ limits: { steps: 2e7 } });
    expect(ending).toMatchObject({ kind: "limit", detail: "output", place: { line: 2 } });
    expect(text.length).toBeLessThan(50_000);
    const bounded = await run({ limits: { steps: 2e7 }, stopAfter: { sleeps: 3000 } });
    expect(bounded.ending.kind).toBe("stopped");
  });

  it("bounds the draws of a long shuffle, and counts them as its steps", async () => {
    const run = await program("import random\nrandom.shuffle([0] * 150_000)");
    const short = await run({ limits: { steps: 1000 } });
    expect(short.ending).toMatchObject({ kind: "limit", detail: "steps" });
    const { steps } = await run({ limits: { steps: 2e7 } });
    expect((await run({ limits: { steps } })).ending.kind).toBe("finished");
  });

  it("keeps what is printed in order with draws, sleeps and a crash", async () => {
    const run = await program(`import random, sys, time
print("a", end=""); sys.stderr.write("b"); random.random(); print("c"); time.sleep(1); print("d"); 1 / 0`);
    const story = (await run()).events.map(({ kind, text }) => text ?? kind);
    expect(story).toEqual(["ab", "draws", "c\n", "sleep", "d\n"]);
  });

  it.each([
    "n = 0\nwhile n < 150_000: n += 1",
    "left = list(range(150_000))\nwhile left: left.pop()",
    "pop = [0, *[1] * 150_000].pop\nwhile pop(): pass",
    "import random\nwhile random.randrange(10**9) > 5000: pass",
    "import random\nrow = 0\nwhile row < 6: row = row + 1 if random.randint(1, 6) == 6 else 0",
    "import random\nwhile True:\n  n = random.randrange(300)\n  if n == 0 and random.randrange(300) == 0: break",
    "import random\nwhile random.random() > 0.00001: pass",
    "import random\nrandom.seed(1)\nwhile random.randrange(300) + random.randrange(300): pass",
    "counts = [0]\nwhile counts[0] < 150_000: counts[0] += 1",
    "class Box:\n  shared = [0]\n  def f(self): pass\nbox = Box()\nwhile box.shared[0] < 150_000: box.shared[0] += 1",
    "def f(): pass\nf.n = 0\nwhile f.n < 150_000: f.n += 1",
    "n = 0\ndef abs():\n  global n\n  n += 1\n  return n < 150_000\nwhile abs(): pass",
    "def f():\n  while True: yield 1\nfor n, _ in zip(range(150_000), f()): pass",
    "go = True\nwhile go: go = not [0 for _ in 'a' * 150_000]",
    "for _ in 'a' * 150_000:\n  go = True\n  while go: go = False",
  ])("does not take the long loop %j for an endless one", async (text) => {
    const run = await program(text);
    expect((await run({ limits: { steps: 2e9 } })).ending.kind).toBe("finished");
  });

  it("ends a program that asks again after a bare except, and renews its steps at each line", async () => {
    const run = await program(
      "while True:\n  try:\n    for i in range(int(input())): pass\n  except:\n    print('again')",
    );
    expect(await run({ lines: ["900", "x", "900"], limits: { steps: 1000 } })).toMatchObject({
      text: "again\n",
      ending: { kind: "waiting" },
      steps: 1804,
    });
  });

  it("allows the ordinary standard library", async () => {
    const run = await anyProgram();
    const { text, ending } = await run(`from __future__ import annotations
import os, platform, re, string, statistics, subprocess, locale, json, sys, io, os.path, turtle
from collections import *
from dataclasses import dataclass, field
from enum import Enum
from typing import List, NamedTuple, Optional
from math import *
from socket import socket
import numpy as np
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
@dataclass
class Point:
    x: Optional[int]
    seen: List[int] = field(default_factory=list)
class Pair(NamedTuple):
    left: int
os.system("cls" if os.name == "nt" or platform.system() == "Windows" else "clear")
subprocess.run(["clear"])
locale.setlocale(locale.LC_ALL, "")
print(Point(1), Pair(2), Enum("E", "A").A, namedtuple("N", "a")(3), floor(pi), eval("1 + 1"))
print(statistics.mean([1, 2]), re.sub(r"(a)", r"\\1b", string.ascii_lowercase[0]), locale.currency(1234.5, grouping=True), json.dumps([1]))
try: eval("1 +")
except SyntaxError: print("€".encode("cp1252"))`);
    expect(ending).toEqual({ kind: "finished" });
    expect(text).toBe(
      "Point(x=1, seen=[]) Pair(left=2) E.A N(a=3) 3 2\n1.5 ab $1,234.50 [1]\nb'\\x80'\n",
    );
  });

  it("lets a program colour its text, and adds no colour", async () => {
    const run = await program(`from colorama import *
from termcolor import colored, cprint
init(autoreset=True)
cprint(Fore.LIGHTRED_EX + colored(1, "red", attrs=["bold"]) + Style.RESET_ALL, "blue")`);
    expect((await run()).text).toBe("1\n");
  });

  it("behaves as CPython does where it has stand-ins", async () => {
    const run = await program(`import atexit, datetime, pickle, random
atexit.register(print, "over")
class Guest:
  def __del__(self): print("bye")
guest = Guest()
random.seed(1)
state, first = random.getstate(), random.random()
random.setstate(state)
print(first == random.random(), pickle.loads(pickle.dumps(datetime.date(2020, 1, 2))))`);
    expect((await run()).text).toBe("True 2020-01-02\nover\nbye\n");
  });

  it("imports the student's own modules and packages, and places a crash in them", async () => {
    const run = await program({
      "game/main.py":
        "import helper\nfrom parts import board\nprint(helper.N, board.N)\nhelper.fail()",
      "game/helper-1.py": "import random\nN = 1\ndef fail():\n  random.choice([])",
      "game/parts/board.py": "from .cell import N",
      "game/parts/cell.py": "N = 2",
    });
    expect(await run()).toMatchObject({
      text: "1 2\n",
      ending: { kind: "crashed", place: { file: "game/helper-1.py", line: 4 } },
    });
  });
});
