import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "@funfair/support/find-program";
import { graderRoot } from "@funfair/support/paths";
import { expect, test } from "vitest";
import { execute, funfair, scratch } from "../support/cli";
import { commandsOf } from "../support/manual";
import { needing } from "../support/needs";

const RUBRIC = { "rubric.yaml": "checks: { play-again: 77 }" };
const exports = commandsOf("docs/exports.md").map(([, ...args]) => args);

test("the exports page's commands write what it says", async () => {
  const cwd = scratch(RUBRIC);
  for (const args of exports) expect(await funfair(args, { cwd })).toMatchObject({ code: 0 });
  expect(readdirSync(cwd)).toEqual([
    "autograder.zip",
    "course.tgz",
    "cs101",
    "guess.tgz",
    "public",
    "rubric.yaml",
  ]);
  expect(readdirSync(join(cwd, "cs101", "autograders", "guess"))).toEqual([
    "autograder.py",
    "funfair.tgz",
  ]);
});

needing("npm and a POSIX shell", findProgram("npm"))("a kit installed without --global", () => {
  test("runs as the students' page says, in the new folder too", async () => {
    const cwd = scratch(RUBRIC);
    const env = { npm_config_cache: scratch(), npm_config_offline: "true" };
    const page = readFileSync(join(graderRoot, "..", "docs", "students.md"), "utf8");
    const [, ...exec] = /`(npm exec .*?)`/.exec(page)[1].split(" ");
    const [[, ...install]] = commandsOf("docs/students.md");
    const npm = (args, folder = "") => execute("npm", args, { cwd: join(cwd, folder), env });

    await funfair(exports[0], { cwd });
    // Keeps npm from choosing a project above the scratch folder.
    mkdirSync(join(cwd, "node_modules"));
    expect(await npm(install.filter((word) => word !== "--global"))).toMatchObject({ code: 0 });
    expect(await npm([...exec, "funfair", "new", "guess", "my-guess"])).toMatchObject({ code: 0 });
    const { stdout } = await npm([...exec, "funfair", "list", "guess"], "my-guess");
    expect(stdout).toMatch(/^play-again +77/m);
  });
});
