import { broke, type Context, fail, pass, textsOf, type Verdict } from "@funfair/engine";
import type { Leeway } from "../answers/precision";
import { sameNumbers } from "../answers/same-numbers";
import { sameAfterInput } from "../compare/after-input";
import { type PhraseCase, type Spoken, samePhrases } from "../compare/phrases";
import { callFailure } from "../compare/results";
import { exactDifference, lineDifference, says, textDifference } from "../compare/text";
import type { Typed } from "../conversation/typing";
import { typedIn } from "../text/events";
import type { Outcome, RecordedCheck } from "./recording";
import type { CheckSpec } from "./spec";

/** One case: what the reference did, and the student's run. */
export interface Pair extends Typed {
  expected: Outcome;
  /** How many of the lines the reference left unread. */
  spare: number;
}

/** Judges one case. */
export type Rule = (pair: Pair) => Verdict;

/** Says how one case differs from the reference's in one respect, if it does. */
type Difference = (pair: Pair) => string | undefined;

function leewayOf({ within, decimals }: CheckSpec): Leeway {
  if (typeof within !== "string") return { within, decimals };
  return { withinShare: Number.parseFloat(within) / 100, decimals };
}

/** What a failure should add where the program and the lines fell out of step. */
export function outOfStep({ transcript, unread, spare, expected }: Pair): string {
  if (unread.length > spare) return `The program ended without reading "${unread[0]}".`;
  const wantsMore = transcript.ending.kind === "waiting" && !expected.waiting;
  return wantsMore ? "The program wanted more input after the last line." : "";
}

function phraseCaseOf({ expected: { texts }, transcript, turns: [first = -1] }: Pair): PhraseCase {
  const from = (all: readonly string[], turn: number): Spoken => {
    const start = texts.length === 1 ? 0 : turn;
    return { opening: all.slice(0, start), texts: all.slice(start) };
  };
  const typed = typedIn(transcript.events);
  return { wanted: from(texts, 1), shown: from(textsOf(transcript), first + 1), typed };
}

function repliesOf({ expected, transcript, turns }: Pair) {
  const all = textsOf(transcript);
  const shown = [all[turns[0] ?? 0] ?? "", ...turns.map((turn) => all[turn + 1] ?? "")];
  const goesOn = all.length > (turns.at(-1) ?? -1) + 2 || transcript.ending.kind === "waiting";
  return { wanted: expected.texts, shown, asksMore: goesOn && !expected.waiting };
}

function textRule(same: "text" | "exact", check: CheckSpec, played: readonly Pair[]): Difference {
  const compare = same === "text" ? textDifference : exactDifference;
  const afterInput = check.prompts === "free" && sameAfterInput(compare, played.map(repliesOf));
  return (pair) => {
    const [wanted, shown] = [pair.expected.texts, textsOf(pair.transcript)];
    // A program that reads all its input first has no typed lines to end the lines of its prompts.
    const readsFirst = shown.slice(0, -1).every((text, at) => at === 0 || text === "");
    const readsAll = pair.transcript.events.some(({ kind }) => kind === "end-of-input");
    const asPiped = (texts: readonly string[]): string[] => [texts.join("")];
    if (readsAll && readsFirst && !compare(asPiped(wanted), asPiped(shown))) return undefined;
    return afterInput ? afterInput(repliesOf(pair)) : compare(wanted, shown);
  };
}

function fileDifference(name: string, { expected, transcript }: Pair): string | undefined {
  const [wanted, left] = [expected.files?.[name], transcript.files?.[name]];
  if (wanted === undefined) return left === undefined ? undefined : `There should be no ${name}.`;
  if (left === undefined) return `The program should write ${name}, but there is no such file.`;
  if (left === "" && wanted.trim() !== "") return `${name} is empty. Was it closed after writing?`;
  return lineDifference(name, wanted, left);
}

/** Learns what it can from the cases that were played, and gives the rule that judges any case. */
export function ruleFor(
  check: CheckSpec,
  { same, key, voids = [], language }: RecordedCheck,
  played: readonly Pair[],
  student: Pick<Context, "language" | "source">,
): Rule {
  const whole = played.filter(({ transcript }) => !broke(transcript));
  const source = student.source.files.map(({ text }) => text).join("\n");
  const numbers = key && sameNumbers(key, whole, leewayOf(check), source);
  const differences = same.map((each): Difference => {
    if (each === "text" || each === "exact") return textRule(each, check, whole);
    if (typeof each === "string") return () => undefined;
    const cases = new Map(whole.map((pair) => [pair, phraseCaseOf(pair)]));
    const rule = samePhrases(each.phrases, [...cases.values()], source);
    return (pair) => rule(cases.get(pair) ?? phraseCaseOf(pair));
  });
  const callRules = {
    results: same.includes("result"),
    arguments: same.includes("arguments"),
    // One language's types of exception mean nothing in another.
    throws: language === student.language ? (check.throws ?? []) : [],
    voids,
    leeway: leewayOf(check),
  };

  function judge(pair: Pair): Verdict {
    const { transcript } = pair;
    const texts = textsOf(transcript);
    const faults = [
      ...differences.map((difference) => difference(pair)),
      ...(check.says ?? []).map((it) =>
        says(texts, it) ? undefined : `The program should say "${it}".`,
      ),
      ...(check.writes ?? []).map((name) => fileDifference(name, pair)),
    ];
    const at = faults.findIndex(Boolean);
    if (at >= 0) return fail(faults[at] as string, { transcript, kind: `difference ${at}` });
    return numbers?.(pair) ?? pass();
  }

  return (pair) => {
    const stopped =
      callFailure(pair.expected, pair.transcript, callRules) ?? broke(pair.transcript);
    if (stopped) return stopped;
    const verdict = judge(pair);
    const note = verdict.status === "fail" && outOfStep(pair);
    return note ? { ...verdict, message: `${verdict.message}\n${note}` } : verdict;
  };
}
