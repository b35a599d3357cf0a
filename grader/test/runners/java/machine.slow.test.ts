import { chmodSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { findJdk } from "@funfair/runners/java/jdk";
import { javaLanguage } from "@funfair/runners/java/language";
import { cacheFolder } from "@funfair/support/cache-folder";
import { afterEach, describe, expect, test, vi } from "vitest";
import { funfair, scratch } from "../../support/cli";
import { withJava } from "../../support/needs";
import { inMain } from "./support";

const exe = process.platform === "win32" ? ".exe" : "";

/** A folder laid out as an installed Java, whose programs are empty files. */
function pretendJava(version, ...programs) {
  const files = programs.map((name) => [`bin/${name}${exe}`, ""]);
  const home = scratch({ release: `JAVA_VERSION="${version}"\n`, ...Object.fromEntries(files) });
  for (const [path] of files) chmodSync(join(home, path), 0o755);
  return home;
}

afterEach(() => vi.unstubAllEnvs());

describe("finding a JDK", () => {
  test.each([
    ["none", () => "", "none was found"],
    ["a JRE", () => pretendJava("21.0.1", "java"), "it is a JRE"],
    ["an old one", () => pretendJava("1.8.0_402", "java", "javac"), "version 8, which is too old"],
    ["a wrong folder", () => scratch(), "There is no Java in"],
  ])("with %s, says what is wrong and what to install", async (_, home, complaint) => {
    vi.stubEnv("PATH", "");
    vi.stubEnv("JAVA_HOME", home());
    expect(await javaLanguage.diagnose()).toEqual({
      ok: false,
      found: expect.stringContaining(complaint),
      fix: expect.stringContaining("Install a JDK, version 17 or later"),
    });
  });

  test("prefers JAVA_HOME, and falls back on the PATH", () => {
    vi.stubEnv("PATH", join(pretendJava("21.0.1", "java", "javac"), "bin"));
    vi.stubEnv("JAVA_HOME", pretendJava("25", "java", "javac"));
    expect(findJdk().major).toBe(25);
    vi.stubEnv("JAVA_HOME", pretendJava("11.0.2", "java", "javac"));
    expect(findJdk().major).toBe(21);
  });
});

describe("the cache", () => {
  const stubFolders = (cache, temporary) => {
    for (const name of ["XDG_CACHE_HOME", "LOCALAPPDATA"]) vi.stubEnv(name, cache);
    for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, temporary);
  };

  test("moves to the temporary folder when home is unusable, or another account must read it", () => {
    const [home, temporary] = [scratch({ file: "" }), scratch()];
    stubFolders(home, temporary);
    expect(cacheFolder(false)).toBe(join(home, "funfair"));
    expect(cacheFolder(true).startsWith(temporary)).toBe(true);
    stubFolders(join(home, "file"), temporary);
    expect(cacheFolder(false)).toBe(cacheFolder(true));
  });

  test.runIf(process.getuid)("is never a folder that others can write to", () => {
    stubFolders(scratch(), scratch());
    const usual = cacheFolder(true);
    chmodSync(usual, 0o777);
    expect(cacheFolder(true)).not.toBe(usual);
  });
});

withJava("Java at the terminal", () => {
  const echo = inMain(`System.out.print(new Scanner(System.in).next() + new Random().nextLong());
    System.exit(3);`);

  test("runs with real input, and repeats its dice for a seed, from a cache that two fill at once", async () => {
    const [folder, cache] = [scratch({ "Guess.java": echo }), join(scratch(), "Zoë")];
    const env = { XDG_CACHE_HOME: cache, LOCALAPPDATA: cache, LC_ALL: "C" };
    const options = { input: "hi\n", env };
    const run = (...flags) => funfair(["run", "guess", folder, ...flags], options);
    const [first, second] = await Promise.all([run("--seed", "7"), run("--seed", "7")]);
    expect(first).toMatchObject({ code: 3, stdout: expect.stringMatching(/^hi-?\d+$/) });
    expect(second).toEqual(first);
    expect((await run()).stdout).not.toBe(first.stdout);
    const kept = readdirSync(join(cache, "funfair"));
    expect(kept).toHaveLength(1);
    expect(existsSync(join(cache, "funfair", kept[0], "installed"))).toBe(true);

    // The harness, too, is found by a path that is not ASCII.
    const words = scratch({ "Guess.java": inMain('throw new Exception("reached");') });
    expect((await funfair(["check", "guess", words], { env })).stdout).toContain(
      "crashed: Exception: reached",
    );
  });

  test("shows a crash as java would, and a compiler error at its line", async () => {
    const run = (body) => funfair(["run", "guess", scratch({ "Main.java": inMain(body) })]);
    const crashed = await run('throw new Exception("oops");');
    expect(crashed.code).toBe(1);
    expect(crashed.stderr.trim()).toMatch(/Exception: oops\s+at Main\.main\(Main\.java:1\)$/);
    expect((await run("\nint x = y;")).stderr).toContain("Main.java:2: cannot find symbol");
  });
});
