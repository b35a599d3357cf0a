import type { CheckResult } from "@funfair/engine/result";
import { plain } from "@funfair/support/plain";
import type { ClassResults, Person, StudentResult, Ungraded } from "./results";
import { sheetText } from "./sheet/cells";

const HEADINGS = [
  "id",
  "name",
  "late",
  "status",
  "mark",
  "max",
  "score",
  "late penalty",
  "language",
];

function who({ id, name, late }: Person): string[] {
  return [plain(id), plain(name), late ? "yes" : "no"];
}

function scoreCell(check: CheckResult | undefined): number | string {
  return !check || check.status === "review" ? "" : check.score;
}

/** `grades.csv`: a row for each student, with a column for each check. What is not final is empty. */
export function gradesText(
  { students, ungraded, maxScore, version }: ClassResults,
  checks: readonly string[],
  held: ReadonlyMap<string, string>,
): string {
  const gradedRow = (student: StudentResult): (string | number)[] => {
    const { id, mark, latePenalty, result, notes, deducted } = student;
    const cost = deducted && `Comments took off ${deducted}.`;
    const waits = held.get(id);
    return [
      ...who(student),
      ...(waits ? ["review", ""] : ["graded", mark]),
      ...[maxScore, result.score, latePenalty, result.language],
      ...checks.map((id) => scoreCell(result.checks.find((check) => check.id === id))),
      plain([waits && `This student ${waits}.`, cost, ...notes].filter(Boolean).join(" ")),
      version,
    ];
  };
  const ungradedRow = (entry: Ungraded): (string | number)[] => [
    ...who(entry),
    ...["not graded", "", maxScore, "", "", ""],
    ...checks.map(() => ""),
    plain(entry.reason),
    version,
  ];
  return sheetText([
    [...HEADINGS, ...checks, "notes", "version"],
    ...students.map(gradedRow),
    ...ungraded.filter(({ kind }) => kind !== "stray").map(ungradedRow),
  ]);
}
