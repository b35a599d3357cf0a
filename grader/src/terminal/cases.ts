import {
  type CheckSpec,
  caseReader,
  describeCase,
  labelledAnswers,
  type Pool,
  phrasesIn,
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
  const answers = (key ? labelledAnswers(key, texts) : []).map(({ label, numbers }) =>
    [...clipped(numbers, MOST.numbers), ...(label ? [`(${label})`] : [])].join(" "),
  );
  const shown = printed.length > MOST.lines ? ["…", ...printed.slice(-MOST.lines)] : printed;
  return [
    `  With ${plain(describeCase({ ...caseReader(check)(draw), calls }))}:`,
    ...shown.map((line) => colors.dim(`      ${plain(line).trimEnd()}`)),
    ...(waiting ? ["    The reference is still waiting for input here."] : []),
    ...(results.length > 0 ? [`    Results: ${plain(results.join(", "))}`] : []),
    ...(key ? [`    Answers: ${plain(answers.join(", ")) || "none"}`] : []),
  ];
}

/** How many cases have each phrase, so that the author sees a category which is never reached. */
function showPhrases({ same, cases }: RecordedCheck): string[] {
  return same.flatMap((each) => {
    if (typeof each === "string") return [];
    const found = cases.map(({ outcome: { texts } }) => phrasesIn(texts, each.phrases));
    const counts = each.phrases.map(
      (phrase) => `"${phrase}" ${found.filter((phrases) => phrases.includes(phrase)).length}`,
    );
    return plain(`  Cases with each phrase: ${counts.join(", ")}`);
  });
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
      ...showPhrases(recorded),
    ];
  });
}
