/** `use: asks-again`. The reference shows which lines are invalid: those that it asks again after. */
import type { BehaviourCheck } from "@funfair/engine";
import { type Conversation, conversation } from "../conversation/conversation";
import { oneOf } from "../conversation/questions";
import { NOTHING_ADDED } from "../conversation/typing";
import { judgeSlip, refusesInvalid } from "../ready/refuses-invalid";
import { caseReader, type Given, shapeOfCases, typedLines } from "./given";
import { outcomeOf, type Reference } from "./outcome";
import { type CaseSource, type RecordedCheck, ReferenceFault } from "./recording";
import { sampleCases, shapesIn } from "./sample";
import type { CheckSpec } from "./spec";
import type { Draw } from "./values";

const MOST_QUESTIONS = 8;
const SAMPLE = 12;

/** Lines just outside each range, and those that are invalid for most questions. */
function likelyInvalid(check: CheckSpec): string[] {
  const outside = shapesIn(shapeOfCases(check)).flatMap((shape) => {
    if (shape.kind !== "number") return [];
    const { range, places = 0 } = shape;
    const units = [range[0] - 1, range[1] + 1, range[1] + 100 * 10 ** places];
    return units.map((each) => (each / 10 ** places).toFixed(places));
  });
  return [...new Set([...outside, "0", "-1", "many"])];
}

/** An ordinary case of a check, rather than one at the ends of its ranges. */
export function usualCase(check: CheckSpec, seed: number): Given {
  const { draws } = sampleCases(check, { seed, count: SAMPLE, written: [] });
  return caseReader(check)(draws.at(-1) as Draw);
}

/** Finds the lines that the reference refuses at each of its questions. */
export async function recordQuestions(
  check: CheckSpec,
  reference: Reference,
  seed: number,
): Promise<RecordedCheck["questions"]> {
  const given = usualCase(check, seed);
  const { texts } = await outcomeOf(check, reference, given);
  const lines = typedLines(given).slice(0, texts.length - 1);
  const named = check.settings?.invalid as string[] | undefined;
  const questions = lines.map((line) => ({ line, invalid: [] as string[] }));
  for (const [at, { invalid }] of questions.slice(0, MOST_QUESTIONS).entries()) {
    for (const line of named ?? likelyInvalid(check)) {
      const slip = { lines, at, invalid: [line, line] };
      const { status } = await judgeSlip(reference.program, NOTHING_ADDED, slip);
      if (status === "pass") invalid.push(line);
    }
  }
  const refused = questions.flatMap(({ invalid }) => invalid);
  const taken = named?.find((line) => !refused.includes(line));
  if (taken === undefined && refused.length > 0) return questions;
  throw new ReferenceFault(
    `The reference does not ask again after ${taken === undefined ? "any line that was tried" : `"${taken}"`}.`,
    "Give the valid lines as `type`, and lines that the reference refuses as `invalid`.",
  );
}

/** A conversation of these very lines. */
export function conversationOf(lines: readonly string[]): Conversation<unknown> {
  const questions = Object.fromEntries(lines.map((line, at) => [`line ${at}`, oneOf([line])]));
  return conversation(questions, { cases: 1 });
}

/** The check that a program asks again wherever the reference does. */
export function asksAgain(check: CheckSpec, source: CaseSource): BehaviourCheck {
  return {
    id: check.id,
    rule: "It asks again after an invalid answer",
    points: 1,
    hint: "Keep asking until the answer is valid. Is an if enough for that?",
    async play(context) {
      const { questions = [] } = await source
        .recorded(check, context.language, context.seed("cases"))
        .finally(() => source.release?.());
      const invalid = Object.fromEntries(questions.map((it, at) => [`line ${at}`, it.invalid]));
      const game = conversationOf(questions.map(({ line }) => line));
      return refusesInvalid(game, { invalid }).play(context);
    },
  };
}
