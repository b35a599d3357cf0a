import {
  type BehaviourCheck,
  broke,
  discard,
  fail,
  type Program,
  pass,
  review,
  type Trial,
  textsOf,
  upTo,
  type Verdict,
} from "@funfair/engine";
import fc from "fast-check";
import type { Conversation, ConversationCase } from "../conversation/conversation";
import {
  type LearnedPrompts,
  type Typed,
  type TypingOptions,
  typeLines,
} from "../conversation/typing";
import { offersToQuit } from "../conversation/wording";
import { type Heading, headingOf } from "../heading";
import { nth } from "../lists";
import { drawsIn, eventsAfter, shownIn } from "../text/events";
import { promptOf } from "../text/lines";
import { readNumbers } from "../text/numbers";

/** Invalid lines, typed at one question of an otherwise valid case. */
export interface Slip {
  /** The valid lines of the case. */
  lines: readonly string[];
  /** The index of the line before which the invalid ones are typed. */
  at: number;
  /** The invalid lines. */
  invalid: readonly string[];
}

/** Settings of the check that invalid input is asked for again. */
export interface RefusesInvalidSettings extends Heading {
  /** The questions to try, by name, each with its invalid lines. By default, all with their own. */
  invalid?: Readonly<Record<string, readonly string[]>>;
}

function closingNumbers({ transcript, turns }: Typed): number[] {
  const closing = eventsAfter(transcript, (turns.at(-1) ?? -1) + 1, Number.POSITIVE_INFINITY);
  return readNumbers(shownIn(closing)).map(({ value }) => value);
}

function holdsInOrder(numbers: readonly number[], wanted: readonly number[]): boolean {
  let found = 0;
  for (const number of numbers) if (Object.is(number, wanted[found])) found += 1;
  return found >= wanted.length;
}

/**
 * Judges one slip by its effect: after the invalid lines, the valid ones must still all be read,
 * and lead to the results that they give alone. What the program says in refusing is free.
 *
 * @example
 * ```ts
 * const prompts = await learnPrompts(program, [["2"], ["5"]]);
 * const slip = { lines: ["2"], at: 0, invalid: ["7", "many"] };
 * (await judgeSlip(program, prompts, slip)).status; // => "pass"
 * ```
 */
export async function judgeSlip(
  program: Program,
  prompts: LearnedPrompts,
  { lines, at, invalid }: Slip,
  options: TypingOptions = {},
): Promise<Verdict> {
  const type = (all: readonly string[]): Promise<Typed> =>
    typeLines(program, prompts, all, options);
  const usual = await type(lines);
  const usualTexts = textsOf(usual.transcript);
  const asked = usualTexts[usual.turns[at] ?? -1];
  // A valid case that goes wrong is a matter for other checks.
  const refusesValid = prompts.questions.includes(promptOf(usualTexts.at(-1) ?? ""));
  if (asked === undefined || broke(usual.transcript)) return broke(usual.transcript) ?? discard();
  const slipped = await type(lines.toSpliced(at, 0, ...invalid));
  const { transcript } = slipped;
  const crash = broke(transcript);
  if (crash) return crash;
  const read = slipped.turns.length - at;
  const last = nth(invalid, Math.max(0, Math.min(read, invalid.length) - 1));
  if (read <= invalid.length && offersToQuit(asked, last)) return discard();
  const lastPrompt = ({ transcript: run, turns }: Typed): string =>
    promptOf(textsOf(run)[(turns.at(-1) ?? -1) + 1] ?? "");
  const inStep =
    slipped.unread.length <= usual.unread.length &&
    transcript.ending.kind === usual.transcript.ending.kind &&
    (transcript.ending.kind !== "waiting" || lastPrompt(slipped) === lastPrompt(usual));
  const quoted = invalid
    .slice(0, read)
    .map((line) => `"${line}"`)
    .join(", then ");
  if (!inStep) {
    if (refusesValid && usual.transcript.ending.kind === "waiting") return discard();
    const shown = upTo(transcript, (slipped.turns[at + invalid.length] ?? Number.NaN) + 1);
    const message = `After ${quoted}, the program should have asked for a valid answer again.`;
    return fail(message, { transcript: shown, kind: "not asked again" });
  }
  const sameDice = drawsIn(transcript.events) === drawsIn(usual.transcript.events);
  if (!sameDice || holdsInOrder(closingNumbers(slipped), closingNumbers(usual))) return pass();
  const results = (typed: Typed): string => closingNumbers(typed).join(", ");
  const changed = `After ${quoted}, the results are ${results(slipped)}. Without that they are ${results(usual)}.`;
  // A count of the refused lines changes too, and may be meant. A result that follows their value is not.
  const otherValues = invalid.map((line) => line.replace(/^-?[1-9]\d*$/, "$&0"));
  const other = await type(lines.toSpliced(at, 0, ...otherValues));
  const usesThem = !broke(other.transcript) && results(other) !== results(slipped);
  return (usesThem ? fail : review)(changed, { transcript, kind: "counted" });
}

/**
 * The program asks again after each invalid answer, however many come in a row.
 *
 * @example
 * ```ts
 * const check = refusesInvalid(conversation({ dice: integers(1, 6) }));
 * (await check.play(context)).status; // => "pass"
 * ```
 */
export function refusesInvalid(
  game: Pick<Conversation<unknown>, "questions" | "prompts"> & {
    trial: Pick<Trial<ConversationCase, unknown>, "name" | "cases" | "examples">;
  },
  { invalid, ...heading }: RefusesInvalidSettings = {},
): BehaviourCheck {
  const tried = Object.entries(game.questions)
    .map(([name, question], at) => ({
      at,
      bad: invalid ? (invalid[name] ?? []) : question.invalid,
    }))
    .filter(({ bad }) => bad.length > 0);
  const linesOf = ({ answers }: ConversationCase): string[] => answers.map(String);
  const first = linesOf(nth(game.trial.examples ?? [], 0));
  const own = headingOf(heading, {
    id: "asks-again",
    rule: "It asks again after an invalid answer",
    points: 1,
    hint: "Keep asking until the answer is valid. Is an if enough for that?",
  });
  const slips: Trial<Slip, Verdict> = {
    name: `${own.id.replace(/\d/g, "")}-slips`,
    cases: fc.constantFrom(...tried).chain(({ at, bad }) =>
      fc.record({
        lines: game.trial.cases.map(linesOf),
        at: fc.constant(at),
        invalid: fc.array(fc.constantFrom(...bad), { minLength: 1, maxLength: 4 }),
      }),
    ),
    examples: tried.flatMap(({ at, bad }) =>
      [...bad.map((line) => [line]), [nth(bad, 0), nth(bad, 0)], [...bad, ...bad.toReversed()]].map(
        (lines) => ({ lines: first, at, invalid: lines }),
      ),
    ),
    runs: 8,
    play: async (context, slip) => judgeSlip(context.program, await game.prompts(context), slip),
  };
  return { ...own, play: ({ forAll }) => forAll(slips, (verdict) => verdict) };
}
