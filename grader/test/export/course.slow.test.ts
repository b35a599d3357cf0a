import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { skip } from "@funfair/engine";
import { findProgram } from "@funfair/support/find-program";
import { describe, expect, it } from "vitest";
import { tarball, within } from "../../src/export/archives";
import { gradescopeResults } from "../../src/export/platforms/gradescope";
import { rubricFiles } from "../../src/export/rubrics";
import { execute, funfair, scratch } from "../support/cli";
import { needing } from "../support/needs";
import { DOUBLING } from "./doubling";
import { GREETING, readJson, saying, unzip } from "./greeting";

async function exportIn(cwd, line) {
  const ran = await funfair(["export", ...line.split(" ")], { cwd });
  expect(ran).toMatchObject({ code: 0, stderr: "" });
  return ran.stdout;
}

/** A kit as the first release wrote it, with no install script, and no grader worth keeping. */
function firstKit() {
  const own = { entry: "course/greeting/exercise.ts", folder: "course/greeting" };
  const rubric = { checks: { tidy: 30 }, options: {}, latePenalty: 0 };
  const texts = {
    "package.json": JSON.stringify({ name: "@funfair/grader", version: "0.0.0" }),
    "course.json": JSON.stringify({ version: 1, exercise: "greeting", parts: [], own, rubric }),
    ...Object.fromEntries(Object.entries(GREETING).map(([path, text]) => [`course/${path}`, text])),
  };
  const files = Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  return tarball(within("package", files));
}

needing("npm and a POSIX shell", findProgram("npm"))("a course", () => {
  it("grows with each kit, from one of the first release on", async () => {
    const cwd = scratch({
      ...DOUBLING,
      "guess.yaml": "checks: { play-again: 77 }",
      "first.tgz": firstKit(),
      "hello/Greeting.ts": saying("Hello"),
    });
    const prefix = scratch();
    const env = { npm_config_prefix: prefix, npm_config_cache: scratch(), npm_config_offline: "1" };
    const install = async (...words) =>
      expect((await execute("npm", ["install", "--global", ...words], { cwd, env })).code).toBe(0);
    const installed = async (line, folder = "") => {
      const options = { cwd: join(cwd, folder) };
      return (await execute(join(prefix, "bin", "funfair"), line.split(" "), options)).stdout;
    };
    const rubrics = "--rubric double=double.yaml --rubric guess=guess.yaml";
    await exportIn(cwd, `guess ./double --to students --out second.tgz ${rubrics}`);
    await exportIn(cwd, "guess --to students --out third.tgz");

    await install("./first.tgz");
    await install("./second.tgz");
    expect(await installed("list guess")).toMatch(/^play-again +77/m);
    await install("./third.tgz", "--ignore-scripts");
    expect(await installed("list guess")).not.toMatch(/^play-again +77/m);
    expect(await installed("check greeting hello")).toContain("Score: 35/37");

    await installed("new double work");
    expect(readdirSync(join(cwd, "work")).filter((it) => /txt$/.test(it))).toEqual(["open.txt"]);
    writeFileSync(join(cwd, "work", "Double.ts"), DOUBLING["small-only/Double.ts"]);
    expect(await installed("check", "work")).toMatch(/Score: 2\/2.*\nHidden checks add 7 points/);
    expect(await installed("check double wrong")).toMatch(/> 1\n.*Score: 0\/2/s);
    const grading = ["grade", "double", "work", "--out", "marks"];
    expect(await execute(join(prefix, "bin", "funfair"), grading, { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("lacks the hidden checks of double, worth 7 points"),
    });
  });

  it("says once that an earlier kit may be lost, where npm runs no script", async () => {
    const [cwd, prefix] = [scratch(), scratch()];
    const env = { npm_config_prefix: prefix, npm_config_cache: scratch(), npm_config_offline: "1" };
    await exportIn(cwd, "guess --to students --out kit.tgz");
    await execute("npm", ["install", "--global", "--ignore-scripts", "./kit.tgz"], { cwd, env });
    const list = () => execute(join(prefix, "bin", "funfair"), ["list"], { cwd });
    expect((await list()).stderr).toContain("If you had an earlier one");
    expect((await list()).stderr).toBe("");
  });
});

describe("an exercise.yaml", () => {
  it("leaves its reference and all of a hidden check out of what is public", async () => {
    const cwd = scratch(DOUBLING);
    const said = await exportIn(cwd, "double --to classroom50 --out c50 --rubric double.yaml");
    await exportIn(cwd, "double --to students --out kit.tgz --rubric double.yaml");
    expect(said).toContain("worth 7 points, are left out");
    for (const file of ["kit.tgz", "c50/funfair.tgz"]) {
      const text = gunzipSync(readFileSync(join(cwd, file))).toString();
      expect(text.includes("open data")).toBe(true);
      expect(text.match(/covert|leakedSolution|\b777\d{3}\b/g)).toBeNull();
    }
  });

  it("counts a hidden check on Gradescope, on cases that differ with each export", async () => {
    const cwd = scratch(DOUBLING);
    const pools = [];
    for (const out of ["a", "b"]) {
      await exportIn(cwd, `double guess --to gradescope --out ${out} --rubric double=double.yaml`);
      unzip(join(cwd, out, "double-gradescope.zip"), join(cwd, out));
      pools.push(readJson(cwd, out, "funfair/course/double/recorded-cases.json").references[0]);
    }
    expect(readdirSync(join(cwd, "a"))).toContain("guess-gradescope.zip");
    expect(pools[0].checks.small.cases).toHaveLength(100);
    expect(pools[0].checks.small.cases).not.toEqual(pools[1].checks.small.cases);
    expect(JSON.stringify(pools)).not.toContain("leakedSolution");

    mkdirSync(join(cwd, "results"));
    const grader = ["a/funfair/bin/funfair.js", "autograde", "gradescope", "small-only", "results"];
    await execute(process.execPath, grader, { cwd });
    const { score, output, tests } = readJson(cwd, "results", "results.json");
    expect(score).toBe(2);
    expect(output).toMatch(/^Score: 2\/2\nHidden checks add 7 points/);
    expect(tests.filter(({ visibility }) => visibility === "after_published")).toMatchObject([
      { name: "covert-id: A covert rule", score: 0, max_score: 7 },
    ]);
  });
});

it("names no hidden check in a message that Gradescope shows at once", () => {
  const waiting = (id, first) => ({
    id,
    rule: "",
    hint: "",
    score: 0,
    maxScore: 1,
    ...skip(first),
  });
  const checks = [waiting("covert", "builds"), waiting("open", "covert"), waiting("last", "open")];
  const { tests } = gradescopeResults({ score: 0, maxScore: 3, checks }, 1, ["covert"]);
  expect(tests[1].output).toContain("Not checked until a hidden check passes.");
  expect(tests[2].output).toContain('"open"');
});

const hiding = GREETING["greeting/exercise.ts"].replace("read: () => pass()", "hidden: true, $&");

it.each([
  ["./greeting --to students --out a.tgz", { "greeting/exercise.ts": hiding }, /"tidy".* hidden/],
  ["guess balls --to gradescope --out a.zip", {}, /Name a folder/],
  ["pop1 peruna-pop --to students --out a.tgz", {}, /have the id "pop1"/],
  [
    "double --to students --out a.tgz",
    { "double/starter/Double.ts": DOUBLING["double/src/Double.ts"] },
    /is also a starter/,
  ],
])("export %s is refused", async (line, files, reason) => {
  const cwd = scratch({ ...GREETING, ...DOUBLING, ...files });
  const ran = await funfair(["export", ...line.split(" ")], { cwd });
  expect(ran).toMatchObject({ code: 2, stderr: expect.stringMatching(reason) });
});

it("pairs rubrics with exercises by id or in order, and never by a guess", () => {
  expect(rubricFiles(["a", "b"], ["b=x.yaml"])).toEqual([undefined, "x.yaml"]);
  expect(rubricFiles(["a", "b"], ["x.yaml", "y.yaml"])).toEqual(["x.yaml", "y.yaml"]);
  expect(rubricFiles(["a"], ["x.yaml", "y.yaml"])).toEqual(["y.yaml"]);
  expect(() => rubricFiles(["a", "b"], ["x.yaml"])).toThrow(/--rubric a=rubric.yaml/);
  expect(() => rubricFiles(["guess"], ["gues=x.yaml"])).toThrow(/mean "guess"/);
});
