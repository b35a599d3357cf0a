import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { findProgram } from "@funfair/support/find-program";
import { describe, expect, it } from "vitest";
import { findAssignment } from "../../src/exercises";
import { builtIn } from "../../src/exercises/built-in";
import { offeredLanguages } from "../../src/exercises/offered-languages";
import { execute, funfair, packages, scratch } from "../support/cli";
import { needing } from "../support/needs";
import { exported, GREETING, saying } from "./greeting";

needing("npm and a POSIX shell", findProgram("npm"))("the students' kit", () => {
  it("installs offline, gives the instructor's points, and is added to by the next kit", async () => {
    const prefix = scratch();
    const env = {
      npm_config_prefix: prefix,
      npm_config_cache: scratch(),
      npm_config_offline: "true",
    };
    const install = async (kit) =>
      expect(await execute("npm", ["install", "-g", kit], { env })).toMatchObject({ code: 0 });
    const cwd = scratch({ "Greeting.ts": saying("Hello") });
    const installed = (...args) => execute(join(prefix, "bin", "funfair"), args, { cwd });

    await install(await exported("students", "kit.tgz"));
    const result = JSON.parse((await installed("check", "greeting", "--json")).stdout);
    expect(result).toMatchObject({ exercise: "greeting", score: 4.25, maxScore: 6.25 });
    expect((await installed("list")).stdout).toMatch(/^greeting +6\.25/m);
    const starter = scratch({ "Greeting.ts": GREETING["greeting/starter/Greeting.ts"] });
    expect((await installed("check", "greeting", starter)).stdout).toContain("Score: 0/6.25");

    const rubric = join(scratch({ "r.yaml": "checks: { pop3/frog: 77 }" }), "r.yaml");
    await install(await exported("students", "kit.tgz", ["peruna-pop", "--rubric", rubric]));
    expect((await installed("list", "pop3")).stdout).toMatch(/^frog +77/m);
    expect((await installed("check", "greeting")).stdout).toContain("Score: 4.25/6.25");
  });
});

describe("an export", () => {
  it("holds handouts and starters, and no solution or sample", async () => {
    const kit = gunzipSync(readFileSync(await exported("students", "kit.tgz"))).toString();
    expect(kit).toContain("# Greet the user");
    expect(kit).not.toContain("SOLUTION");
    for (const { id: name } of builtIn.filter(({ id }) => id !== "validator")) {
      const read = (...path) => readFileSync(join(packages, name, ...path), "utf8");
      expect(kit.includes(read("README.md")), name).toBe(true);
      for (const language of offeredLanguages(await findAssignment(name))) {
        const folder = join(language.folder, "src");
        const texts = readdirSync(join(packages, name, folder)).map((file) => read(folder, file));
        const starters = join(language.folder, "starter");
        const given = readdirSync(join(packages, name, starters)).map((file) =>
          read(starters, file),
        );
        const leaked = texts.filter((text) => !given.includes(text) && kit.includes(text));
        expect(leaked).toEqual([]);
      }
    }
  });

  it("goes into a folder under a name of its own, and replaces an earlier export", async () => {
    const cwd = scratch();
    for (const to of ["students", "students", "gradescope", "gradescope"]) {
      expect((await funfair(["export", "guess", "--to", to, "--out", "out"], { cwd })).code).toBe(
        0,
      );
    }
    expect(readdirSync(join(cwd, "out"))).toEqual(["guess-gradescope.zip", "guess-students.tgz"]);
  });

  const importing = (name) => ({
    "greeting/exercise.ts": `import "${name}";${GREETING["greeting/exercise.ts"]}`,
    "node_modules/helper/index.js": "",
  });
  it.each([
    ["an unknown target", {}, "gradscope", "new.zip", /Did you mean "gradescope"/],
    ["a name that npm would not install", {}, "students", "new.zip", /End --out with \.tgz/],
    ["to overwrite another file", {}, "gradescope", "class.zip", /not an earlier export/],
    ["a path through a file", {}, "gradescope", "class.zip/new.zip", /could not be written/],
    [
      "checks that import the solution",
      importing("./src/Greeting"),
      "gradescope",
      "new.zip",
      /solutions/,
    ],
    ["checks that need a package", importing("helper"), "gradescope", "new.zip", /'helper'/],
  ])("refuses %s", async (_, files, to, out, reason) => {
    const cwd = scratch({ ...GREETING, "class.zip": "precious", ...files });
    const ran = await funfair(["export", "./greeting", "--to", to, "--out", out], { cwd });
    expect(ran).toMatchObject({ code: 2, stderr: expect.stringMatching(reason) });
    expect(readFileSync(join(cwd, "class.zip"), "utf8")).toBe("precious");
    expect(existsSync(join(cwd, "new.zip"))).toBe(false);
  });
});
