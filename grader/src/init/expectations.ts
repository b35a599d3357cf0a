/** Chooses what a draft compares, from what the solution prints. */
import {
  answerReader,
  type CheckSpec,
  caseReader,
  type RecordedCheck,
  ReferenceFault,
  typedLines,
} from "@funfair/checks/declared";
import { numbersIn } from "@funfair/engine/numbers-in";
import type { Clues } from "./clues";
import { type Solution, tryRecording } from "./solution";

const MOST_PHRASES = 12;

/** Leaves out the words at either end that all the phrases share: "is even" and "is odd" lose "is". */
function shortened(phrases: string[][]): string[][] {
  const shared = (end: number): boolean =>
    phrases.every((words) => words.length > 1 && words.at(end) === phrases[0]?.at(end));
  if (phrases.length < 2) return phrases;
  if (shared(0)) return shortened(phrases.map((words) => words.slice(1)));
  return shared(-1) ? shortened(phrases.map((words) => words.slice(0, -1))) : phrases;
}

/** The solution's own words that its last output holds in some cases, and not in others. */
function varyingPhrases({ cases }: RecordedCheck, { wording }: Clues): string[] {
  const outputs = cases.map(({ outcome: { texts } }) => texts.at(-1) ?? "");
  const prompts = cases.flatMap(({ outcome: { texts } }) => texts.slice(0, -1)).join("\n");
  const varying = wording
    // A label goes with a number, which is compared by itself.
    .filter((text) => !/[:=$]\s*$/.test(text))
    .map((text) => text.replace(/^[^\p{L}]+|[^\p{L}]+$/gu, ""))
    .filter((phrase) => {
      if (!/^[\p{L}\d ,'-]+$/u.test(phrase)) return false;
      const whole = new RegExp(String.raw`(?<!\p{L})${phrase}(?!\p{L})`, "u");
      const count = outputs.filter((output) => whole.test(output)).length;
      return (
        count > 0 && count < outputs.length && !whole.test(prompts.split("\n").slice(1).join())
      );
    });
  const phrases = shortened([...new Set(varying)].map((phrase) => phrase.split(" ")));
  return phrases.slice(0, MOST_PHRASES).map((words) => words.join(" "));
}

function onlyEchoes(check: CheckSpec, { cases, key }: RecordedCheck): boolean {
  return cases.every(({ draw, outcome }) => {
    const given = caseReader(check)(draw);
    const typed = numbersIn([...typedLines(given), ...(given.args ?? [])].join(" "));
    const answers = key ? answerReader(key)(outcome.texts).flat() : [];
    return answers.every(({ text }) => typed.includes(numbersIn(text)[0] ?? 0));
  });
}

/** The checks that these inputs give, or the reason why the solution cannot run on them. */
export async function checksOn(
  solution: Solution,
  inputs: CheckSpec,
  clues: Clues,
): Promise<CheckSpec[] | ReferenceFault> {
  const asText = await tryRecording(solution, { ...inputs, same: ["text"] });
  if (asText instanceof ReferenceFault) return asText;
  const { writes, ...given } = inputs;
  const checks: CheckSpec[] = [];
  async function keep(id: string, rule: string, expected: Partial<CheckSpec>): Promise<void> {
    const check = { ...given, id, rule, ...expected };
    if (!((await tryRecording(solution, check)) instanceof ReferenceFault)) checks.push(check);
  }
  // A check that names no file gives the program no folder to write in.
  const folder = writes && !given.files?.length ? { writes } : {};
  const phrases = varyingPhrases(asText, clues);
  const numbers = await tryRecording(solution, { ...inputs, same: ["numbers"] });
  if (
    !(numbers instanceof ReferenceFault) &&
    !(phrases.length > 0 && onlyEchoes(inputs, numbers))
  ) {
    await keep("numbers", "It shows the right numbers", { same: ["numbers"], ...folder });
  }
  if (phrases.length > 0) {
    await keep("words", "It says the right thing in each case", { same: [{ phrases }], ...folder });
  }
  if (writes) await keep("files", `It writes ${writes.join(" and ")} correctly`, { writes });
  if (checks.length > 0) return checks;
  const outputs = asText.cases.map(({ outcome: { texts } }) => texts.at(-1) ?? "");
  if (outputs.join("").trim() === "" && !given.type) return [];
  const isPicture =
    outputs.some((it) => it.trim().includes("\n")) && !/\p{L}{3}/u.test(outputs.join());
  const isFree = given.type && outputs.join("").trim() !== "" && !given["end-of-input"];
  const same = [isPicture ? "exact" : "text"] as const;
  await keep("output", "It prints the right text", { same, ...(isFree && { prompts: "free" }) });
  return checks;
}
