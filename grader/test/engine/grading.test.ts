import { grade } from "@funfair/engine/grade";
import { NO_RUBRIC, rescore } from "@funfair/engine/score";
import { readToken } from "@funfair/engine/token";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { broke, discard, fail, pass, printed, review, skip, withValue } from "../../src";
import { inFolder } from "../../src/exercises/in-folder";
import { loadSubmission } from "../../src/submission/load";
import { showResult } from "../../src/terminal/feedback";
import { scratch } from "../support/cli";

/** A program that reads a number `n`, then does this. */
const program = (body) => `import { println, Scanner } from "@funfair/basics";
export function main(): void {
  const n = new Scanner().nextInt();
  ${body}
}`;
const CORRECT = program("println(2 * n);");

const numbers = {
  name: "numbers",
  cases: fc.integer({ min: 0, max: 1000 }),
  runs: 20,
  play: ({ program }, n) => program.run({ lines: [String(n)] }),
};
const check = (id, rule, more) => ({
  id,
  rule: id,
  points: 2,
  hint: "a hint",
  play: ({ forAll }) => forAll(numbers, (run, n) => broke(run) ?? rule(run, n)),
  ...more,
});
const doubles = check("doubles", (transcript, n) =>
  Number(printed(transcript.events)) === 2 * n ? pass() : fail(`wrong for ${n}`, { transcript }),
);
const ends = check("ends", ({ ending }) => (ending.kind === "finished" ? pass() : fail("no end")));
const exercise = (checks = [doubles, ends], more = {}) => ({
  id: "double",
  entry: "Double",
  checks,
  ...more,
});

async function graded(files, assignment = exercise(), options = {}) {
  const submission = await loadSubmission(
    scratch(typeof files === "string" ? { "Double.ts": files } : files),
  );
  const result = await grade(assignment, submission, {
    seed: 7,
    confinement: detectConfinement(),
    ...options,
  });
  return { ...result, ...Object.fromEntries(result.checks.map((each) => [each.id, each])) };
}

test("checks share a trial's runs", async () => {
  const alone = await graded(CORRECT, exercise([doubles]));
  expect(await graded(CORRECT)).toMatchObject({ score: 4, runs: alone.runs });
});

describe("where the type checker gives up", () => {
  async function gradedWithoutChecker(options) {
    const { language, ...rest } = await loadSubmission(scratch({ "Double.ts": CORRECT }));
    const checkTypes = () => Promise.reject(new Error("It ran out of memory."));
    const load = async () => ({ ...(await language.load()), checkTypes });
    const submission = { ...rest, language: { ...language, load } };
    const usual = { seed: 7, confinement: detectConfinement(), types: true };
    return grade(exercise(), submission, { ...usual, ...options });
  }

  test("the work is still graded, and the feedback says so", async () => {
    const result = await gradedWithoutChecker();
    expect(result.score).toBe(4);
    expect(showResult(result, { title: "" })).toMatch(/Types were not checked.*out of memory/s);
  });

  test("there is no mark if the rubric requires types", async () => {
    const rubric = { ...NO_RUBRIC, types: "required" };
    await expect(gradedWithoutChecker({ rubric })).rejects.toThrow(/no mark.*out of memory/);
  });
});

test("a failure shrinks to the smallest case, and its token replays just that case", async () => {
  const faulty = program("println(n < 300 ? 2 * n : 0);");
  const { doubles } = await graded(faulty);
  expect(doubles.message).toBe("wrong for 300");
  const only = readToken(doubles.counterexample.case);
  expect(await graded(faulty, exercise(), { only })).toMatchObject({ runs: 1, doubles });
  const mended = await graded(CORRECT, exercise(), { only });
  expect(mended.doubles.status).toBe("pass");
  expect(mended.doubles.counterexample.transcript).toContainEqual({ kind: "output", text: "600" });
});

test("shrinking keeps to one way of failing", async () => {
  const result = await graded(program("if (n > 0) throw new Error('no');\nprintln(1);"));
  expect(result.doubles).toMatchObject({
    message: expect.stringContaining("crashed"),
    place: { line: 4 },
  });
});

describe("one mistake costs one check", () => {
  test("a crash on some input is worked round", async () => {
    const result = await graded(program("if (n > 500) throw new Error('no');\nprintln(2 * n);"));
    expect([result.doubles.status, result.ends.status]).toEqual(["fail", "pass"]);
  });

  test.each([
    "throw new Error('no');",
    "for (;;) {}",
    "for (;;) println(n);",
    "main2(); function main2() { main2(); }",
  ])("after `%s` the next check is skipped, and names the first", async (body) => {
    const result = await graded(program(body));
    expect(result.ends).toMatchObject({
      status: "skip",
      message: expect.stringContaining("doubles"),
    });
    expect(result.score).toBe(0);
  });
});

test("a slow program is told from an endless one", async () => {
  const once = {
    ...doubles,
    play: (context) => context.forAll({ ...numbers, runs: 2 }, (run) => broke(run) ?? pass()),
  };
  const slow = program("let sum = 0; for (let i = 0; i < 5e7; i++) sum += i; println(2 * n);");
  expect((await graded(slow, exercise([once]))).score).toBe(2);
});

test("a check that observed nothing, or one unreadable case, goes to review", async () => {
  const checks = [
    check("blind", () => discard()),
    check("unsure", (_, n) => (n > 500 ? review("?") : pass())),
  ];
  const { blind, unsure, score } = await graded(CORRECT, exercise(checks));
  expect([blind.status, unsure.status, score]).toEqual(["review", "review", 0]);
});

test("a fault in a check is thrown, and is never a student's failure", async () => {
  await expect(graded(CORRECT, exercise([check("buggy", () => null.x)]))).rejects.toThrow(
    TypeError,
  );
});

test("source checks count without a build; an empty folder earns nothing", async () => {
  const checks = [doubles, { id: "style", points: 1, read: () => pass() }];
  const broken = await graded(`${CORRECT}\n}`, exercise(checks));
  expect(broken).toMatchObject({
    score: 1,
    builds: { status: "fail", place: { line: 6 } },
    doubles: { status: "skip" },
  });
  expect(await graded({}, exercise(checks))).toMatchObject({ score: 0, language: "unknown" });
});

test("the starter scores 0, whatever its comments and layout", async () => {
  const starter = program("println(0);");
  const withStarter = inFolder(exercise(), scratch({ "starter/Double.ts": starter }));
  expect((await graded(`// Mine\n\n${starter}`, withStarter)).score).toBe(0);
  expect((await graded(program("println(1);"), withStarter)).score).toBe(2);
});

test("new points rescore a result with no run", async () => {
  const rubric = { ...NO_RUBRIC, checks: { doubles: 0.1, builds: 0.2, ends: "off" } };
  expect(rescore(exercise(), await graded(CORRECT), rubric)).toMatchObject({
    score: 0.3,
    maxScore: 0.3,
  });
});

describe("a prerequisite that is switched off", () => {
  const CRASHING = program("throw new Error('no');");
  const without = (id) => ({ ...NO_RUBRIC, checks: { [id]: "off" } });
  const checks = [
    doubles,
    ends,
    check("needs", () => pass(), { needs: ["doubles"] }),
    check("chained", () => pass(), { play: async () => skip("ends") }),
  ];

  test("sends what waits for it to review, in a grading and in a rescoring alike", async () => {
    const set = { id: "set", parts: [exercise(checks)] };
    const rubric = without("double/doubles");
    const { checks: direct } = await graded(CRASHING, set, { rubric });
    expect(rescore(set, await graded(CRASHING, set), rubric).checks).toEqual(direct);
    const reviewed = { status: "review", message: expect.stringContaining("crashed") };
    expect(direct.slice(2)).toMatchObject([reviewed, reviewed, reviewed]);
    expect(JSON.stringify(direct)).not.toContain("doubles");
  });

  test("is not named where the fault is charged to a check that is on", async () => {
    const { chained } = await graded(CRASHING, exercise(checks), { rubric: without("ends") });
    expect(chained).toMatchObject(skip("doubles"));
  });
});

test("an edited copy has trials and work of its own, but for the work that is shared", async () => {
  const onFive = async ({ program }) => printed((await program.run({ lines: ["5"] })).events);
  const shared = (context) => onFive(context);
  const play = async (context) => {
    const [two] = context.source.entry.numbers;
    await Promise.all([context.once(onFive), doubles.play(context)]);
    const copy = context.withProgram(await context.program.edited([withValue(two, 3)]), [shared]);
    const { message } = await doubles.play(copy);
    return pass(`${await copy.once(onFive)}${await copy.once(shared)}${message}`);
  };
  const result = await graded(CORRECT, exercise([{ ...doubles, play }]));
  expect(result.doubles.message).toBe("15\n10\nwrong for 1");
});

describe("a file that the handout asks for, and that nothing calls", () => {
  const files = {
    id: "files",
    points: 0,
    read: ({ source }) => pass(`${source.files.map(({ name }) => name)}`),
  };
  const asking = exercise([doubles, files], { otherFiles: ["Menu"] });

  test("must build and is read with what it needs, while the rest is still run", async () => {
    const menu = 'import { a } from "./Part"; const b = ;';
    const result = await graded(
      { "Double.ts": CORRECT, "Menu.ts": menu, "Part.ts": "export const a = 1;", "Scrap.ts": "{{" },
      asking,
    );
    expect(result).toMatchObject({
      builds: { status: "fail", place: { file: "Menu.ts" } },
      doubles: { status: "pass" },
      files: { message: "Double,Menu,Part" },
    });
  });

  test.each([
    ["lies in another folder", { "Double.ts": CORRECT, "old/Menu.ts": "{{" }],
    ["has been replaced", { "Double.ts": `${CORRECT}\nclass Menu {}`, "Menu.ts": "{{" }],
  ])("is no matter when it %s", async (_, handedIn) => {
    const result = await graded(handedIn, asking);
    expect([result.builds.status, result.files.message]).toEqual(["pass", "Double"]);
  });
});

describe("the entry file", () => {
  const WRONG = program("println(0);");

  test("is found under another name, which fails names alone", async () => {
    const result = await graded({ "Homework.ts": CORRECT, "notes.ts": "export const a = 1;" });
    expect(result).toMatchObject({ score: 4, names: { status: "fail" } });
  });

  test("is the one named as asked, and a broken file that it does not use is no matter", async () => {
    const result = await graded({ "Double.ts": CORRECT, "Attempt.ts": WRONG, "Scrap.ts": "{{" });
    expect(result).toMatchObject({ score: 4, names: { status: "pass" } });
  });

  test("goes to review when two different files could be it", async () => {
    const { names } = await graded({ "Double.ts": CORRECT, "Double-1.ts": WRONG });
    expect(names).toMatchObject({
      status: "review",
      message: expect.stringContaining("Double-1.ts"),
    });
    expect((await graded({ "Double.ts": CORRECT, "a/Double.ts": CORRECT })).names.status).toBe(
      "pass",
    );
  });

  test("of one version never stands in for another", async () => {
    const parts = [1, 2, 3].map((n) => exercise([doubles], { id: `v${n}`, entry: `Double${n}` }));
    const result = await graded(
      { "Double1.ts": CORRECT, "VersionThree.ts": CORRECT },
      { id: "set", parts },
    );
    expect([1, 2, 3].map((n) => result[`v${n}/doubles`].status)).toEqual(["pass", "skip", "pass"]);
    expect(result["v2/doubles"].message).toContain('"v2/builds"');
  });
});
