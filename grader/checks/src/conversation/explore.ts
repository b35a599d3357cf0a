import type { Program, RunOptions, Transcript } from "@funfair/engine";
import { nth } from "../lists";
import { drawsIn, eventsAfter, shownIn } from "../text/events";
import { promptOf, shapeOf } from "../text/lines";
import { answersTo } from "./wording";

/** Some lines typed, and what came of them. */
export interface Attempt {
  /** The lines that were tried, without those of `start`. */
  lines: readonly string[];
  /** The whole run. */
  transcript: Transcript;
  /** What the program showed before the last line. */
  asked: string;
  /** What it showed after the last line. */
  text: string;
  /** Whether it then wanted another line. */
  waiting: boolean;
  /** The random numbers drawn in answer to the lines. */
  draws: number;
}

/** Where attempts begin. */
export interface Start {
  /** Lines that are typed before those that are tried. */
  start?: readonly string[];
  /** The dice, limits and other circumstances of each run. */
  options?: RunOptions;
}

/** What to look for among a program's prompts. */
export interface Goal extends Start {
  /** Whether an attempt is the one wanted, judged by its effect. */
  reached(attempt: Attempt): boolean | Promise<boolean>;
  /** The answers to try at a prompt, likeliest first. By default, those that would go on. */
  answers?(text: string): readonly string[];
  /** Whether to go on from an attempt that still waits. By default it does. */
  goesOn?(attempt: Attempt): boolean;
  /** What the lines have achieved that the prompt does not show. */
  progress?(lines: readonly string[]): unknown;
}

/** How a search went. */
export interface Exploration {
  /** The attempt that reached the goal, if one did. */
  found?: Attempt;
  /** Every attempt, beginning with the one that typed nothing. */
  tried: Attempt[];
  /** The attempt with the likeliest answer, or with none if there was no prompt. */
  likeliest: Attempt;
}

const MOST = { attempts: 60, lines: 6, runaways: 3 };

/** A prompt that has just been asked again is explored only when little else is left. */
const REFUSAL_COST = 8;

/**
 * Types some lines in a fresh run, and leaves.
 *
 * @example
 * ```ts
 * (await attempt(program, ["0"])).waiting; // => true
 * ```
 */
export async function attempt(
  program: Program,
  lines: readonly string[],
  { start = [], options }: Start = {},
): Promise<Attempt> {
  const all = [...start, ...lines];
  const transcript = await program.run({ ...options, lines: all });
  return {
    lines,
    transcript,
    asked: shownIn(eventsAfter(transcript, all.length - 1)),
    text: shownIn(eventsAfter(transcript, all.length)),
    waiting: transcript.ending.kind === "waiting",
    draws: drawsIn(eventsAfter(transcript, start.length + 1, Number.POSITIVE_INFINITY)),
  };
}

/**
 * Whether the last line of an attempt was met with silence, or with the same prompt again.
 *
 * @example
 * ```ts
 * wasRefused(await attempt(program, ["seven"])); // => true
 * ```
 */
export function wasRefused({ lines, asked, text, waiting }: Attempt): boolean {
  return lines.length > 0 && waiting && (text.trim() === "" || promptOf(text) === promptOf(asked));
}

/** Drops every line that makes no difference, such as an answer that was refused. */
async function shorten(program: Program, goal: Goal, found: Attempt): Promise<Attempt> {
  let shortest = found;
  for (let line = found.lines.length - 2; line >= 0; line--) {
    const shorter = await attempt(program, shortest.lines.toSpliced(line, 1), goal);
    if (await goal.reached(shorter)) shortest = shorter;
  }
  return shortest;
}

/**
 * Finds a way through pauses, name questions and menus. It tries answers, likeliest first, until
 * their effect is the one wanted. Each attempt is a fresh run, so a wrong answer does no harm.
 *
 * @example
 * ```ts
 * const { found } = await explore(program, { reached: ({ draws }) => draws > 0 });
 * found?.lines; // => ["1"]
 * ```
 */
export async function explore(program: Program, goal: Goal): Promise<Exploration> {
  const { answers = (text) => answersTo(text, "play") } = goal;
  const queue = [{ lines: [] as readonly string[], cost: 0 }];
  const seen = new Set<string>();
  const tried: Attempt[] = [];
  const outcome = (found?: Attempt): Exploration => ({
    found,
    tried,
    likeliest: tried[1] ?? nth(tried, 0),
  });
  const runaways = (): number => tried.filter((a) => a.transcript.ending.kind === "limit").length;
  while (tried.length < MOST.attempts && runaways() < MOST.runaways) {
    const next = queue.sort((a, b) => a.cost - b.cost).shift();
    if (!next) break;
    const made = await attempt(program, next.lines, goal);
    const { lines, text, asked } = made;
    tried.push(made);
    if (await goal.reached(made)) {
      const guessed = next.cost > lines.length;
      return outcome(guessed ? await shorten(program, goal, made) : made);
    }
    const state = `${goal.progress?.(lines)} ${shapeOf(text)}`;
    const goesOn = made.waiting && (goal.goesOn?.(made) ?? true);
    if (!goesOn || lines.length >= MOST.lines || seen.has(state)) continue;
    seen.add(state);
    const cost = next.cost + 1 + (wasRefused(made) ? REFUSAL_COST : 0);
    for (const [rank, answer] of answers(text.trim() === "" ? asked : text).entries()) {
      queue.push({ lines: [...lines, answer], cost: cost + rank });
    }
  }
  return outcome();
}
