import { findPython } from "@funfair/runners/python/interpreter";
import { pythonLanguage } from "@funfair/runners/python/language";
import { requireLibraryFor, requireSyntaxFor } from "@funfair/runners/python/newer-python";
import { expect, it, onTestFinished, vi } from "vitest";
import { withPython } from "../../support/needs";
import { anyProgram, build, factsOf, textsOf } from "./support";

withPython("a beginner's errors", () => {
  it("name the cure for a crash, at the student's line", async () => {
    const run = await anyProgram();
    for (const [text, cure] of [
      ["random.randint(1, 2)", "import random"],
      ["sqrt(4)", "from math import sqrt"],
      ["total = 1; print(totl)", "Did you mean total?"],
      ["Print(1)", "Did you mean print?"],
      ["import random; random.randInt(1, 2)", "Did you mean randint?"],
      ["'a'.toUpperCase()", "Did you mean upper?"],
      ["done = false", "False"],
      ["print('Age: ' + 5)", "str(number)"],
      ["input() > 5", "int(...)"],
      ["input().lower[0]", "Put ()"],
      ["range(9 / 2)", "//"],
      ["play()\ndef play(): pass", "above the line"],
      ["def f(): n += 1\nn = 0\nf()", "global n"],
      ["import sys; sys.exti()", "Did you mean exit?"],
      ["import numpy; numpy.ones(1)", "nothing from pip"],
    ]) {
      const { ending } = await run(`\n${text}`, { lines: ["7"] });
      expect(ending, text).toMatchObject({
        kind: "crashed",
        hint: expect.stringContaining(cure),
        place: { line: 2 },
      });
    }
  });

  it("name the cure for a syntax error", async () => {
    const run = await anyProgram();
    for (const [text, cure] of [
      ["if True:\nprint(1)", "Indent the lines"],
      ["x = 1\n  y = 2", "indented further"],
      ["x = 1\nif x == 1\n  pass", "colon"],
      ["x = 1\nif x = 1: pass", "=="],
      ["x = 1\nprint 'a'", "Python 2"],
      ["if 1: pass\nelse if 2: pass", "elif"],
      ["x = 1\nreturn x", "indentation"],
    ]) {
      const { problems } = await run(text);
      expect(problems, text).toMatchObject([
        { hint: expect.stringContaining(cure), place: { file: "main.py", line: 2 } },
      ]);
    }
  });

  it("give no mark to work that needs a newer Python than this one", async () => {
    const { minor } = await findPython();
    const built = build('print(t"{1}")');
    if (minor < 14) await expect(built).rejects.toThrow(/needs Python 3\.14 or later/);
    else expect(await built).toHaveProperty("runner");
  });
});

it("tells newer Python from wrong Python", async () => {
  const old = { minor: 9, version: "3.9.0" };
  const syntax = (text) => requireSyntaxFor(textsOf(text), { file: "main.py", line: 1 }, old);
  await expect(syntax("match x:\n  case 1: pass")).rejects.toThrow(/line 1, uses match.*3\.10/);
  await expect(syntax('print(f"{row["name"]}")')).rejects.toThrow(/3\.12/);
  await expect(syntax("def first[T](items): pass")).rejects.toThrow(/3\.12/);
  await expect(syntax('print(f"{x:=^9}{x:{"<"}5}")')).rejects.toThrow(/3\.12/);
  await expect(syntax("class Box[T = int]: pass")).rejects.toThrow(/3\.13/);
  await expect(syntax("match x:\n  case 1 pass")).resolves.toBeUndefined();
  await expect(syntax("return f\"{row['name']:>5}\\n\"")).resolves.toBeUndefined();
  await expect(syntax("type(it).count = 1")).resolves.toBeUndefined();
  const crash = (detail) => () => requireLibraryFor({ kind: "crashed", detail }, old);
  expect(crash("ImportError: cannot import name 'Self' from 'typing'")).toThrow(/3\.11/);
  expect(crash("AttributeError: module 'math' has no attribute 'cbrt'")).toThrow(/3\.11/);
  expect(crash("AttributeError: module 'math' has no attribute 'squareroot'")).not.toThrow();
});

it("says what to install when there is no Python, and still reads the source", async () => {
  vi.stubEnv("PATH", "");
  vi.stubEnv("FUNFAIR_PYTHON", "");
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await pythonLanguage.diagnose()).toMatchObject({
    ok: false,
    fix: expect.stringContaining("Install Python 3.9"),
  });
  await expect(build("print(1)", { name: "guard" })).rejects.toThrow(/none was found/);
  expect((await factsOf("print(1)"))[0].runnable).toBe(true);
});
