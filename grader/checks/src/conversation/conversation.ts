import type { Context, Trial } from "@funfair/engine";
import fc from "fast-check";
import { findList } from "../figures/list";
import { nth, range } from "../lists";
import { learnPrompts } from "./learn";
import type { Question } from "./questions";
import { type LearnedPrompts, type Typed, typeLines } from "./typing";

/** One case of a conversation. */
export interface ConversationCase {
  /** The answer to each question, in order. */
  answers: (string | number)[];
  /** The seed of the dice. */
  seed: number;
}

/** One case, played. */
export interface Round<Facts> extends Typed {
  /** The answers by name, with any lists that were printed; absent where a list was not found. */
  facts: Facts | undefined;
}

/** A list of random numbers that a program prints. */
export interface ListSettings<Facts> {
  /** How many items it has. */
  length(facts: Facts): number;
  /** The values that its items should have, which help to tell it from other numbers. */
  values: readonly number[];
}

/** The questions that a program asks, in order, and what it prints in answer. */
export interface Conversation<Facts> {
  /** By name. */
  questions: Readonly<Record<string, Question>>;
  /** Its cases, for `forAll`. */
  trial: Trial<ConversationCase, Round<Facts>>;
  /** Valid cases that depend on the grading's seed alone, to learn the program's ways from. */
  samples(context: Context): ConversationCase[];
  /** How this program's prompts are answered. */
  prompts(context: Context): Promise<LearnedPrompts>;
  /** The same conversation, with a printed list among its facts under `name`. */
  withList<Name extends string>(
    name: Name,
    settings: ListSettings<Facts>,
  ): Conversation<Facts & Record<Name, number[]>>;
}

/** The answers to some questions, by name. */
export type AnswersTo<Questions> = {
  [Name in keyof Questions]: Questions[Name] extends Question<infer Answer> ? Answer : never;
};

type Parts<Facts> = Omit<Conversation<Facts>, "withList">;

/** Plays every sample of a conversation. */
export async function playSamples<Facts>(
  { trial, samples }: Parts<Facts>,
  context: Context,
): Promise<Round<Facts>[]> {
  const rounds: Round<Facts>[] = [];
  for (const given of samples(context)) rounds.push(await trial.play(context, given));
  return rounds;
}

function completed<Facts>(parts: Parts<Facts>): Conversation<Facts> {
  function withList<Name extends string>(name: Name, { length, values }: ListSettings<Facts>) {
    const reader = async (context: Context) => {
      const showings = (await playSamples(parts, context)).flatMap(({ transcript, facts }) =>
        facts ? [{ events: transcript.events, length: length(facts) }] : [],
      );
      return findList(showings, (value) => values.includes(value));
    };
    type Fuller = Facts & Record<Name, number[]>;
    async function play(context: Context, given: ConversationCase): Promise<Round<Fuller>> {
      const { facts, ...typed } = await parts.trial.play(context, given);
      const read = await context.once(reader);
      const list = facts && read({ events: typed.transcript.events, length: length(facts) });
      return { ...typed, facts: list ? ({ ...facts, [name]: list } as Fuller) : undefined };
    }
    return completed<Fuller>({ ...parts, trial: { ...parts.trial, play } });
  }
  return { ...parts, withList };
}

/**
 * Describes a program by the questions that it asks, in order. The ready checks take it from there:
 * they get past pauses, name questions and menus, and keep in step where a question is left out.
 * An exercise with several conversations gives each a `name` of its own.
 *
 * @example
 * ```ts
 * const game = conversation({ dice: integers(1, 6) });
 * const { facts } = await game.trial.play(context, { answers: [3], seed: 1 });
 * facts; // => { dice: 3 }
 * ```
 */
export function conversation<Questions extends Record<string, Question>>(
  questions: Questions,
  { name = "rounds", cases: runs = 30 }: { name?: string; cases?: number } = {},
): Conversation<AnswersTo<Questions>> {
  const each = Object.values(questions);
  const cases = fc.record({ answers: fc.tuple(...each.map(({ valid }) => valid)), seed: fc.nat() });
  const most = Math.max(1, ...each.map(({ examples }) => examples.length));
  const examples = range(0, most - 1).map((index) => ({
    answers: each.map((question) => nth(question.examples, index % question.examples.length)),
    seed: index,
  }));

  // This is the seed of the trial's own cases, so that learning from them costs no further runs.
  const samples = (context: Context): ConversationCase[] => [
    ...examples,
    ...fc.sample(cases, { seed: context.seed(`trial ${name}`), numRuns: runs }),
  ];
  const learn = (context: Context): Promise<LearnedPrompts> =>
    learnPrompts(
      context.program,
      samples(context).map(({ answers }) => answers.map(String)),
    );
  const noRunsYet = async (): Promise<Map<string, Typed>> => new Map();

  async function play(context: Context, given: ConversationCase) {
    const played = await context.once(noRunsYet);
    const key = JSON.stringify([given.answers, given.seed]);
    const typed =
      played.get(key) ??
      (await typeLines(context.program, await context.once(learn), given.answers.map(String), {
        dice: { seed: given.seed },
        skipsQuestions: true,
      }));
    played.set(key, typed);
    const named = Object.keys(questions).map((question, at) => [question, given.answers[at]]);
    return { ...typed, facts: Object.fromEntries(named) as AnswersTo<Questions> };
  }

  return completed({
    questions,
    trial: { name, cases, examples, runs, play },
    samples,
    prompts: (context) => context.once(learn),
  });
}
