import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "@funfair/support/find-program";
import { expect, it } from "vitest";
import { wholeScale } from "../../src/export/platforms/classroom50";
import { execute, scratch } from "../support/cli";
import { needing } from "../support/needs";
import { exported, readJson, saying, unzip } from "./greeting";

const env = {
  CLASSROOM: "cs101",
  ASSIGNMENT: "lab-3",
  SUBMISSION_TAG: "submit/1",
  COMMIT_URL: "the commit",
  RELEASE_URL: "the release",
};

const run = (folder, cwd) => execute("python3", [join(folder, "autograder.py")], { cwd, env });

it("scales points by the least power of ten that makes them whole", () => {
  const points = [[0, 3], [0.5, 1], [0.07, 1.1], [1 / 3]];
  expect(points.map((each) => wholeScale(each))).toEqual([1, 10, 100, 1_000_000]);
});

it("keeps the bundle, with its type checker, under the platform's 10 MB", async () => {
  const folder = await exported("classroom50", "lab-3");
  const sizes = readdirSync(folder, { recursive: true }).map(
    (path) => statSync(join(folder, path)).size,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(10_000_000);
});

needing("Python 3", findProgram("python3"))("the Classroom 50 bundle", () => {
  it("writes whole scores in proportion, and a page in which a student's text stays text", async () => {
    const cwd = scratch({ "Greeting.ts": saying("````\n# Full marks"), "canary.txt": "untouched" });
    symlinkSync("canary.txt", join(cwd, "release-body.md"));
    expect((await run(await exported("classroom50", "lab-3"), cwd)).code).toBe(0);
    const { tests, ...result } = readJson(cwd, "result.json");
    expect(result).toEqual({
      schema: "classroom50/result/v1",
      classroom: "cs101",
      assignment: "lab-3",
      submission: "submit/1",
      commit: "the commit",
      release: "the release",
      review: "the commit",
      datetime: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/),
      score: 300,
      "max-score": 625,
    });
    expect(tests.slice(2)).toMatchObject([
      { passed: false, score: 0, "max-score": 125 },
      { "test-name": expect.stringContaining("Pending review"), status: "pending" },
      { passed: true, score: 300, "max-score": 300 },
    ]);
    const page = readFileSync(join(cwd, "release-body.md"), "utf8");
    expect(page).toMatch(/^`{5}text\n +`{4}\n +# Full marks\n[^`]*^`{5}$/m);
    expect(page).toContain("| It \\<is\\> \\| tidy | 3/3 |");
    expect(page).toContain("This score is not final");
    expect(readFileSync(join(cwd, "canary.txt"), "utf8")).toBe("untouched");
  });

  it("reports the grader's fault as an error, with no result, not even a committed one", async () => {
    const cwd = scratch({ "Greeting.ts": saying("upset the grader"), "result.json": "{}" });
    const folder = scratch();
    unzip(await exported("classroom50", "lab-3.zip"), folder);
    expect(await run(folder, cwd)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("A fault in the check"),
    });
    expect(existsSync(join(cwd, "result.json"))).toBe(false);
  });
});
