import { expect, test } from "vitest";
import { sourceOf } from "./support";

const factsOf = async (files) => (await sourceOf(files)).entry;
const names = (facts) => facts.map(({ name }) => name);

test("finds each method's comment, but not one that trails the member before", async () => {
  const { methods, header, classes } = await factsOf(`// Sample Student
    import java.util.*;
    /** About 🎈. */
    public class Main {
      Main() { }
      /** Above. */
      @Deprecated
      static void a(int x, String... y) { if (x > 0) { x++; } } // end of a
      static void b() {
        b();
        // Too late.
      }
      static void c() { // Beside.
      }
      static void d()
      {
        /* Within. */
        int x;
      }
      enum Way { UP }
    }`);
  expect(methods.map(({ name, comment }) => [name, comment])).toEqual([
    ["a", "Above.\nend of a"],
    ["b", ""],
    ["c", "Beside."],
    ["d", "Within."],
  ]);
  expect(methods[0]).toMatchObject({ owner: "Main", line: 8, parameters: 2, statements: 2 });
  expect(methods[1]).toMatchObject({ line: 9, endLine: 12 });
  expect(header).toBe("Sample Student\nAbout 🎈.");
  expect(names(classes)).toEqual(["Main", "Way"]);
});

test("gives constants their value, range and uses across files", async () => {
  const text = `class A { // é🎈
    static final int MAX = 1_00, LOW = -1, HALF = MAX / 2;
    static final Scanner IN = new Scanner(System.in);
    int plain = 3;
    void a() { final long big = 5L; final int unused = 010; use(big); } }`;
  const { constants } = await factsOf({ "A.java": text, "B.java": "class B { int x = A.MAX; }" });
  const summary = constants.map(({ name, value, uses, local, plain, range }) => [
    ...[name, value, uses, local, plain],
    text.slice(range.start, range.end),
  ]);
  expect(summary).toEqual([
    ["MAX", 100, 2, false, true, "1_00"],
    ["LOW", -1, 0, false, true, "-1"],
    ["HALF", undefined, 0, false, true, "MAX / 2"],
    ["IN", undefined, 0, false, false, "new Scanner(System.in)"],
    ["big", 5, 1, true, true, "5L"],
    ["unused", 8, 0, true, true, "010"],
  ]);
});

test("knows which calls read, print and draw", async () => {
  const { calls } =
    await factsOf(`import static java.lang.System.out; import static java.lang.Math.*;
    class A { Scanner keys = new Scanner(System.in);
      void a(Random dice, Iterator<String> words, String line) {
        while (true) { this.keys.next(); dice.nextInt(2); }
        out.println(random()); words.next(); Validator.nextInt();
        var parts = new Scanner(line); parts.nextInt(); } }`);
  expect(calls.map(({ receiver, name, effect }) => `${receiver} ${name} ${effect}`)).toEqual([
    "new Scanner undefined",
    "this.keys next input",
    "dice nextInt random",
    "out println output",
    " random random",
    "words next undefined",
    "Validator nextInt undefined",
    "new Scanner undefined",
    "parts nextInt undefined",
  ]);
  expect(calls[1]).toMatchObject({ owner: "A", within: "a", inLoop: true, line: 4 });
  expect(calls[3].inLoop).toBe(false);
});

test("lists arrays, collections and lambdas, but neither args nor imports", async () => {
  const facts = await factsOf(`import java.util.HashMap;
    class A { int[][] grid; boolean popped[];
      public static void main(String[] args) { var made = new int[2]; List<A> all = new ArrayList<>(); }
      int[] f(int[] given) { run(() -> 1, A::f); return new int[] {1}; } }`);
  expect(facts.arrays.map(({ name, role }) => `${name} ${role}`)).toEqual([
    ...["grid field", "popped field", "made local", "given parameter", "f unnamed"],
  ]);
  expect(names(facts.collections)).toEqual(["List", "ArrayList"]);
  expect(facts.lambdas).toHaveLength(2);
});

test("links a file to one home for each class, and knows which files can start", async () => {
  const start = "public static void main(String args[]) { }";
  const { files } = await sourceOf({
    "app/A.java": `class A { ${start} Menu m; DrawingPanel p; int x = Helper.go(); int Other; } // Old`,
    "old/Menu.java": "class Menu { }",
    "app/Menu.java": "class Menu { static void main() { } }",
    "app/Misnamed.java": "class Helper { }",
    "app/Other.java": "class Other { } class Old { }",
    "app/ATest.java": `import org.junit.Test; class ATest { ${start} }`,
    "app/Drawing Panel.java": `class DrawingPanel { ${start} }`,
    "app/New.java": "void main() { }",
  });
  expect(files[0].uses.sort()).toEqual(["app/Menu.java", "app/Misnamed.java"]);
  expect(names(files.filter(({ runnable }) => runnable))).toEqual(["A", "New"]);
});

test("a fingerprint ignores comments, layout and the package line", async () => {
  const print = async (text) => (await factsOf(text)).fingerprint;
  const clean = await print('class A { String s = "a b"; }');
  expect(await print('package p;\n// Hi\nclass A{String s="a b";}')).toBe(clean);
  expect(await print('class A { String s = "ab"; }')).not.toBe(clean);
});

test("keeps what it can of a file with a syntax error", async () => {
  const facts = await factsOf("class A {\n void a() {\n int x = 1\n }\n void b() { } }");
  expect(facts.problems).toEqual([
    { message: "';' expected", place: { file: "Main.java", line: 3 } },
  ]);
  expect(names(facts.methods)).toEqual(["a", "b"]);
  expect((await factsOf("")).problems).toEqual([]);
  expect((await factsOf("import module java.base;\nvoid main() { }")).problems).toEqual([]);
});
