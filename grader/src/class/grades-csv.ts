import type { CheckResult } from "@funfair/engine/result";
import { plain } from "@funfair/support/plain";
import type { ClassResults, Person, StudentResult, Ungraded } from "./results";
import { sheetText } from "./sheet/cells";
import { WHOLE_UPLOAD } from "./whole-upload";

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

/** The checks that every student has. */
function sharedChecks(student: StudentResult | undefined): CheckResult[] {
  return student?.result.checks.filter(({ id }) => id !== WHOLE_UPLOAD) ?? [];
}

/** `grades.csv`: a row for each student, with a column for each check. What is not final is empty. */
export function gradesText(
  { students, ungraded, maxScore, version }: ClassResults,
  held: ReadonlyMap<string, string>,
): string {
  const checks = sharedChecks(students[0]).map(({ id }) => id);
  const gradedRow = (student: StudentResult): (string | number)[] => {
    const { id, mark, latePenalty, result, notes } = student;
    const waits = held.get(id);
    return [
      ...who(student),
      ...(waits ? ["review", ""] : ["graded", mark]),
      ...[maxScore, result.score, latePenalty, result.language],
      ...sharedChecks(student).map(({ status, score }) => (status === "review" ? "" : score)),
      plain([waits && `This student ${waits}.`, ...notes].filter(Boolean).join(" ")),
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
