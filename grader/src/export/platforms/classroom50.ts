import { clip } from "@funfair/engine/dialogue";
import type { CheckResult, Result, Status } from "@funfair/engine/result";
import { total } from "@funfair/engine/score";
import { plain } from "@funfair/support/plain";
import { explainCheck } from "../../terminal/feedback";
import { pendingNotice, testName } from "./pending";

const FINEST_SCALE = 1_000_000;

/** GitHub refuses a release's text past 125,000 characters. */
const ROOM_FOR_EXPLANATIONS = 90_000;

const STATUS_WORDS: Readonly<Record<Status, string>> = {
  pass: "✓ passed",
  fail: "✗ failed",
  review: "? pending review",
  skip: "– not checked",
};

/** The least power of ten that makes all these points whole. */
export function wholeScale(points: readonly number[], scale = 1): number {
  const whole = points.every((each) => Math.abs(each * scale - Math.round(each * scale)) < 1e-7);
  return whole || scale >= FINEST_SCALE ? scale : wholeScale(points, scale * 10);
}

function scaleOf({ checks }: Result): number {
  return wholeScale(checks.map(({ maxScore }) => maxScore));
}

/** The `result.json` of a graded submission. */
export function classroomResult(result: Result, env: NodeJS.ProcessEnv, now: Date): object {
  const scale = scaleOf(result);
  const tests = result.checks.map((check) => ({
    "test-name": testName(check),
    passed: check.status === "pass",
    score: Math.round(check.score * scale),
    "max-score": Math.round(check.maxScore * scale),
    check: check.id,
    status: check.status === "review" ? "pending" : check.status,
  }));
  return {
    schema: "classroom50/result/v1",
    classroom: env.CLASSROOM ?? "",
    assignment: env.ASSIGNMENT ?? "",
    submission: env.SUBMISSION_TAG ?? "",
    commit: env.COMMIT_URL ?? "",
    release: env.RELEASE_URL ?? "",
    review: env.REVIEW_URL || (env.COMMIT_URL ?? ""),
    datetime: now.toISOString().replace(/\.\d+Z$/, "Z"),
    score: total(tests.map((test) => test.score)),
    "max-score": total(tests.map((test) => test["max-score"])),
    tests,
  };
}

/** An exercise's own words, on one line of Markdown. A student's only ever go in `fenced`. */
function inline(text: string): string {
  return plain(text)
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>|&~$#]/g, "\\$&");
}

/** A code block whose fence is longer than any that the text could close it with. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

function tableRow({ status, id, rule, score, maxScore }: CheckResult): string {
  const points = maxScore > 0 ? `${status === "review" ? "?" : score}/${maxScore}` : "";
  return `| ${STATUS_WORDS[status]} | ${inline(id)} | ${inline(rule)} | ${points} |`;
}

/** The feedback page, `release-body.md`, with any further `notes` under its heading. */
export function releaseBody(title: string, result: Result, notes: readonly string[] = []): string {
  const [notice, scale] = [pendingNotice(result), scaleOf(result)];
  const explained = result.checks.filter(({ status }) => status === "fail" || status === "review");
  const explanations = explained.map((check) => {
    const text = explainCheck(check, `funfair replay ${result.exercise}`);
    const share = Math.floor(ROOM_FOR_EXPLANATIONS / explained.length);
    return `### ${inline(testName(check))}\n\n${fenced(clip(text, share))}`;
  });
  const header = "| Result | Check | Rule | Points |\n|---|---|---|--:|";
  const blocks = [
    `## ${inline(title)}: ${result.score}/${result.maxScore}${notice ? " so far" : ""}`,
    notice && `**${notice}**`,
    ...notes,
    scale > 1 && `Classroom 50 records whole numbers, so it shows these points times ${scale}.`,
    [header, ...result.checks.map(tableRow)].join("\n"),
    ...explanations,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
