import type { Program, Transcript } from "@funfair/engine";
import { item } from "../item";
import { after, drawsIn, promptOf, shapeOf, since, textOf } from "./turns";

/** Some lines typed, and what came of them. */
export interface Attempt {
  lines: readonly string[];
  transcript: Transcript;
  /** What the program printed before the last line, and after it. */
  asked: string;
  text: string;
  /** The random numbers drawn in answer to the lines. */
  draws: number;
}

/** What to look for among a program's prompts. */
export interface Quest {
  /** The answers to try at a prompt, likeliest first. */
  answers(text: string): readonly string[];
  /** Whether an attempt is the one wanted. */
  found(attempt: Attempt): boolean | Promise<boolean>;
  /** What the lines have achieved that the prompt does not show. */
  progress?(lines: readonly string[]): unknown;
}

/** How a search went. */
export interface Search {
  found?: Attempt;
  tried: Attempt[];
  /** The attempt with nothing typed, and the one with the likeliest answer if there was a prompt. */
  first: Attempt;
  likeliest: Attempt;
}

const LIMITS = { attempts: 60, lines: 6, runaways: 3, draws: 5_000_000 };
/** Fewer draws than this pick a greeting or the like; more mean that fleas are jumping. */
export const FEW_DRAWS = 20;
/** A prompt that has just been asked again is explored only when little else is left. */
const REFUSAL_COST = 8;

/** Types `start`, then `lines`, and leaves. */
export async function attempt(
  program: Program,
  start: readonly string[],
  lines: readonly string[],
): Promise<Attempt> {
  const all = [...start, ...lines];
  const transcript = await program.run({ lines: all, stopAfter: { draws: LIMITS.draws } });
  return {
    lines,
    transcript,
    asked: textOf(after(transcript, all.length - 1)),
    text: textOf(after(transcript, all.length)),
    draws: drawsIn(since(transcript, start.length + 1)),
  };
}

/** Drops every line that makes no difference, such as an answer that was refused. */
async function shorten(
  program: Program,
  start: readonly string[],
  quest: Quest,
  found: Attempt,
): Promise<Attempt> {
  let best = found;
  for (let line = best.lines.length - 2; line >= 0; line--) {
    const shorter = await attempt(program, start, best.lines.toSpliced(line, 1));
    if (await quest.found(shorter)) best = shorter;
  }
  return best;
}

/**
 * Tries answers to the prompts that follow `start`, likeliest first, until their effect is the one
 * wanted. Each attempt is a fresh run, so a wrong answer does no harm.
 */
export async function explore(
  program: Program,
  start: readonly string[],
  quest: Quest,
): Promise<Search> {
  const queue = [{ lines: [] as readonly string[], cost: 0 }];
  const seen = new Set<string>();
  const tried: Attempt[] = [];
  const outcome = (found?: Attempt): Search => ({
    found,
    tried,
    first: item(tried, 0),
    likeliest: tried[1] ?? item(tried, 0),
  });
  const runaways = (): number => tried.filter((a) => a.transcript.ending.kind === "limit").length;
  while (tried.length < LIMITS.attempts && runaways() < LIMITS.runaways) {
    const next = queue.sort((a, b) => a.cost - b.cost).shift();
    if (!next) break;
    const made = await attempt(program, start, next.lines);
    const { lines, text, asked, draws, transcript } = made;
    tried.push(made);
    if (await quest.found(made)) {
      const guessed = next.cost > lines.length;
      return outcome(guessed ? await shorten(program, start, quest, made) : made);
    }
    const state = `${quest.progress?.(lines)} ${shapeOf(text)}`;
    const goesOn = transcript.ending.kind === "waiting" && draws <= FEW_DRAWS;
    if (!goesOn || lines.length >= LIMITS.lines || seen.has(state)) continue;
    seen.add(state);
    const silent = text.trim() === "";
    const refused = lines.length > 0 && (silent || promptOf(text) === promptOf(asked));
    const cost = next.cost + 1 + (refused ? REFUSAL_COST : 0);
    for (const [rank, answer] of quest.answers(silent ? asked : text).entries()) {
      queue.push({ lines: [...lines, answer], cost: cost + rank });
    }
  }
  return outcome();
}
