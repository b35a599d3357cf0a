import {
  type Player,
  type Program,
  type RunOptions,
  type Transcript,
  textsOf,
} from "@funfair/engine";
import { typedIn } from "../text/events";
import { promptOf } from "../text/lines";
import { looksLikePause } from "./wording";

/** What has been learned of the prompts that one program adds to those of the handout. */
export interface LearnedPrompts {
  /** What to type before the first of the handout's questions. */
  opening: readonly string[];
  /** The answers to prompts that the program adds later, by {@link promptOf}. */
  added: ReadonlyMap<string, string>;
  /** The prompts at which it reads the handout's lines, in the order that it showed them. */
  questions: readonly string[];
}

/** The prompts of a program that adds none of its own. */
export const NOTHING_ADDED: LearnedPrompts = { opening: [], added: new Map(), questions: [] };

/** The circumstances of typing some lines. */
export interface TypingOptions extends Omit<RunOptions, "lines" | "player"> {
  /** Leaves a line out where the program goes straight on to the question of a later one. */
  skipsQuestions?: boolean;
}

/** A run in which the handout's lines were typed. */
export interface Typed {
  /** The whole run. */
  transcript: Transcript;
  /** For each line that was read, how many lines of any kind had been typed before it. */
  turns: number[];
  /** The lines that the program ended without reading. */
  unread: string[];
}

/** A program that adds more prompts than this to one run is asking without end. */
const MOST_ADDED = 200;

/**
 * Types the handout's lines, one at each of its questions, and answers the prompts between them.
 *
 * @example
 * ```ts
 * const prompts = await learnPrompts(program, [["2"], ["5"]]);
 * (await typeLines(program, prompts, ["3", "4"])).unread; // => ["4"]
 * ```
 */
export async function typeLines(
  program: Program,
  { opening, added, questions }: LearnedPrompts,
  lines: readonly string[],
  { skipsQuestions, ...options }: TypingOptions = {},
): Promise<Typed> {
  function addedAnswer(text: string): string | undefined {
    const prompt = promptOf(text);
    // A pause may come only in some cases, and so not have been met while learning.
    return (
      added.get(prompt) ?? (looksLikePause(text) && !questions.includes(prompt) ? "" : undefined)
    );
  }

  function lineFor(text: string, next: number): number {
    const asked = questions.indexOf(promptOf(text));
    const isOnlyOne = questions.lastIndexOf(promptOf(text)) === asked;
    return skipsQuestions && isOnlyOne && asked > next ? asked : next;
  }

  // Lines that are given ahead are quicker than a player, and most programs add nothing.
  if (added.size === 0) {
    const transcript = await program.run({ ...options, lines: [...opening, ...lines] });
    const read = Math.min(lines.length, typedIn(transcript.events).length - opening.length);
    const texts = textsOf(transcript).slice(opening.length);
    const prompts = transcript.ending.kind === "waiting" ? texts : texts.slice(0, -1);
    if (prompts.every((text, at) => addedAnswer(text) === undefined && lineFor(text, at) === at)) {
      const turns = prompts.slice(0, Math.max(0, read)).map((_, at) => opening.length + at);
      return { transcript, turns, unread: lines.slice(turns.length) };
    }
  }

  const turns: number[] = [];
  let next = 0;
  const player: Player = ({ text, typed }) => {
    const answer = typed - turns.length < MOST_ADDED ? addedAnswer(text) : undefined;
    if (answer !== undefined || next >= lines.length) return answer;
    next = lineFor(text, next);
    turns.push(typed);
    return lines[next++];
  };
  const transcript = await program.run({ ...options, lines: opening, player });
  return { transcript, turns, unread: lines.slice(next) };
}
