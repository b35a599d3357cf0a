import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { findJdk, tool } from "@funfair/runners/java/jdk";
import { unzipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bin, execute, funfair, packages, scratch } from "../support/cli";
import { withJava } from "../support/needs";

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const packed = (file) => Object.keys(unzipSync(readFileSync(file))).sort();

describe("new", () => {
  test.each(["flea-circus", "balls"])("%s has working types with nothing installed", async (id) => {
    const cwd = scratch();
    expect((await funfair(["new", id], { cwd })).code).toBe(0);
    expect(existsSync(join(cwd, "README.md"))).toBe(true);
    cpSync(join(packages, id, "src"), cwd, { recursive: true });
    const wrong = 'import { Scanner } from "@funfair/basics";\nMath.abs(new Scanner().next());';
    writeFileSync(join(cwd, "Wrong.ts"), wrong);
    const { stdout } = await execute(process.execPath, [tsc, "--pretty", "false"], { cwd });
    expect(stdout.trim().split("\n")).toEqual([expect.stringMatching(/^Wrong.ts\(2.*TS2345/)]);
  });

  test("never overwrites work, and adds what is missing", async () => {
    const cwd = scratch({ "Guess.ts": "// mine" });
    const { stdout } = await funfair(["new", "guess"], { cwd });
    expect(stdout).toContain("not changed: Guess.ts");
    expect(readFileSync(join(cwd, "Guess.ts"), "utf8")).toBe("// mine");
    expect(existsSync(join(cwd, "README.md"))).toBe(true);
  });

  test("keeps one language a folder, and the validator out of its own exercise", async () => {
    const cwd = scratch();
    await funfair(["new", "validator"], { cwd });
    expect(existsSync(join(cwd, "node_modules", "@funfair", "validator"))).toBe(false);
    const mixed = await funfair(["new", "guess", "--lang", "java"], { cwd });
    expect(mixed).toMatchObject({ code: 2, stderr: expect.stringContaining("holds TypeScript") });
  });
});

test("run plays the student's program with piped input", async () => {
  const folder = join(packages, "guess", "src");
  const { code, stdout } = await funfair(["run", "guess", folder], { input: "l\ncorrect\nno\n" });
  expect(stdout).toMatch(/My guess: 50\n.*My guess: 25\n/s);
  expect(code).toBe(0);
});

test("check --watch leads with the first thing to fix, and grades again on a save", async () => {
  const cwd = scratch({ "Guess.ts": "export function main( {" });
  const child = spawn(process.execPath, [bin, "check", "guess", "--watch"], { cwd });
  const closed = once(child, "close");
  onTestFinished(() => child.kill() && closed);
  let shown = "";
  child.stdout.on("data", (text) => (shown += text));
  await vi.waitUntil(() => shown.includes("Waiting"), 120_000);
  expect(shown).toMatch(/First thing to fix:\s+\S+ \S*builds/);
  cpSync(join(packages, "guess", "src"), cwd, { recursive: true });
  await vi.waitUntil(() => shown.includes("20/20"), 120_000);
});

test("pack warns of an unfilled header, and holds the student's source alone", async () => {
  const cwd = scratch();
  await funfair(["new", "peruna-pop"], { cwd });
  const { stdout } = await funfair(["pack", "peruna-pop"], { cwd });
  expect(stdout).toContain("header comment of Pop2.ts is not filled in");
  expect(packed(join(cwd, "peruna-pop.zip"))).toEqual(["Pop1.ts", "Pop2.ts", "Pop3.ts"]);
});

test("a file that was deleted does not come back out of the last pack", async () => {
  const cwd = scratch({ "Guess.ts": "export function main() {}", "Old.ts": "// old" });
  await funfair(["pack", "guess"], { cwd });
  rmSync(join(cwd, "Old.ts"));
  await funfair(["pack", "guess"], { cwd });
  expect(packed(join(cwd, "guess.zip"))).toEqual(["Guess.ts"]);
});

withJava("a Java student's loop", () => {
  test("the balls folder compiles with plain javac, and its panel is not handed in", async () => {
    const cwd = scratch();
    await funfair(["new", "balls", "--lang", "java"], { cwd });
    const compiled = await execute(tool(findJdk().home, "javac"), ["balls.java"], { cwd });
    expect(compiled).toMatchObject({ code: 0, stderr: "" });
    await funfair(["pack", "balls"], { cwd });
    expect(packed(join(cwd, "balls.zip"))).toEqual(["balls.java"]);
  });

  test("the Peruna Pop hand-in has class files, and grade reads it", async () => {
    const cwd = scratch();
    cpSync(join(packages, "peruna-pop", "java", "src"), join(cwd, "work"), { recursive: true });
    expect((await funfair(["pack", "peruna-pop", "work"], { cwd })).stdout).not.toContain(
      "Warning",
    );
    const zip = join(cwd, "work", "peruna-pop.zip");
    expect(packed(zip)).toEqual([1, 2, 3].flatMap((n) => [`Pop${n}.class`, `Pop${n}.java`]));
    cpSync(zip, join(cwd, "download", "quillada_4101_88231_peruna-pop.zip"));
    await funfair(["grade", "peruna-pop", "download", "--out", "marks", "--allow-unconfined"], {
      cwd,
    });
    const { students } = JSON.parse(readFileSync(join(cwd, "marks", "results.json"), "utf8"));
    expect(students).toMatchObject([{ id: "4101", result: { score: 90 } }]);
  });
});
