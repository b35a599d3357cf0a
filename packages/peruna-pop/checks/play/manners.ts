import { type Context, printed, type Transcript } from "@funfair/engine";
import { BALLOONS, best, nth } from "../facts";
import { isBare } from "../read/tokens";
import {
  followsPick,
  likelyAnswers,
  likeness,
  type Prompt,
  promptOf,
  seemsToWant,
} from "./prompts";

/** How to get through one program's prompts. */
export interface Manners {
  /** What to type before the first balloon is asked for. */
  opening: string[];
  /** The prompts met from then on. One without an answer wants a balloon. */
  prompts: { prompt: Prompt; answer?: string }[];
}

/** What a program did with the last of some lines. */
interface Reply {
  text: string;
  waits: boolean;
}

type Try = (lines: readonly string[]) => Promise<Reply>;

/** All have two digits, so an echo moves nothing; and eleven balloons are never all alike. */
const PROBES: readonly string[] = BALLOONS.slice(9).map(String);
const FIRST_PICKS: readonly string[] = ["7", "3"];
const MOST_PROMPTS = 12;
const LONGEST_REPLY = 12_000;

function replyIn({ events, ending }: Transcript): Reply {
  const last = events.findLastIndex(({ kind }) => kind === "input");
  return {
    text: printed(events.slice(last + 1)).slice(-LONGEST_REPLY),
    waits: ending.kind === "waiting",
  };
}

/** The known prompt that this one is, if any. */
export function recall({ prompts }: Manners, seen: Prompt): Manners["prompts"][number] | undefined {
  const found = best(prompts, ({ prompt }) => likeness(prompt, seen));
  return found && likeness(found.prompt, seen) > 0 ? found : undefined;
}

/** A prompt wants a balloon if it matters which number it gets, beyond being echoed. */
async function wantsBalloon(attempt: Try, lines: string[], prompt: Prompt): Promise<boolean> {
  const first = nth(PROBES, 0);
  const one = await attempt([...lines, first]);
  for (const other of PROBES.slice(1)) {
    const two = await attempt([...lines, other]);
    const echo = new RegExp(`\\b(${first}|${other})\\b`, "g");
    const differ = one.text.replace(echo, "#") !== two.text.replace(echo, "#");
    if (differ && one.waits === two.waits) return true;
  }
  // The pop may show only after a further prompt, and then the wording must decide.
  return (
    seemsToWant(prompt) === "balloon" ||
    (followsPick(prompt) && !isBare((await attempt(lines)).text))
  );
}

/** The answer that leads to a board or to the question about balloons; else one that leads on. */
async function findAnswer(
  attempt: Try,
  lines: string[],
  prompt: Prompt,
): Promise<string | undefined> {
  let leadsOn: string | undefined;
  for (const answer of likelyAnswers(prompt)) {
    const { text, waits } = await attempt([...lines, answer]);
    const next = promptOf(text);
    if (!waits || text.trim() === "" || next.words.join() === prompt.words.join()) continue;
    if (!isBare(text)) return answer;
    if (next.line === prompt.line) continue;
    if (seemsToWant(next) === "balloon") return answer;
    leadsOn ??= answer;
  }
  return leadsOn;
}

/** Learns a program's prompts by trying them out, up to its third question about balloons. */
export async function learnManners({ program, seed }: Context): Promise<Manners> {
  const dice = { seed: seed("manners") };
  const attempt: Try = async (lines) => replyIn(await program.run({ dice, lines }));
  const manners: Manners = { opening: [], prompts: [] };
  const lines: string[] = [];
  let picks = 0;
  while (lines.length < MOST_PROMPTS) {
    const { text, waits } = await attempt(lines);
    if (!waits) break;
    const prompt = promptOf(text);
    let known = recall(manners, prompt);
    // A menu may end in the same words as the question about balloons.
    if (
      !known ||
      (known.prompt.words.join() !== prompt.words.join() && lines.at(-1) === FIRST_PICKS[0])
    ) {
      const isPick = await wantsBalloon(attempt, lines, prompt);
      known = { prompt, answer: isPick ? undefined : await findAnswer(attempt, lines, prompt) };
      if (picks > 0 || known.answer === undefined) manners.prompts.push(known);
      else manners.opening.push(known.answer);
    }
    if (known.answer === undefined && picks === FIRST_PICKS.length) break;
    lines.push(known.answer ?? nth(FIRST_PICKS, picks++));
  }
  // Nothing seemed to be about balloons, so the numbers may as well be typed from the start.
  return picks === 0 ? { opening: [], prompts: [] } : manners;
}
