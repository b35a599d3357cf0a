import { type Context, textsOf } from "@funfair/engine";
import { type Attempt, attempt, explore } from "../conversation/explore";
import { answersTo, looksLikeChoice, looksLikePause } from "../conversation/wording";
import { eventsAfter, shownIn } from "../text/events";
import { promptOf } from "../text/lines";
import { type KnownPrompt, knownPrompt, looksLikeYesOrNo } from "./prompts";

/** What is known of a game that asks for one move on each turn. */
export interface TurnSettings {
  /** Moves that a game can begin with, one after the other. The prompts round them are learned. */
  firstMoves: readonly string[];
  /** Other moves, all of one length and made of letters or digits, which never all do the same. */
  probes: readonly string[];
  /** Words that a question for a move is likely to hold. They decide only what trying cannot. */
  wording: RegExp;
}

/** How to get through one program's prompts. */
export interface LearnedTurns {
  /** What to type before the first move. */
  opening: readonly string[];
  /** The prompts met from then on. */
  prompts: KnownPrompt[];
}

function looksAdded(text: string): boolean {
  return looksLikePause(text) || looksLikeYesOrNo(text) || looksLikeChoice(text);
}

/** Learns which prompt wants a move, and how to get past the others, by trying them out. */
export async function learnTurns(
  { program, seed }: Context,
  { firstMoves, probes, wording }: TurnSettings,
): Promise<LearnedTurns> {
  const options = { dice: { seed: seed("turns") } };
  const echo = new RegExp(String.raw`\b(${probes.join("|")})\b`, "g");

  /** A prompt wants a move if it matters which it gets. That may show only after a further prompt. */
  async function matters(start: string[], further: string[] = []): Promise<boolean> {
    let first: { shown: string; made: Attempt } | undefined;
    for (const probe of probes) {
      const made = await attempt(program, [probe, ...further], { start, options });
      const events = eventsAfter(made.transcript, start.length + 1, Number.POSITIVE_INFINITY);
      const shown = shownIn(events).replace(echo, "#");
      first ??= { shown, made };
      if (shown !== first.shown && made.waiting === first.made.waiting) return true;
    }
    if (!first?.made.waiting || further.length > 0) return false;
    const { text, asked } = first.made;
    const isAdded = looksAdded(text) && !looksAdded(asked);
    return isAdded && matters(start, answersTo(text, "play").slice(0, 1));
  }

  const learned: LearnedTurns = { opening: [], prompts: [] };
  const start: string[] = [];
  for (const move of [...firstMoves, undefined]) {
    const tried = new Map<string, Promise<boolean>>();
    const byEffect = async ({ waiting, text, lines }: Attempt): Promise<boolean> => {
      const key = knownPrompt(text).words.join();
      if (waiting && !tried.has(key)) tried.set(key, matters([...start, ...lines]));
      return waiting && (await tried.get(key)) === true;
    };
    // In a faulty game, no move may have any effect.
    const byWording = ({ waiting, text }: Attempt): boolean =>
      waiting && wording.test(promptOf(text)) && !looksAdded(text);
    const found =
      (await explore(program, { start, options, reached: byEffect })).found ??
      (await explore(program, { start, options, reached: byWording })).found;
    if (!found) break;
    const texts = textsOf(found.transcript).slice(start.length);
    const met = texts.map((text, at) => knownPrompt(text, found.lines[at]));
    if (start.length === 0) learned.opening = found.lines;
    learned.prompts.push(...(start.length === 0 ? met.slice(-1) : met));
    if (move !== undefined) start.push(...found.lines, move);
  }
  return learned;
}
