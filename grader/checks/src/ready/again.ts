import {
  type BehaviourCheck,
  broke,
  type Context,
  discard,
  fail,
  pass,
  type Verdict,
} from "@funfair/engine";
import fc from "fast-check";
import type { Conversation, ConversationCase } from "../conversation/conversation";
import { type Typed, typeLines } from "../conversation/typing";
import { agrees } from "../figures/agreement";
import { figuresIn } from "../figures/figures";
import { type Heading, headingOf } from "../heading";
import { nth, range } from "../lists";
import { eventsAfter } from "../text/events";
import { type GameEnd, NO_SECOND_GAME, obeysReplies, type ReplyWords } from "./replies";
import type { ShowsSettings } from "./shows";

/** Settings of the check that a program offers another round. The words are `y` and `n` by default. */
export interface PlaysAgainSettings extends Heading, Partial<ReplyWords> {}

/** Settings of the check that a second round owes nothing to the first. */
export interface StartsAfreshSettings<Facts> extends ShowsSettings<Facts> {
  /** The reply that starts another round; `y` by default. */
  yes?: string;
}

async function typeAll<Facts>(
  game: Conversation<Facts>,
  context: Context,
  lines: readonly (string | number)[],
): Promise<Typed> {
  return typeLines(context.program, await game.prompts(context), lines.map(String));
}

/**
 * After a round the program asks whether to play again, and each reply does what it should.
 *
 * @example
 * ```ts
 * const check = playsAgain(conversation({ dice: integers(1, 6) }), { yes: ["y", "Yes"] });
 * (await check.play(context)).message; // => "The game is over, so the program should ask whether to play again."
 * ```
 */
export function playsAgain<Facts>(
  game: Conversation<Facts>,
  { yes = ["y"], no = ["n"], ...heading }: PlaysAgainSettings = {},
): BehaviourCheck {
  async function play(context: Context, count: number, replies: readonly string[]) {
    const { answers } = nth(game.samples(context), -1);
    const rounds = range(0, count - 1);
    const lines = rounds.flatMap((round) => [...answers, ...replies.slice(round, round + 1)]);
    const { transcript, turns } = await typeAll(game, context, lines);
    const wanted = turns.length + (transcript.ending.kind === "waiting" ? 1 : 0);
    const games = rounds.map((round): GameEnd => {
      const end = round * (answers.length + 1) + answers.length;
      const next = wanted > end ? "asked" : "ended";
      return { begun: turns.length >= end, outcome: "completed", next, closing: "" };
    });
    return { games, transcript };
  }

  return {
    ...headingOf(heading, {
      id: "play-again",
      rule: `After each round, ${yes[0]} plays again and ${no[0]} ends the program`,
      points: 1,
      hint: "Which loop takes the program from one round to the next?",
    }),
    play: (context) => obeysReplies(context, (...plan) => play(context, ...plan), { yes, no }),
  };
}

/**
 * A second round shows the value that its own answers give, with nothing carried over from the
 * first. Further numbers, such as a running total, cost nothing. The value must follow from the
 * answers alone, and not from the dice.
 *
 * @example
 * ```ts
 * const game = conversation({ dice: integers(1, 6) });
 * startsAfresh(game, { name: "number of dice", value: ({ dice }) => dice }).id; // => "fresh-round"
 * ```
 */
export function startsAfresh<Facts>(
  game: Conversation<Facts>,
  settings: StartsAfreshSettings<Facts>,
): BehaviourCheck {
  const { name, value, yes = "y" } = settings;

  async function judge(context: Context, [first, second]: ConversationCase[]): Promise<Verdict> {
    if (!first || !second) return discard();
    const alone = await game.trial.play(context, second);
    const right = alone.facts && value(alone.facts);
    const holdsIt = ({ transcript }: Typed, typed: number): boolean =>
      figuresIn(eventsAfter(transcript, typed, Number.POSITIVE_INFINITY)).some(
        (figure) => right !== undefined && agrees(figure, right, settings),
      );
    // A first round that is wrong, and a second that never begins, are matters for other checks.
    if (!holdsIt(alone, 0)) return discard(`No first round showed the right ${name}.`);
    const both = await typeAll(game, context, [...first.answers, yes, ...second.answers]);
    const { transcript, turns, unread } = both;
    const reply = turns[first.answers.length];
    if (reply === undefined || unread.length > 0) {
      return (
        broke(transcript) ?? fail("No second round began.", { transcript, cause: NO_SECOND_GAME })
      );
    }
    if (holdsIt(both, reply + 1)) return pass();
    const message = `In the second round the ${name} should be ${right}, as it is when that round is played alone.`;
    return broke(transcript) ?? fail(message, { transcript });
  }

  const pairs = {
    name: "two-rounds",
    cases: fc.array(game.trial.cases, { minLength: 2, maxLength: 2 }),
    runs: 15,
    play: judge,
  };
  return {
    ...headingOf(settings, {
      id: "fresh-round",
      rule: "Each round starts afresh",
      points: 1,
      hint: "Which variables still hold their values from the round before?",
    }),
    play: ({ forAll }) => forAll(pairs, (verdict) => verdict),
  };
}
