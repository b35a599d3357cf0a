import { grade } from "@funfair/engine/grade";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { expect, test } from "vitest";
import { findAssignment } from "../../src/exercises";
import { loadSubmission } from "../../src/submission/load";
import { funfair, scratch } from "../support/cli";
import { withJava, withPython } from "../support/needs";

const program = (body) => `import { Scanner } from "@funfair/basics";
const keys = new Scanner();
const [a, b] = [keys.nextDouble(), keys.nextDouble()];
${body}`;

/** Gives the function that grades the body of a TypeScript program by one check. */
async function judgeBy(check, reference, sourceOf = program) {
  const yaml = `version: 1\nid: it\nentry: Task\nchecks: [{ id: it, cases: 30, ${check} }]`;
  const exercise = await findAssignment(scratch({ "exercise.yaml": yaml, ...reference }));
  return async (body) => {
    const submission = await loadSubmission(scratch({ "Task.ts": sourceOf(body) }));
    const options = { seed: 7, confinement: detectConfinement() };
    return (await grade(exercise, submission, options)).checks.at(-1).status;
  };
}

const INDEX =
  "type: [{ decimal: [40, 150], places: 1 }, { decimal: [1.4, 2.1] }], same: { phrases: [low, high] }";
const index = (condition) => `console.log(${condition} ? "low" : "high");`;

async function expectBoundaryFound(reference) {
  const status = await judgeBy(INDEX, reference);
  expect(await status(index("a / (b * b) <= 25"))).toBe("fail");
  expect(await status(index("a * b ** -2 < 25"))).toBe("pass");
  return status;
}

test("the boundary of a worked-out value is found, and rounding there costs nothing", async () => {
  const status = await expectBoundaryFound({ "src/Task.ts": program(index("a / (b * b) < 25")) });
  expect(await status(index("a / (b * b) < 24.99"))).toBe("fail");
  expect(await status(index("a * 1e4 < 25 * Math.round(b * 100) ** 2"))).toBe("pass");
});

withJava("a Java reference", () => {
  test("has its boundaries found", async () => {
    const source = `public class Task { public static void main(String[] args) {
      java.util.Scanner keys = new java.util.Scanner(System.in);
      double a = keys.nextDouble(), b = keys.nextDouble();
      System.out.println(a / (b * b) < 25 ? "low" : "high"); } }`;
    await expectBoundaryFound({ "java/src/Task.java": source });
  });
});

withPython("a Python reference", () => {
  test("has the boundaries of a chain found", async () => {
    const source = `a, b = float(input()), float(input())\nprint("low" if 0 <= a / b**2 < 25 else "high")`;
    await expectBoundaryFound({ "python/src/task.py": source });
  });
});

test("each limit of a table is a boundary of its own", async () => {
  const rank = (beyond) => `console.log([250, 3000, 15000].filter((limit) => ${beyond}).length);`;
  const status = await judgeBy("type: [{ int: [100, 900000] }, { int: [2, 120] }], same: numbers", {
    "src/Task.ts": program(rank("a / b >= limit")),
  });
  expect(await status(rank("a >= limit * b"))).toBe("pass");
  expect(await status(rank("limit === 15000 ? a / b > limit : a / b >= limit"))).toBe("fail");
});

test("rounding up is tried on an exact multiple", async () => {
  const tins = (count) => `console.log(${count});`;
  const status = await judgeBy(
    "type: [{ decimal: [1, 30], places: 1 }, { decimal: [2, 9], places: 1 }], same: numbers",
    { "src/Task.ts": program(tins("Math.ceil((a * b) / 17)")) },
  );
  expect(await status(tins("Math.floor((a * b) / 17) + 1"))).toBe("fail");
  expect(await status(tins("Math.ceil((a / 17) * b)"))).toBe("pass");
});

test("a hyphen that the source spells out is no sign, and any other is one", async () => {
  const status = await judgeBy("type: [{ int: [1, 9] }, { int: [1, 9] }], same: numbers", {
    "src/Task.ts": program('console.log("Area", a * b);'),
  });
  expect(await status('console.log("Area -" + a * b);')).toBe("pass");
  expect(await status('console.log("Saving: -$" + a * b);')).toBe("pass");
  expect(await status('console.log("Tax (18%) -$" + a * b);')).toBe("pass");
  expect(await status('console.log("Tax 18%-" + a * b);')).toBe("pass");
  expect(await status('console.log("Area", -a * b);')).toBe("fail");
});

test("a boundary that stands behind other comparisons is reached", async () => {
  const rank = (last) => `console.log(a >= 130 || b >= 60 ? "high" : ${last} ? "raised" : "fine");`;
  const status = await judgeBy(
    "type: [{ int: [100, 195] }, { int: [55, 125] }], same: { phrases: [high, raised, fine] }",
    { "src/Task.ts": program(rank("a >= 120")) },
  );
  expect(await status(rank("a > 119"))).toBe("pass");
  expect(await status(rank("a > 120"))).toBe("fail");
});

test("words are lengthened and shortened to meet a limit", async () => {
  const fits = (limit) =>
    `console.log((keys.next() + keys.next()).length <= ${limit} ? "fits" : "long");`;
  const status = await judgeBy(
    "type: [1, 1, { word: [1, 90] }, { word: [1, 90] }], same: { phrases: [fits, long] }",
    { "src/Task.ts": program(fits(33)) },
  );
  expect(await status(fits(33.5))).toBe("pass");
  expect(await status(fits(32))).toBe("fail");
  expect(await status(fits(34))).toBe("fail");
});

test("a call's fraction agrees to nine digits, unless `within` allows more", async () => {
  const third = (round) => `export function third(n: number) { return ${round}(n / 3); }`;
  const statusWith = async (leeway) => {
    const check = `call: { method: third, args: [{ int: [1, 9] }] }, ${leeway}`;
    const status = await judgeBy(check, { "src/Task.ts": third("") }, third);
    return status("Math.fround");
  };
  expect([await statusWith(""), await statusWith("within: 0.001%")]).toEqual(["fail", "pass"]);
});

test("a space that is forgotten beside a phrase costs nothing, and a longer word is another word", async () => {
  const saying = (lead, low) => `console.log("${lead}" + (a < 5 ? "${low}" : "high") + "Bye");`;
  const status = await judgeBy("type: [{ int: [1, 9] }, 1], same: { phrases: [low, high] }", {
    "src/Task.ts": program(index("a < 5")),
  });
  expect(await status(saying("It is", "low"))).toBe("pass");
  expect(await status(saying("It is ", "slow"))).toBe("fail");
});

const LOAN = "type: [{ int: [300, 900] }, { decimal: [0.5, 3], places: 1 }], same: numbers";
const loan = (money) => `for (let debt = a; debt > 0; ) {
  const interest = (debt * b) / 100;
  debt = Math.max(0, debt + interest - 300);
  console.log([interest, debt].map((it) => ${money}).join(""));
}`;

test("list names each column of a table, and counts the cases of each phrase", async () => {
  const folder = scratch({
    "exercise.yaml": `version: 1\nid: it\nentry: Task\nchecks:
      [{ id: it, type: [{ int: [2, 4] }, 7], same: [numbers, { phrases: [few, many] }] }]`,
    "src/Task.ts": program(`console.log("Day  Weeds  Slugs");
      for (let day = 1; day <= a; day++) console.log(day, day * a * 10, day * a * b);
      console.log(a > 9 ? "many" : "few");`),
  });
  const { stdout } = await funfair(["list", folder]);
  expect(stdout).toContain("Answers: 20 40 (weeds), 14 28 (slugs)");
  expect(stdout).toContain('Cases with each phrase: "few" 3, "many" 0');
});

async function expectEitherHalf(reference) {
  const status = await judgeBy(LOAN, reference);
  for (const nudge of ["+ 1e-9", "* (1 - 1e-12)"]) {
    expect(await status(loan(`" " + (it ${nudge}).toFixed(2)`))).toBe("pass");
  }
  expect(await status(loan('" " + (Math.floor(it * 100) / 100).toFixed(2)'))).toBe("fail");
}

test("halves go either way in narrow columns, and a loop may end on a value that it sets", () =>
  expectEitherHalf({ "src/Task.ts": program(loan("it.toFixed(2).padStart(8)")) }));

withJava("a Java table", () => {
  test("lets halves go either way", () =>
    expectEitherHalf({
      "java/src/Task.java": `public class Task { public static void main(String[] args) {
        java.util.Scanner keys = new java.util.Scanner(System.in);
        double debt = keys.nextDouble(), rate = keys.nextDouble();
        while (debt > 0) {
          double interest = debt * rate / 100;
          debt = Math.max(0, debt + interest - 300);
          System.out.printf("%8.2f%8s%n", interest, String.format("%.2f", debt));
        } } }`,
    }));
});

withPython("a Python table", () => {
  test("lets halves go either way", () =>
    expectEitherHalf({
      "python/src/task.py": `debt, rate = float(input()), float(input())
while debt > 0:
    interest = debt * rate / 100
    debt = max(0, debt + interest - 300)
    print(f"{interest:8.2f}{debt:>8,.2f}")`,
    }));
});
