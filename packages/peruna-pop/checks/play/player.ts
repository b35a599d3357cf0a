import type { Context, Player, Transcript } from "@funfair/engine";
import { nth } from "../facts";
import { learnManners, type Manners, recall } from "./manners";
import { promptOf, seemsToWant } from "./prompts";

/** All that a program printed between one number and the next. */
export interface Screen {
  text: string;
  /** Whether it ended by asking for a balloon; `perhaps` for a question not met before. */
  asks: "yes" | "perhaps" | "no";
  /** How many of the transcript's events have happened by its end. */
  end: number;
  /** Whether the program drew random numbers on the way. */
  draws: boolean;
}

/** One run. The first screen opens the game, and screen `n` answers the `n`th number typed. */
export interface Sitting {
  transcript: Transcript;
  screens: Screen[];
}

/** More prompts than this between two balloons means that the player is going round in circles. */
const MOST_ASIDES = 5;

/** Only the end of a flood of output is read. */
const LONGEST_SCREEN = 12_000;

/** By how many lines had been typed before it. */
type Asked = Map<number, Screen["asks"]>;

type Move = { answer: string } | { asks: Screen["asks"] };

function moveFor(manners: Manners, text: string, afterAside: boolean): Move {
  // A program that reads a word is still waiting, silently, after a bare Enter.
  if (text.trim() === "") return afterAside ? { answer: "y" } : { asks: "yes" };
  const prompt = promptOf(text);
  const known = recall(manners, prompt);
  if (known) return known.answer === undefined ? { asks: "yes" } : { answer: known.answer };
  const wanted = seemsToWant(prompt);
  if (wanted === "pause") return { answer: "" };
  if (wanted === "yes" && /continue|keep|go on|sure/.test(prompt.line)) return { answer: "y" };
  if (wanted === "balloon") return { asks: "yes" };
  return { asks: wanted === "unknown" ? "perhaps" : "no" };
}

function split({ events }: Transcript, asked: Asked): Screen[] {
  const screens: Screen[] = [];
  let screen: Screen = { text: "", asks: "no", end: events.length, draws: false };
  let typed = 0;
  events.forEach((event, at) => {
    if (event.kind === "output") screen.text = (screen.text + event.text).slice(-LONGEST_SCREEN);
    if (event.kind === "draws") screen.draws = true;
    if (event.kind !== "input") return;
    const asks = asked.get(typed++);
    if (asks) {
      screens.push({ ...screen, asks, end: at });
      screen = { text: "", asks: "no", end: events.length, draws: false };
    } else {
      screen.text += "\n";
    }
  });
  return [...screens, { ...screen, asks: asked.get(typed) ?? "no" }];
}

/** A player that types the numbers in turn, and notes in `asked` which prompts wanted one. */
function playerOf(manners: Manners, numbers: readonly number[], asked: Asked): Player {
  let asides = 0;
  return ({ text, typed }) => {
    const move: Move = asked.size === 0 ? { asks: "yes" } : moveFor(manners, text, asides > 0);
    if ("answer" in move) return asides++ < MOST_ASIDES ? move.answer : undefined;
    if (move.asks === "no") return undefined;
    asides = 0;
    asked.set(typed, move.asks);
    return numbers[asked.size - 1]?.toString();
  };
}

/** A run that was typed ahead, as the player would have played it; nothing if it would have differed. */
function retrace(run: Transcript, player: Player, opening: number): Transcript | undefined {
  let [text, typed] = ["", 0];
  for (const [at, event] of run.events.entries()) {
    if (event.kind === "output") text += event.text;
    if (event.kind !== "input") continue;
    const line = typed < opening ? event.text : player({ text, typed, events: [] });
    if (line === undefined)
      return { ...run, events: run.events.slice(0, at), ending: { kind: "waiting" } };
    if (line !== event.text) return undefined;
    [text, typed] = ["", typed + 1];
  }
  const hasMore =
    run.ending.kind === "waiting" && player({ text, typed, events: [] }) !== undefined;
  return hasMore ? undefined : run;
}

/** Types the numbers in turn, answering whatever else the program asks, and then leaves. */
export async function sit(
  context: Context,
  seed: number,
  numbers: readonly number[],
): Promise<Sitting> {
  const manners = await context.once(learnManners);
  const { opening, prompts } = manners;
  const dice = { seed };
  const asked: Asked = new Map();
  let transcript: Transcript | undefined;
  // Most programs ask for nothing but balloons, and typing ahead is much quicker.
  if (prompts.every(({ answer }) => answer === undefined)) {
    const run = await context.program.run({ dice, lines: [...opening, ...numbers.map(String)] });
    transcript = retrace(run, playerOf(manners, numbers, asked), opening.length);
  }
  if (!transcript) {
    asked.clear();
    transcript = await context.program.run({
      dice,
      lines: opening,
      player: playerOf(manners, numbers, asked),
    });
  }
  return { transcript, screens: split(transcript, asked) };
}

/** The run as far as the end of one screen. */
export function upTo({ transcript, screens }: Sitting, turn: number): Transcript {
  if (turn >= screens.length - 1) return transcript;
  const events = transcript.events.slice(0, nth(screens, turn).end);
  return { ...transcript, events, ending: { kind: "waiting" } };
}
