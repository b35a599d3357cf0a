import { counted } from "@funfair/engine/counted";
import type { CheckResult, Result } from "@funfair/engine/result";
import { total } from "@funfair/engine/score";
import { plain } from "@funfair/support/plain";
import { explainCheck } from "../../terminal/feedback";
import { pendingNotice, testName } from "./pending";

/** Gradescope's default for the top-level output renders HTML. */
const TEXT_ONLY = { output_format: "text", test_output_format: "text", test_name_format: "text" };

/** A check that waits for another names it in quotes, which would give a hidden one away. */
function withoutNames(check: CheckResult, hidden: readonly string[]): CheckResult {
  const message = check.message.replace(
    /(?<=^(?:Not checked until|This depends on) )"([^"]+)"/,
    (quoted, id) =>
      hidden.some((it) => it === id || it.endsWith(`/${id}`)) ? "a hidden check" : quoted,
  );
  return { ...check, message };
}

function test(check: CheckResult, hidden: readonly string[]): object {
  const isHidden = hidden.includes(check.id);
  const { status, score, maxScore } = check;
  const outcome = { score, status: status === "pass" ? "passed" : "failed" };
  return {
    name: testName(check),
    ...(status === "review" ? { tags: ["pending"] } : outcome),
    max_score: maxScore,
    output: explainCheck(isHidden ? check : withoutNames(check, hidden)),
    ...(isHidden && { visibility: "after_published" }),
    extra_data: { check: check.id, status },
  };
}

/** The line above the tests. It tells nothing of how the hidden checks went. */
function headline(result: Result, hidden: readonly string[]): string {
  const checks = result.checks.filter(({ id }) => !hidden.includes(id));
  const [score, most] = [checks.map((it) => it.score), checks.map((it) => it.maxScore)].map(total);
  const shown = pendingNotice({ ...result, checks }) ?? `Score: ${score}/${most}`;
  if (checks.length === result.checks.length) return shown;
  const worth = counted(total([result.maxScore, -(most ?? 0)]), "point");
  return `${shown}\nHidden checks add ${worth}. You will see them when grades are published.`;
}

/**
 * The `results.json` of a graded submission. It has no replay tokens, which hold the seed. Students
 * see the checks with the `hidden` ids only once grades are published.
 */
export function gradescopeResults(
  result: Result,
  seconds: number,
  hidden: readonly string[] = [],
): object {
  const pending = result.checks.filter(({ status }) => status === "review").map(({ id }) => id);
  return {
    score: result.score,
    execution_time: Math.ceil(seconds),
    output: headline(result, hidden),
    ...TEXT_ONLY,
    visibility: "visible",
    extra_data: { version: 1, exercise: result.exercise, sandbox: result.sandbox, pending },
    tests: result.checks.map((check) => test(check, hidden)),
  };
}

/**
 * The `results.json` of a grading that failed. Gradescope needs a score or tests, so it has one
 * test, and no score that could be recorded.
 */
export function notGraded(cause: string): object {
  const output = `Not graded. This is not a zero: please tell your instructor, who can run the autograder again.\n\n${plain(cause)}`;
  return {
    output,
    tests: [{ name: "Not graded", status: "failed", output }],
    ...TEXT_ONLY,
    visibility: "visible",
    stdout_visibility: "hidden",
    extra_data: { version: 1, fault: true },
  };
}
