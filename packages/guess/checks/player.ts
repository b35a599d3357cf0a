import { type Dice, type Program, type Turn, textsOf } from "@funfair/engine";
import type { Game, Guess, Sitting } from "./game";
import { awaitsHint } from "./learning/ending";
import { type Habits, roomyHint } from "./learning/habits";
import type { Answer } from "./learning/hints";
import { STAND_IN_SECRET } from "./learning/steps";
import { MAX, narrow, type Range } from "./range";
import { OFFERS_ANOTHER_GAME, phrasesOf } from "./reading/wording";

/** What the player means to do in one run. */
export interface Plan {
  /** The secret of each game; `undefined` for a quick game. */
  secrets: readonly (number | undefined)[];
  /** What to say after each game. By default, a yes that works between games, and then nothing. */
  replies?: readonly string[];
  dice: Dice;
  /** A copy with another maximum, to play in the program's place. */
  program?: Program;
  max?: number;
  /** Whether a game may follow the one before with no question between them. */
  runsOn?: boolean;
}

/**
 * When to give up on a game. A program that obeys its hints never repeats a guess, so neither limit
 * can fail one. They are generous so that a wasteful random guesser loses only `uses-hints`.
 */
const PATIENCE = { repeats: 5, randomRepeats: 40, guessesPerNumber: 3, randomGuessesPerNumber: 30 };

/** What the program printed, and whether it then waited for a line. */
type Heard = Pick<Turn, "text" | "typed"> & { waiting: boolean; random: boolean };

/** A stretch of dialogue: it yields the lines to type, and is told what came of each. */
type Talk<Result> = Generator<string, Result, Heard>;

function* say(answer: Answer, heard: Heard): Talk<Heard> {
  let last = heard;
  for (const line of answer) if (last.waiting) last = yield line;
  return last;
}

function asksAgain(habits: Habits, { text }: Heard): boolean {
  if (habits.question && phrasesOf(text).includes(habits.question))
    return !awaitsHint(habits, text);
  return OFFERS_ANOTHER_GAME.test(text) && habits.reader.knownGuessesIn(text).length === 0;
}

/** The last possible number is often offered in words of its own, which no probe has seen. */
function guessIn({ reader }: Habits, { text }: Heard, { low, high }: Range): number | undefined {
  const last = low === high && reader.knownGuessesIn(text).length === 0 && reader.names(text, low);
  return last ? low : reader.guessIn(text);
}

function isStuck(guesses: readonly Guess[], max: number, random: boolean): boolean {
  const most = max * (random ? PATIENCE.randomGuessesPerNumber : PATIENCE.guessesPerNumber);
  // Only without dice does coming back to a guess again and again mean going round in circles.
  const recent = random ? guesses.slice(-PATIENCE.randomRepeats) : guesses;
  const same = recent.filter(({ value }) => value === guesses.at(-1)?.value).length;
  return guesses.length > most || same >= (random ? PATIENCE.randomRepeats : PATIENCE.repeats);
}

/** Answers guesses truthfully until the game is over, and records them in `game`. */
function* giveHints(habits: Habits, game: Game, max: number, start: Heard): Talk<Heard> {
  const { secret, guesses } = game;
  let possible: Range = { low: 1, high: max };
  for (let heard = start; ; ) {
    const paused = habits.pause.length > 0 && !habits.reader.knownGuessesIn(heard.text).length;
    if (!heard.waiting || asksAgain(habits, heard) || (paused && guesses.length > 0)) {
      const named = secret !== undefined && habits.reader.names(heard.text, secret);
      game.outcome = named && guesses.length > 0 ? "found" : "abandoned";
      return heard;
    }
    const value = guessIn(habits, heard, possible);
    if (value === undefined) return heard;
    guesses.push({ value, possible, typed: heard.typed });
    if (secret === undefined ? guesses.length > Number(habits.follows) : value === secret) {
      game.outcome = "found";
      return yield* say(habits.correct ?? ["correct"], heard);
    }
    if (isStuck(guesses, max, heard.random)) {
      game.outcome = "stuck";
      return heard;
    }
    const truth = secret !== undefined && secret > value ? "higher" : "lower";
    const hint = secret === undefined ? roomyHint(value, max) : truth;
    possible = narrow(possible, value, hint);
    heard = yield* say(habits.words[hint], heard);
  }
}

function whatNext(habits: Habits, heard: Heard): Game["next"] {
  if (!heard.waiting) return "ended";
  if (awaitsHint(habits, heard.text)) return "guessed";
  return heard.text.trim() === "" ? "waited" : "asked";
}

function* sit(habits: Habits, plan: Plan, games: Game[], start: Heard): Talk<void> {
  let heard = start;
  for (const [index, secret] of plan.secrets.entries()) {
    let opening = heard.text;
    for (const step of index === 0 ? habits.opening : habits.restart) {
      if (!heard.waiting) break;
      heard = yield step === STAND_IN_SECRET ? String(secret ?? step) : step;
      opening += `\n${heard.text}`;
    }
    const unplayed = { typed: 0, closing: "", next: "ended", outcome: "unreadable" } as const;
    const game: Game = { secret, opening, guesses: [], ...unplayed };
    games.push(game);
    heard = yield* giveHints(habits, game, plan.max ?? MAX, heard);
    if (game.outcome === "found") heard = yield* say(habits.pause, heard);
    Object.assign(game, { typed: heard.typed, closing: heard.text, next: whatNext(habits, heard) });
    const more = index + 1 < plan.secrets.length;
    if (plan.runsOn && game.outcome === "found" && game.next === "guessed") continue;
    const reply = plan.replies?.[index] ?? (more ? habits.yes : undefined);
    if (game.outcome !== "found" || game.next !== "asked" || reply === undefined) return;
    heard = yield reply;
  }
  // A last "press Enter to close" is no further question.
  if (heard.waiting && /\b(press|hit)\b.*\b(exit|quit|close)/i.test(heard.text)) {
    if (!asksAgain(habits, heard)) yield "x";
  }
}

/** Plays a program as an honest user who has learned its habits. */
export async function play(habits: Habits, plan: Plan): Promise<Sitting> {
  const { program = habits.prober.program } = plan;
  const games: Game[] = [];
  let talk: Talk<void> | undefined;
  let random = false;
  const hear = (heard: Heard): string | undefined => {
    talk ??= sit(habits, plan, games, heard);
    return talk.next(heard).value ?? undefined;
  };
  const transcript = await program.run({
    dice: plan.dice,
    player({ text, typed, events }) {
      random ||= events.some(({ kind }) => kind === "draws");
      return hear({ text, typed, waiting: true, random });
    },
  });
  if (transcript.ending.kind !== "waiting") {
    const texts = textsOf(transcript);
    hear({ text: texts.at(-1) ?? "", typed: texts.length - 1, waiting: false, random });
  }
  return { transcript, games };
}
