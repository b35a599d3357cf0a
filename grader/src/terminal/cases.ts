import {
  answerReader,
  type CheckSpec,
  caseReader,
  describeCase,
  type Pool,
  type RecordedCase,
  type RecordedCheck,
} from "@funfair/checks/declared";
import { counted } from "@funfair/engine";
import { plain } from "@funfair/support/plain";
import { colors } from "./colors";

const MOST = { cases: 3, lines: 8, numbers: 12 };

function clipped(items: readonly string[], most: number): string[] {
  return items.length > most ? [...items.slice(0, most), "…"] : [...items];
}

function showCase(
  check: CheckSpec,
  { key }: RecordedCheck,
  { draw, outcome }: RecordedCase,
): string[] {
  const { texts, calls, returns = [], waiting } = outcome;
  const printed = texts.flatMap((text) => text.split("\n")).filter((line) => line.trim() !== "");
  const results = returns.flatMap((each) => {
    if (each?.thrown) return [`throws ${each.thrown.type}`];
    return each && each.value !== null && !each.instanceOf ? [JSON.stringify(each.value)] : [];
  });
  const answers = (key ? answerReader(key)(texts) : []).flatMap((cells, at) => {
    const { label, counts } = key?.answers[at] ?? {};
    const numbers = clipped(
      cells.map(({ text }) => text),
      MOST.numbers,
    ).join(" ");
    return counts && cells.length > 0 ? [label ? `${numbers} (${label})` : numbers] : [];
  });
  const shown = printed.length > MOST.lines ? ["…", ...printed.slice(-MOST.lines)] : printed;
  return [
    `  With ${plain(describeCase({ ...caseReader(check)(draw), calls }))}:`,
    ...shown.map((line) => colors.dim(`      ${plain(line).trimEnd()}`)),
    ...(waiting ? ["    The reference is still waiting for input here."] : []),
    ...(results.length > 0 ? [`    Results: ${plain(results.join(", "))}`] : []),
    ...(key ? [`    Answers: ${plain(answers.join(", ")) || "none"}`] : []),
  ];
}

/** A few cases of each check, with the numbers in them that count as answers. */
export function showCases({ exercise, references: [reference] }: Pool): string[] {
  return exercise.checks.flatMap((check) => {
    const recorded = reference?.checks[check.id];
    if (!recorded) return [];
    const { cases, questions } = recorded;
    if (questions) {
      const refused = questions.map(({ line, invalid }) =>
        plain(`  Before "${line}", it must refuse: ${invalid.join(", ") || "nothing"}`),
      );
      return ["", colors.bold(check.id), ...refused];
    }
    const heading = `${colors.bold(check.id)}: ${counted(cases.length, "case")}, such as`;
    return [
      "",
      heading,
      ...cases.slice(-MOST.cases).flatMap((it) => showCase(check, recorded, it)),
    ];
  });
}
