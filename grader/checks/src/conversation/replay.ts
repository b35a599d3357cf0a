import type { Source } from "@funfair/engine";
import { typedIn } from "../text/events";
import { linesOf, promptOf, wordsOf } from "../text/lines";
import type { Attempt } from "./explore";
import type { Prober } from "./prober";
import { answersTo } from "./wording";

/** How a program gets from the end of one game to the start of the next. */
export interface Replay {
  /** What gets past any pause between the game's end and the question. */
  pause: readonly string[];
  /** A phrase that the question has, and no turn of the game. Absent if nothing is asked. */
  question?: string;
  /** A reply that starts another game, if there is one. */
  yes?: string;
  /** What gets from that reply to the game's first turn. */
  restart: readonly string[];
}

/** What only the exercise can tell about its game. */
export interface GameSigns {
  /** Texts that the program has shown in the course of a game. */
  turns: readonly string[];
  /** Whether a text surely shows a turn of the game. */
  showsTurn(text: string): boolean;
  /** Whether a text may be a game's first turn, in wording that has not been met yet. */
  mayShowTurn?(text: string): boolean;
}

const ANOTHER_GAME = /pl\w+ (\w+ )?again|again ?\?|another (game|round|go)|replay|rematch/i;

/**
 * Whether a text seems to offer another game. It only breaks ties: prompts are learned by effect.
 *
 * @example
 * ```ts
 * looksLikeReplay("Would you like to play again? "); // => true
 * ```
 */
export function looksLikeReplay(text: string): boolean {
  return ANOTHER_GAME.test(text);
}

/**
 * The sentences of a text, each reduced to its words, so that `Game 1!` and `Game 2!` are one.
 *
 * @example
 * ```ts
 * phrasesOf("Game 2! Are you ready?"); // => ["game", "are you ready"]
 * ```
 */
export function phrasesOf(text: string): string[] {
  const sentences = linesOf(text).flatMap((line) => line.split(/[.!?]/));
  return sentences.map((each) => wordsOf(each).join(" ")).filter((phrase) => phrase !== "");
}

/** Whether a text is a turn of the game, and ends with one of the prompts for a move. */
export function awaitsMove({ turns, showsTurn }: GameSigns, text: string): boolean {
  return showsTurn(text) && !looksLikeReplay(text) && turns.map(promptOf).includes(promptOf(text));
}

/**
 * Whether a text is the play-again question: the one that was learned, or the like of one.
 *
 * @example
 * ```ts
 * isReplayQuestion({ question: "one more", showsTurn: () => false }, "One more? "); // => true
 * ```
 */
export function isReplayQuestion(
  { question, showsTurn }: Replay & GameSigns,
  text: string,
): boolean {
  if (question && phrasesOf(text).includes(question)) return true;
  return looksLikeReplay(text) && !showsTurn(text);
}

async function endsAfter(prober: Prober, lines: readonly string[]): Promise<boolean> {
  const { ending, events } = (await prober.tryUnknown(lines)).transcript;
  return ending.kind === "finished" && typedIn(events).length === lines.length;
}

/**
 * Whether these lines have ended a game: the program ends, or offers another game, or a no ends it.
 *
 * @example
 * ```ts
 * await isGameOver(new Prober(program), ["2"]); // => true
 * ```
 */
export async function isGameOver(prober: Prober, lines: readonly string[]): Promise<boolean> {
  const { text, waiting } = await prober.tryUnknown(lines);
  if (looksLikeReplay(text)) return true;
  return endsAfter(prober, waiting ? [...lines, "n"] : lines);
}

/**
 * Learns what follows the game that the lines `game` play to its end. The reply that starts another
 * is found by its effect, even if it is a word of the program's own or means no.
 *
 * @example
 * ```ts
 * const signs = { turns: [], showsTurn: () => false };
 * (await learnReplay(new Prober(program), ["2"], signs)).question; // => undefined
 * ```
 */
export async function learnReplay(
  prober: Prober,
  game: readonly string[],
  signs: GameSigns,
): Promise<Replay> {
  const paused = !(await isGameOver(prober, game)) && (await isGameOver(prober, [...game, ""]));
  const pause = paused ? [""] : [];
  const start = [...game, ...pause];
  const { text, waiting } = await prober.type(start);
  const playsOn = awaitsMove(signs, text) && !(await endsAfter(prober, [...start, "n"]));
  if (!waiting || playsOn) return { pause, restart: [] };
  const common = new Set(signs.turns.flatMap(phrasesOf));
  const question = phrasesOf(text).findLast((phrase) => !common.has(phrase)) ?? "";
  const hasBegun = ({ text, waiting }: Attempt): boolean =>
    signs.showsTurn(text) || (waiting && !looksLikeReplay(text) && !!signs.mayShowTurn?.(text));
  const { found } = await prober.explore({
    start,
    reached: (attempt) => attempt.lines.length > 0 && hasBegun(attempt),
    answers: (asked) => [
      ...new Set(["y", "Y", "yes", ...answersTo(asked, "play"), "YES", "n", "2", "0"]),
    ],
  });
  const [yes, ...restart] = found?.lines ?? [];
  return { pause, question, yes, restart };
}

/**
 * Whether there is a play-again question: one that is asked, or one that is only in the source.
 *
 * @example
 * ```ts
 * hasReplayQuestion(context.source, { question: "one more", pause: [], restart: [] }); // => true
 * ```
 */
export function hasReplayQuestion({ files }: Source, { question }: Replay): boolean {
  const strings = files.flatMap((file) => file.strings);
  return question !== undefined || strings.some(({ text }) => looksLikeReplay(text));
}
