import { type Context, type Dice, type Player, type Transcript, textsOf } from "@funfair/engine";
import { looksLikePause } from "../conversation/wording";
import { withoutCodes } from "../text/codes";
import { promptOf } from "../text/lines";
import { remembered } from "../text/remembered";
import { learnTurns, type TurnSettings } from "./learn";
import { looksLikeNewGame, looksLikeYesOrNo, recall } from "./prompts";

/** All that a program showed between one move and the next. */
export interface Screen {
  /** Without colour codes. */
  text: string;
  /** Whether it ended by asking for a move; `perhaps` for a question not met before. */
  asks: "yes" | "perhaps" | "no";
  /** Whether the program drew random numbers on the way. */
  draws: boolean;
  /** The run as far as the end of this screen. */
  transcript(): Transcript;
}

/** Plays the moves in turn, and leaves. The first screen opens the game, and screen `n` answers move `n`. */
export type PlayTurns = (
  context: Context,
  moves: readonly string[],
  dice: Dice,
) => Promise<Screen[]>;

/** What to do at a prompt: type a line that gets past it, or take it for the end of a screen. */
type Reaction = { answer: string } | { asks: Screen["asks"] };

/** What each screen asked, by how many lines had been typed before its end. */
type Asked = Map<number, Screen["asks"]>;

/** More prompts than this between two moves mean that the player is going round in circles. */
const MOST_ADDED = 5;

/** Only the end of a flood of output is read. */
const LONGEST_SCREEN = 12_000;

function guessReaction(text: string, wording: RegExp): Reaction {
  const prompt = promptOf(text);
  const mayWantMove = wording.test(prompt);
  if (looksLikeNewGame(mayWantMove ? prompt : text)) return { asks: "no" };
  if (looksLikePause(text)) return { answer: "" };
  if (!looksLikeYesOrNo(text)) return { asks: mayWantMove ? "yes" : "perhaps" };
  return /continue|keep|go on|sure/.test(prompt) ? { answer: "y" } : { asks: "no" };
}

function playerOf(
  react: (text: string) => Reaction,
  moves: readonly string[],
  asked: Asked,
): Player {
  let added = 0;
  return ({ text, typed }) => {
    // A program that reads a word is still waiting, silently, after a bare Enter.
    const inSilence: Reaction = added > 0 ? { answer: "y" } : { asks: "yes" };
    const reaction = asked.size === 0 || text.trim() === "" ? inSilence : react(text.slice(-400));
    if ("answer" in reaction) return added++ < MOST_ADDED ? reaction.answer : undefined;
    if (reaction.asks === "no") return undefined;
    added = 0;
    asked.set(typed, reaction.asks);
    return moves[asked.size - 1];
  };
}

function cutAt(run: Transcript, end: number): Transcript {
  return { ...run, events: run.events.slice(0, end), ending: { kind: "waiting" } };
}

/** A run that was typed ahead, as the player would have played it; nothing if it would have differed. */
function retrace(run: Transcript, player: Player, opening: number): Transcript | undefined {
  const inputs = run.events.flatMap((it, at) => (it.kind === "input" ? [{ ...it, at }] : []));
  for (const [typed, text] of textsOf(run).entries()) {
    const input = inputs[typed];
    if (typed < opening || (!input && run.ending.kind !== "waiting")) continue;
    const line = player({ text, typed, events: [] });
    if (line !== input?.text) return input && line === undefined ? cutAt(run, input.at) : undefined;
  }
  return run;
}

function screensOf(run: Transcript, asked: Asked): Screen[] {
  const screens: Screen[] = [];
  let [text, draws, typed] = ["", false, 0];
  function close(asks: Screen["asks"], transcript: () => Transcript): void {
    screens.push({ text: withoutCodes(text.slice(-LONGEST_SCREEN)), asks, draws, transcript });
    [text, draws] = ["", false];
  }
  for (const [at, event] of run.events.entries()) {
    if (event.kind === "output") text += event.text;
    if (event.kind === "draws") draws = true;
    if (event.kind !== "input") continue;
    if (event.leftOpen) {
      close("no", () => ({ ...cutAt(run, at), ending: { kind: "waiting", leftOpen: true } }));
      return screens;
    }
    const asks = asked.get(typed++);
    if (asks) close(asks, () => cutAt(run, at));
    else text += "\n";
  }
  close(run.ending.leftOpen ? "no" : (asked.get(typed) ?? "no"), () => run);
  return screens;
}

/**
 * Plays a game that asks for a move on each turn, for as long as it lasts. It gets past the pauses,
 * name questions and menus that a student adds, before the game or between turns, and stops at the
 * offer of a new game. The prompts are learned by their effect, once a grading.
 *
 * @example
 * ```ts
 * const play = turnBased({ firstMoves: [], probes: ["1", "2"], wording: /dice/ });
 * const screens = await play(context, ["0", "3"], { seed: 1 });
 * screens.map(({ asks }) => asks); // => ["yes", "yes", "no"]
 * ```
 */
export function turnBased(settings: TurnSettings): PlayTurns {
  async function learn(context: Context) {
    const { opening, prompts } = await learnTurns(context, settings);
    const react = remembered((text): Reaction => {
      const known = recall(prompts, text);
      if (!known) return guessReaction(text, settings.wording);
      return known.answer === undefined ? { asks: "yes" } : { answer: known.answer };
    });
    return { opening, react, addsPrompts: prompts.some(({ answer }) => answer !== undefined) };
  }

  return async (context, moves, dice) => {
    const { opening, react, addsPrompts } = await context.once(learn);
    const asked: Asked = new Map();
    // Most programs ask for nothing but moves, and typing ahead is much quicker.
    if (!addsPrompts) {
      const ahead = await context.program.run({ dice, lines: [...opening, ...moves] });
      const run = retrace(ahead, playerOf(react, moves, asked), opening.length);
      if (run) return screensOf(run, asked);
      asked.clear();
    }
    const player = playerOf(react, moves, asked);
    return screensOf(await context.program.run({ dice, lines: opening, player }), asked);
  };
}
