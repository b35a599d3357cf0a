import { counted } from "@funfair/engine/counted";
import type { CheckResult, DialogueLine, Result, Status } from "@funfair/engine/result";
import { plain, revealed } from "@funfair/support/plain";
import { colors } from "./colors";
import { lineWidth, wrap } from "./layout";
import { drawPicture } from "./pictures";
import { showTypeErrors, showTypesUnchecked } from "./type-errors";

/** What feedback needs beside the result. */
export interface FeedbackOptions {
  title: string;
  /** The replay command, up to `--case`; without it none is offered. */
  replay?: string;
  /** Explains just the first thing to fix, so that it fits on a screen. */
  firstOnly?: boolean;
}

const MARKS: Readonly<Record<Status, string>> = {
  pass: colors.green("✓"),
  fail: colors.red("✗"),
  review: colors.yellow("?"),
  skip: colors.dim("-"),
};

function indent(lines: readonly string[]): string[] {
  return lines.map((line) => (line === "" ? "" : `  ${line}`));
}

function prose(text: string): string[] {
  return text === "" ? [] : wrap(revealed(text), lineWidth() - 4);
}

function heading({ status, id, rule, score, maxScore }: CheckResult, idWidth: number): string[] {
  const points = (maxScore > 0 ? `${score}/${maxScore}` : "").padStart(9);
  const room = Math.max(20, lineWidth() - idWidth - points.length - 5);
  const [first = "", ...rest] = wrap(rule, room);
  const line = `${MARKS[status]} ${colors.bold(id.padEnd(idWidth))}  ${first.padEnd(room)}${points}`;
  return [line.trimEnd(), ...rest.map((more) => " ".repeat(idWidth + 4) + more)];
}

function spoken({ kind, text }: DialogueLine): string {
  if (kind === "input") return colors.cyan(`> ${plain(text)}`.trimEnd());
  return `  ${kind === "note" ? colors.dim(`(${plain(text)})`) : plain(text)}`.trimEnd();
}

/** A check's evidence, reason, hint and replay command. */
function explanation(check: CheckResult, replay: string | undefined): string[] {
  const { counterexample, place, message, hint } = check;
  const again = replay && counterexample && `See it again: ${replay} --case ${counterexample.case}`;
  const blocks = [
    counterexample?.transcript.map(spoken) ?? [],
    counterexample?.picture ? indent(drawPicture(counterexample.picture, lineWidth() - 4)) : [],
    place ? [`${plain(place.file)}, line ${place.line}:`, `    ${revealed(place.code)}`] : [],
    [...prose(message), ...prose(hint && `Hint: ${hint}`), ...(again ? [colors.dim(again)] : [])],
  ];
  return [...indent(blocks.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []))), ""];
}

/** One check without its heading, for a page that has its own. */
export function explainCheck(check: CheckResult, replay?: string): string {
  return explanation(check, replay).join("\n").replace(/^\n/, "").trimEnd();
}

/** One check in full. */
export function showCheck(check: CheckResult, replay?: string): string {
  return [...heading(check, check.id.length), ...explanation(check, replay)].join("\n");
}

function summary({ score, maxScore, checks, typeErrors }: Result): string {
  const count = (status: Status): number => checks.filter((c) => c.status === status).length;
  const words = { fail: "failed", review: "for a marker to review", skip: "not checked" };
  const open = Object.entries(words)
    .filter(([status]) => count(status as Status) > 0)
    .map(([status, word]) => `${count(status as Status)} ${word}`);
  const tally =
    open.length > 0 ? `${[`${count("pass")} passed`, ...open].join(", ")}` : "every check passed";
  const toMend = typeErrors ? `; ${counted(typeErrors.length, "type error")} to mend` : "";
  return `${colors.bold(`Score: ${score}/${maxScore}`)} (${tally}${toMend})`;
}

function everyCheck(checks: readonly CheckResult[], replay: string | undefined): string[] {
  const idWidth = Math.max(...checks.map(({ id }) => id.length));
  return checks.flatMap((check, index) => {
    if (check.manual && check.status === "review") {
      return [...heading(check, idWidth), colors.dim("  Waiting for a marker.")];
    }
    const troubled = check.status === "fail" || check.status === "review";
    if (troubled) return [...heading(check, idWidth), ...explanation(check, replay)];
    // A run of checks that wait for the same thing says so once.
    const note = checks[index + 1]?.message === check.message ? [] : prose(check.message);
    return [...heading(check, idWidth), ...indent(note).map(colors.dim)];
  });
}

function firstToFix(checks: readonly CheckResult[], replay: string | undefined): string[] {
  const [first, ...later] = checks.filter(({ status }) => status === "fail");
  if (!first) return everyCheck(checks, replay);
  const then = later.length > 0 ? prose(`After that: ${later.map(({ id }) => id).join(", ")}`) : [];
  return ["First thing to fix:", "", showCheck(first, replay), ...then];
}

/** A whole result as a student reads it. */
export function showResult(result: Result, { title, replay, firstOnly }: FeedbackOptions): string {
  const body = (firstOnly ? firstToFix : everyCheck)(result.checks, replay);
  const types = showTypeErrors(result.typeErrors ?? [], firstOnly ? 1 : undefined);
  return [
    colors.bold(title),
    "",
    ...showTypesUnchecked(result.typesUnchecked),
    ...types,
    ...body,
    "",
    summary(result),
  ]
    .join("\n")
    .replace(/\n{3,}/g, "\n\n");
}
