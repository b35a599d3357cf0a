import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { auditExercise } from "../../src/audit/audit";
import { findAssignment } from "../../src/exercises";
import { scratch } from "../support/cli";
import { examples } from "../support/examples";
import { withJava } from "../support/needs";

const FEE = `export function fee(age: number): number {
  if (age > 64) return 3;
  return 8;
}`;

const JAVA_FEE = `public class Fee {
    public static int fee(int age) {
        return age > 65 ? 3 : 8;
    }
}`;

const upTo = (oldest) => `call: { method: fee, args: [{ int: [0, ${oldest}] }] }, cases: 20`;

function exerciseFolder(check, files) {
  const manual = "{ id: style, rule: It is tidy, manual: true }";
  const yaml = `version: 1\nid: fee\nentry: Fee\nchecks: [{ id: fee, ${check} }, ${manual}]`;
  return scratch({ "exercise.yaml": yaml, ...files });
}

async function audited(check, files) {
  return auditExercise(await findAssignment(exerciseFolder(check, files)), { seed: 1, jobs: 1 });
}

test("sound checks pass with no samples, and a narrow range is named", async () => {
  const sound = await audited(upTo(90), { "src/Fee.ts": FEE });
  expect(sound.problems).toEqual([]);
  expect(sound.mutants.killed).toBeGreaterThan(5);
  const { problems } = await audited(upTo(40), { "src/Fee.ts": FEE });
  expect(problems).toContainEqual(expect.stringMatching(/⇒ .*age >= 64.*No case that is tried/s));
});

test("output that no check compares is shown, and a harmless boundary is only noted", async () => {
  const text = `import { Scanner } from "@funfair/basics";
const age = new Scanner().nextInt();
console.log(age > 4 ? age : 4);
if (age === 2) console.log("Free");`;
  const check = "type: [{ int: [1, 9] }], same: numbers";
  const { problems, notices } = await audited(check, { "src/Fee.ts": text });
  expect(problems).toContainEqual(expect.stringMatching(/if \(false\).*reference prints "Free"/s));
  expect(problems.join()).not.toContain(">=");
  expect(notices).toContainEqual(expect.stringMatching(/may be no mistake.*age >= 4/));
});

test("too high a chance of a false alarm fails the audit", async () => {
  const checks = [{ id: "luck", rule: "", hint: "", points: 1, falseAlarm: 2e-9, play() {} }];
  const exercise = await findAssignment(exerciseFolder(upTo(9), { "src/Fee.ts": FEE }));
  const { problems } = await auditExercise(
    { ...exercise, checks },
    { seed: 1, jobs: 1, mutants: "?!" },
  );
  expect(problems).toEqual([expect.stringContaining("2.0e-9")]);
});

withJava("two references", () => {
  test("are both mutated, and the case on which they disagree is shown", async () => {
    const files = { "src/Fee.ts": FEE, "java/src/Fee.java": JAVA_FEE };
    const { problems, fates } = await audited(upTo(90), files);
    expect(problems).toEqual([expect.stringMatching(/TypeScript and Java.*disagree.*fee\(65\)/s)]);
    expect(fates.filter(({ name }) => name.startsWith("Fee.java")).length).toBeGreaterThan(5);
  });
});

test("each of at least eight examples has at most 20 lines of checks", () => {
  const texts = examples.map((folder) => readFileSync(join(folder, "exercise.yaml"), "utf8"));
  const lengths = texts.map((text) => text.split("checks:")[1].trim().split("\n").length);
  expect(lengths.length).toBeGreaterThanOrEqual(8);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(20);
});
