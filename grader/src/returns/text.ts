import { stripVTControlCharacters } from "node:util";
import type { CheckResult, Status } from "@funfair/engine/result";
import type { SourceText } from "@funfair/engine/source";
import { plain } from "@funfair/support/plain";
import { type MarkerComment, type MarkerEntry, nameOf, type StudentResult } from "../class/results";
import { points } from "../report/wording";
import { explainCheck } from "../terminal/feedback";
import { costedComment, markSentences, placedComment } from "./summary";

const GROUPS: readonly [Status, string][] = [
  ["fail", "To work on"],
  ["skip", "Not checked"],
  ["pass", "Passed"],
];

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", title, "=".repeat(title.length), "", ...lines] : [];
}

function checkLines(check: CheckResult, entry: MarkerEntry | undefined): string[] {
  const { rule, id, status, score, maxScore } = check;
  const worth = maxScore > 0 ? `: ${points(score)} / ${points(maxScore)}` : "";
  // Once a marker has settled or overturned a verdict, the grader's own words could mislead.
  const stands = entry?.score === undefined || entry.was === status;
  const below = [
    stands && status !== "pass" && stripVTControlCharacters(explainCheck(check)),
    entry?.comment && `  From your marker: ${entry.comment}`,
  ].flatMap((block) => block || []);
  return [
    `* ${rule} [${id}]${worth}`,
    ...below.flatMap((block) => ["", block]),
    ...below.slice(0, 1).fill(""),
  ];
}

function listing({ path, text }: SourceText, comments: readonly MarkerComment[]): string[] {
  const lines = text
    .trimEnd()
    .split("\n")
    .flatMap((code, at) => {
      const pinned = comments.filter(({ place }) => place?.file === path && place.line === at + 1);
      const notes = pinned.map((comment) => `     ^ From your marker: ${costedComment(comment)}`);
      return [`${String(at + 1).padStart(4)} | ${code}`.trimEnd(), ...notes];
    });
  return section(`What was graded: ${path}`, lines);
}

/** The feedback on a finished mark as plain text. It has no replay token, as that holds the seed. */
export function feedbackText(
  title: string,
  student: StudentResult,
  files: readonly SourceText[],
): string {
  const { result, marked, comments = [] } = student;
  const groups = GROUPS.flatMap(([status, heading]) => {
    const lines = result.checks
      .filter((check) => check.status === status)
      .flatMap((check) =>
        checkLines(
          check,
          marked.find((entry) => entry.check === check.id),
        ),
      );
    return section(heading, lines);
  });
  const lines = [
    `${title}: feedback for ${nameOf(student)}`,
    "",
    ...markSentences(student),
    ...section(
      "From your marker",
      comments.map((comment) => `* ${placedComment(comment)}`),
    ),
    ...groups,
    ...files.flatMap((file) => listing(file, comments)),
  ];
  return `${plain(lines.join("\n")).replace(/\n{3,}/g, "\n\n")}\n`;
}
