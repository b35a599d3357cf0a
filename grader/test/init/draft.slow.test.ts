import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { draftExercise } from "../../src/init/draft";
import { funfair, packages, scratch } from "../support/cli";
import { withJava } from "../support/needs";

async function checksFrom(path) {
  const { files } = await draftExercise("draft", path);
  return parse(String(files.find((file) => file.path === "exercise.yaml").bytes)).checks;
}

const example = (path) => join(packages, "examples", path);
const program = (body) =>
  `import { Scanner } from "@funfair/basics";\nconst keys = new Scanner();\n${body}`;
const INT = { int: [1, 12] };

test.each([
  ["bill/src", [{ type: [{ decimal: [1, 12] }, INT], same: "numbers" }]],
  ["wind/src", [{ same: { phrases: ["calm", "breeze", "gale", "storm"] } }]],
  ["pyramid/src", [{ type: [INT], same: "exact" }, { use: "asks-again" }]],
  ["rainfall/src", [{ type: [{ repeat: [0, 6] }, -1], same: "numbers" }, { id: "words" }]],
  ["heights/src", ["highest", "climb", "reverse"].map((method) => ({ call: { method } }))],
  ["tank/src", [{ object: { class: "Tank", new: [{}], calls: { fill: [{}], isFull: [] } } }]],
  ["stock/src", [{ files: [{ name: "stock.txt" }], same: "numbers" }, { writes: ["order.txt"] }]],
])("the draft from %s asks what that example does", async (path, checks) => {
  expect(await checksFrom(example(path))).toMatchObject(checks);
});

test.each([
  [
    "a count, and then that many numbers",
    "let sum = 0;\nfor (let n = keys.nextInt(); n > 0; n--) sum += keys.nextInt();\nconsole.log(sum);",
    { type: [{ repeat: [1, 6], of: [INT], count: true }] },
  ],
  [
    "the range of a question that is asked again",
    "let n = 0;\nwhile (n < 10 || n > 20) { console.log('Mark?'); n = keys.nextInt(); }\nconsole.log('Times?');\nconsole.log(n * keys.nextInt());",
    { type: [{ int: [10, 20] }, {}] },
  ],
  [
    "every choice of a menu",
    "let sum = 0;\nfor (;;) { console.log('1. Add 2. Show 3. Quit'); const choice = keys.nextInt();\nif (choice === 3) break;\nif (choice === 1) { console.log('Amount?'); sum += keys.nextInt(); } else console.log('Sum', sum); }",
    { type: [{ repeat: [1, 6], of: [{ "one-of": [{ lines: [1, INT] }, 2] }] }, 3] },
  ],
  ["a word", "console.log(keys.next().length);", { type: [{ word: [1, 8] }], same: "numbers" }],
  ["an argument", "console.log(parseInt(process.argv[2]) * 2);", { args: [INT] }],
])("a draft finds %s", async (_, body, check) => {
  const [first] = await checksFrom(scratch({ "Task.ts": program(body) }));
  expect(first).toMatchObject(check);
});

withJava("a Java class", () => {
  test("gets a draft that its solution passes, and a starter that builds", async () => {
    const cwd = scratch();
    await funfair(["init", "tank", "--from", example("tank/java/src/Tank.java")], { cwd });
    expect((await funfair(["check", "tank", "tank/java/src"], { cwd })).code).toBe(0);
    const { stdout } = await funfair(["check", "tank", "tank/java/starter", "--json"], { cwd });
    expect(JSON.parse(stdout).checks.map(({ status }) => status)).toEqual(["pass", "pass", "fail"]);
    expect(readFileSync(join(cwd, "tank/java/starter/Tank.java"), "utf8")).not.toContain("level");
  });
});

test.each([
  [{ "Task.ts": "console.log(Math.random());" }, /draws random numbers/],
  [{ "Task.ts": "console.log(" }, /does not build/],
  [{ "Task.ts": "console.log(1);", "draft/exercise.yaml": "mine" }, /already there/],
])("init writes nothing from %j", async (files, message) => {
  const cwd = scratch(files);
  const ran = await funfair(["init", "draft", "--from", "Task.ts"], { cwd });
  expect(ran).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect(existsSync(join(cwd, "draft", "README.md"))).toBe(false);
});
