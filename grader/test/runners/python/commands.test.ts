import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { funfair, scratch } from "../../support/cli";
import { withPython } from "../../support/needs";

withPython("the student's commands in Python", () => {
  it("name the starter's own file, and show a crash's own lines and its cure", async () => {
    const cwd = scratch({});
    const made = await funfair(["new", "guess", "--lang", "python"], { cwd });
    expect(made.stdout).toContain("write your program in guess.py");
    expect(readFileSync(join(cwd, "guess.py"), "utf8")).toContain("def main");
    const crashing = scratch({
      "guess.py": "import dice\ndice.roll()",
      "dice.py": "def roll():\n  random.random()",
    });
    const { code, stderr } = await funfair(["run", "guess"], { cwd: crashing });
    expect(code).toBe(1);
    expect(stderr.match(/File ".*", line \d+/g)).toEqual([
      'File "guess.py", line 2',
      'File "dice.py", line 2',
    ]);
    expect(stderr).toContain("Hint: Add `import random`");
  });

  it("take a name in snake case, and point to a pitfall beside a failure", async () => {
    const cwd = scratch({ "guess.py": "def main():\n  print(input())" });
    const { checks } = JSON.parse((await funfair(["check", "guess", "--json"], { cwd })).stdout);
    expect(checks.find(({ id }) => id === "names").status).toBe("pass");
    expect(checks.find(({ id }) => id === "answers").hint).toContain(
      "line 1: main is never called",
    );
  });
});
