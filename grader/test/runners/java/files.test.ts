import { plainClassFiles } from "@funfair/runners/java/class-files";
import { java } from "@funfair/runners/java/index";
import { findJdk, tool } from "@funfair/runners/java/jdk";
import { expect, test } from "vitest";
import { execute, scratch } from "../../support/cli";
import { withJava } from "../../support/needs";
import { build, inMain, play, program, sourceOf } from "./support";

const main = (body) => `public static void main(String[] args) { ${body} }`;
const says = (word) => main(`System.out.print("${word}");`);

test("ignores given libraries and settings, but not a student's own test driver", () => {
  const ignored = ["DrawingPanel.java", "a/DrawingPanel (1).java", "DrawingPanel-2.java"];
  ignored.push("src/module-info.java", "p/package-info.java", "src/test/java/GuessTest.java");
  const kept = ["DrawingPanelBalls.java", "GuessTest.java", "test/Guess.java"];
  expect([...ignored, ...kept].filter(java.ignores)).toEqual(ignored);
});

withJava("Java files as students hand them in", () => {
  test.each([
    ["a misnamed public class", { "my guess (2).java": `public class Guess { ${says("yes")} }` }],
    ["a package with no folder", { "A.java": `package hw.one; public class A { ${says("yes")} }` }],
    ["a second main", { "A.java": `class B { ${says("no")} } class A { ${says("yes")} }` }],
    [
      "imports that an editor added",
      { "A.java": `import javax.xml.bind.Validator;\nimport tools.*;\nclass A { ${says("yes")} }` },
    ],
    [
      "files that disagree about their package",
      {
        "A.java": `package hw; class A { ${main("B.go();")} }`,
        "B.java": 'import hw.*; class B { static void go() { System.out.print("yes"); } }',
      },
    ],
    ["a nested main", { "A.java": `class A { static class B { ${says("yes")} } }` }],
    ["an instance main", { "A.java": 'class A { void main() { System.out.print("yes"); } }' }],
    [
      "own classes named as the JDK's",
      {
        "A.java": `class A { ${main("System.out.print(new Random().next() + Math.random());")} }`,
        "Random.java": 'class Random { String next() { return "y"; } }',
        "Math.java": 'class Math { static String random() { return "es"; } }',
      },
    ],
    [
      "a panel in a package, and one imported",
      {
        "A.java": `package a; import b.B; class A { ${main("new DrawingPanel(1, 1); B.go();")} }`,
        "B.java": `package b; import lib.DrawingPanel; import given.*; public class B {
          public static void go() { new DrawingPanel(2, 2); System.out.print("yes"); } }`,
      },
    ],
  ])("runs %s", async (_, files) => {
    expect(await (await program(files))()).toMatchObject({
      text: "yes",
      ending: { kind: "finished" },
    });
  });

  test("an import that is needed, or a misspelt one of the JDK's, still fails", async () => {
    const needed = await build(`import tools.Helper;\nclass A { ${main("Helper.go();")} }`);
    expect(needed.problems[0]).toMatchObject({
      message: expect.stringContaining("Helper"),
      place: { line: 2 },
    });
    const misspelt = await build(`import java.util.scanner;\nclass A { ${says("yes")} }`);
    expect(misspelt.problems[0].place.line).toBe(1);
  });

  const holding = (body) => `import java.util.*; class A { record P(int x) {} ${main(body)} }`;
  const YES = 'System.out.print("yes");';
  test.each([
    [21, `void main() { ${YES} }`],
    [25, 'void main() { IO.print("yes"); }'],
    [25, holding('IO.print("yes");')],
    [25, `import module java.base; ${holding(YES)}`],
    [21, holding('List<String> all = List.of("yes"); System.out.print(all.getFirst());')],
    [21, holding(`Math.clamp(5, 1, 3); ${YES}`)],
    [21, holding(`Object o = 1; switch (o) { case Integer n -> ${YES} default -> {} }`)],
    [21, holding(`Object o = new P(1); if (o instanceof P(int x)) ${YES}`)],
    [21, holding(`try { ${YES} } catch (RuntimeException _) {}`)],
  ])("runs what needs JDK %i, or else gives no mark and names it: %s", async (since, text) => {
    if (findJdk().major < since) await expect(build(text)).rejects.toThrow(`needs JDK ${since}`);
    else expect((await play((await build(text)).runner)).text).toBe("yes");
  });

  test.each([
    `class A { } ${main(YES)} }`,
    holding("IO.readInt();"),
    holding('"text".getFirst();'),
  ])("does not blame the JDK for what builds on none: %s", async (text) => {
    expect((await build(text)).problems).not.toEqual([]);
  });

  test("points at the student's own file and line", async () => {
    const entry = { "src/A-1.java": `class A { ${main("B.go();")} }` };
    const place = { file: "src/B-1.java", line: 3 };
    const withB = (body) => ({
      ...entry,
      [place.file]: `class B {\nstatic void go() {\n${body} } }`,
    });
    expect((await build(withB("int x = y;"))).problems).toEqual([
      { message: expect.stringMatching(/cannot find symbol\n.*variable y/), place },
    ]);
    const run = await program(withB("String name = null; name.length();"));
    const detail = 'NullPointerException: Cannot invoke "String.length()" because "name" is null';
    expect((await run()).ending).toEqual({ kind: "crashed", detail, place });
  });

  test("survives a file that is too much for javac", async () => {
    const nested = `int x = ${"(".repeat(60_000)}1${")".repeat(60_000)};`;
    const { problems } = await build({ "Main.java": inMain(nested) });
    expect(problems[0].message).toContain("too deeply nested");
    expect((await (await program(`class A { ${says("yes")} }`))()).text).toBe("yes");
  });

  test("gives class files that run with no grader", async () => {
    const text = `package p; class A { ${main("System.out.print(Math.random() < 1);")} class B { } }`;
    const { files } = await plainClassFiles(await sourceOf(text));
    expect(files.map(({ path }) => path).sort()).toEqual(["p/A$B.class", "p/A.class"]);
    const folder = scratch(Object.fromEntries(files.map(({ path, bytes }) => [path, bytes])));
    const { stdout } = await execute(tool(findJdk().home, "java"), ["-cp", folder, "p.A"]);
    expect(stdout).toBe("true");
  });
});
