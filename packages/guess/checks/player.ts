import {
  type GamePlayer,
  type GamesPlan,
  type Heard,
  isReplayQuestion,
  playGames,
  type Talk,
} from "@funfair/checks";
import type { Program } from "@funfair/engine";
import { type Game, type Guess, MAX, narrow, roomyHint, type Session } from "./game";
import type { Answer } from "./learning/hints";
import { type Learned, STAND_IN_SECRET } from "./learning/learn";

/** What the player means to do in one run. Unless given, its dice are the steadiest. */
export interface Plan extends GamesPlan {
  /** The secret of each game; `undefined` for a quick game. */
  secrets: readonly (number | undefined)[];
  /** An edited copy to play in the program's place, and its maximum. */
  program?: Program;
  max?: number;
}

/**
 * When to give up on a game. A program that obeys its hints never repeats a guess, so neither limit
 * can fail one. They are generous so that a wasteful random guesser loses only `uses-hints`.
 */
const PATIENCE = { repeats: 5, randomRepeats: 40, guessesPerNumber: 3, randomGuessesPerNumber: 30 };

function isStuck(guesses: readonly Guess[], max: number, random: boolean): boolean {
  const most = max * (random ? PATIENCE.randomGuessesPerNumber : PATIENCE.guessesPerNumber);
  // Only without dice does coming back to a guess again and again mean going round in circles.
  const recent = random ? guesses.slice(-PATIENCE.randomRepeats) : guesses;
  const same = recent.filter(({ value }) => value === guesses.at(-1)?.value).length;
  return guesses.length > most || same >= (random ? PATIENCE.randomRepeats : PATIENCE.repeats);
}

/** Types an answer. A program may not need all of its lines, as when only one direction is left. */
function* say(learned: Learned, answer: Answer, start: Heard): Talk {
  const guess = learned.reader.numberIn(start.text);
  let heard = start;
  for (const line of answer) {
    heard = yield line;
    const movedOn = (learned.reader.knownIn(heard.text).at(-1) ?? guess) !== guess;
    if (!heard.waiting || movedOn || isReplayQuestion(learned, heard.text)) break;
  }
  return heard;
}

/** Answers guesses truthfully until the game is over, and records them in `guesses`. */
function* giveHints(
  learned: Learned,
  { secret, guesses }: Pick<Game, "secret" | "guesses">,
  max: number,
  start: Heard,
): Talk<[Game["outcome"], Heard]> {
  const { reader, words, correct = ["correct"], pause, follows } = learned;
  let possible = { low: 1, high: max };
  for (let heard = start; ; ) {
    const { text, waiting, typed, random } = heard;
    const unusual = !learned.showsTurn(text);
    const paused = unusual && pause.length > 0 && guesses.length > 0;
    if (!waiting || paused || isReplayQuestion(learned, text)) {
      const announced = secret !== undefined && reader.names(text, secret);
      return [announced && guesses.length > 0 ? "completed" : "abandoned", heard];
    }
    // The last possible number is often offered in words of its own.
    const last = unusual && possible.low === possible.high && reader.names(text, possible.low);
    const value = last ? possible.low : reader.numberIn(text);
    if (value === undefined) return ["unreadable", heard];
    guesses.push({ value, possible, typed });
    const right = secret === undefined ? guesses.length > Number(follows) : value === secret;
    if (right) return ["completed", yield* say(learned, correct, heard)];
    if (isStuck(guesses, max, random)) return ["stuck", heard];
    const truth = secret !== undefined && secret > value ? "higher" : "lower";
    const hint = secret === undefined ? roomyHint(value, max) : truth;
    possible = narrow(possible, value, hint);
    heard = yield* say(learned, words[hint], heard);
  }
}

/** Plays a program as an honest user who has learned its prompts. */
export function play(learned: Learned, plan: Plan): Promise<Session> {
  const { prober, reader, opening, restart } = learned;
  const { secrets, max = MAX, program = prober.program, dice = prober.steadyDice(1) } = plan;
  const player: GamePlayer<Game> = {
    ...learned,
    openings: secrets.map((secret = STAND_IN_SECRET, index) =>
      (index > 0 ? restart : opening).map((line) =>
        line === `${STAND_IN_SECRET}` ? `${secret}` : line,
      ),
    ),
    *play(index, shown, first) {
      const game = { secret: secrets[index], guesses: [] };
      const [outcome, heard] = yield* giveHints(learned, game, max, first);
      const answered = game.guesses.length > 0 && reader.shows(shown);
      return [{ ...game, outcome, begun: answered || learned.showsTurn(shown) }, heard];
    },
  };
  return playGames(program, player, { ...plan, dice });
}
