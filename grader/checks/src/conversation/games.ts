import type { Dice, Program, Transcript } from "@funfair/engine";
import { awaitsMove, type GameSigns, isReplayQuestion, type Replay } from "./replay";
import { type Heard, type Talk, talkTo } from "./talk";

/** One game of a program that offers to play again. */
export interface PlayedGame {
  /** All that was printed from the game's start until the first move was due. */
  opening: string;
  /** How many lines had been typed by then. */
  typedAtStart: number;
  /** Whether its first turn was shown. */
  begun: boolean;
  /**
   * - `completed`: it was played to its proper end.
   * - `abandoned`: the program ended the game, or itself, before that.
   * - `stuck`: it went on, and got no nearer to its end.
   * - `unreadable`: the program wanted input, and the player could not tell for what.
   */
  outcome: "completed" | "abandoned" | "stuck" | "unreadable";
  /** How many lines had been typed when the game was over. */
  typed: number;
  /** What the program printed then. */
  closing: string;
  /** What it did then. `waited` means that it wanted input without a word. */
  next: "asked" | "played on" | "waited" | "ended";
}

/** One run of such a program, as the player understood it. */
export interface Games<Game = PlayedGame> {
  /** The whole run. */
  transcript: Transcript;
  /** Each reply that was meant to start a game adds one, even if none began. */
  games: Game[];
}

/** What the exercise knows of a game: all but what comes before and after it. */
export type Moves<Game extends PlayedGame> = Omit<
  Game,
  "opening" | "typedAtStart" | "typed" | "closing" | "next"
>;

/** How to get through the games of one run. */
export interface GamesPlan {
  /** What to say after each game. By default, a yes that works between games, and then nothing. */
  replies?: readonly string[];
  /** The run's dice. */
  dice?: Dice;
  /** Whether a game may follow the one before with no question between them. */
  runsOn?: boolean;
}

/** What an exercise does to play its games. */
export interface GamePlayer<Game extends PlayedGame> extends Replay, GameSigns {
  /** For each game, the lines that get to its first turn. */
  openings: readonly (readonly string[])[];
  /** Plays one game from its first turn until it is over, and gives what was heard last. */
  play(index: number, opening: string, first: Heard): Talk<[Moves<Game>, Heard]>;
}

const FAREWELL = /\b(press|hit)\b.*\b(exit|quit|close)/i;

function whatNext(player: GamePlayer<PlayedGame>, { text, waiting }: Heard): PlayedGame["next"] {
  if (!waiting) return "ended";
  if (!isReplayQuestion(player, text) && awaitsMove(player, text)) return "played on";
  return text.trim() === "" ? "waited" : "asked";
}

/**
 * Plays several games in one run: it gets past what comes before and after each, and answers the
 * play-again question. It leaves after a game that was not completed.
 *
 * @example
 * ```ts
 * const { games } = await playGames(program, {
 *   openings: [[]],
 *   pause: [],
 *   *play() {
 *     return [{ begun: true, outcome: "completed" }, yield "2"];
 *   },
 *   turns: [],
 *   showsTurn: () => false,
 * });
 * games[0].next; // => "ended"
 * ```
 */
export async function playGames<Game extends PlayedGame>(
  program: Program,
  player: GamePlayer<Game>,
  { replies, dice, runsOn }: GamesPlan = {},
): Promise<Games<Game>> {
  const games: Game[] = [];
  function* playAll(first: Heard): Talk<void> {
    let heard = first;
    for (const [index, lines] of player.openings.entries()) {
      let opening = heard.text;
      for (const line of lines) {
        if (!heard.waiting) break;
        heard = yield line;
        opening += `\n${heard.text}`;
      }
      const before = { opening, typedAtStart: heard.typed };
      const [moves, last] = yield* player.play(index, opening, heard);
      const completed = moves.outcome === "completed";
      heard = last;
      for (const line of completed ? player.pause : []) if (heard.waiting) heard = yield line;
      const next = whatNext(player, heard);
      games.push({ ...moves, ...before, typed: heard.typed, closing: heard.text, next } as Game);
      if (runsOn && completed && next === "played on") continue;
      const reply =
        replies?.[index] ?? (index + 1 < player.openings.length ? player.yes : undefined);
      if (!completed || next !== "asked" || reply === undefined) return;
      heard = yield reply;
    }
    // A last "press Enter to close" is no further question.
    if (heard.waiting && FAREWELL.test(heard.text) && !isReplayQuestion(player, heard.text))
      yield "x";
  }
  return { transcript: await talkTo(program, playAll, { dice }), games };
}
