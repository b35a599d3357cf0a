import { MAX } from "../range";
import { BY_WORDING } from "../reading/reader";
import { OFFERS_ANOTHER_GAME, promptOf, wordsOf } from "../reading/wording";
import type { Prober } from "./prober";

/** Typed when a program asks for the secret itself. The player puts the true one in its place. */
export const STAND_IN_SECRET = "37";

const MOST_STEPS = 4;

/** The words of a text, the last first, since a prompt names its answers at its end. */
export function wordsOffered(text: string, most: number): string[] {
  return [...new Set(wordsOf(text).reverse())].slice(0, most);
}

/** Lines that might get past "press Enter", "Ready? (y/n)", a menu, or a question about the user. */
function candidates(text: string): string[] {
  const prompt = promptOf(text);
  const likely: string[] = [];
  if (/\b(y n|yes)\b/.test(prompt)) likely.push("y", "yes");
  if (/\bname\b/.test(prompt)) likely.push("Sam");
  if (/\b(max|upper|highest|largest)/.test(prompt)) likely.push(String(MAX));
  if (/\b(min|lowest|smallest)/.test(prompt)) likely.push("1");
  if (/\b(your|the|a) (secret )?number\b/.test(prompt)) likely.push("", STAND_IN_SECRET);
  // "correct" would lead on too, but by ending a game that has begun.
  const offered = wordsOffered(text, 12).filter((word) => !/^correct$/i.test(word));
  return [...new Set([...likely, "", "y", "yes", "Y", "1", ...offered])];
}

/** A line that takes the program on to another prompt, and if possible to a guess. */
async function stepFrom(prober: Prober, typed: readonly string[]): Promise<string | undefined> {
  const here = await prober.type(typed);
  if (!here.waiting) return undefined;
  let onward: string | undefined;
  for (const line of candidates(here.text)) {
    const { text, waiting } = await prober.venture([...typed, line]);
    const samePrompt = promptOf(text) === promptOf(here.text);
    const inGame = samePrompt || OFFERS_ANOTHER_GAME.test(promptOf(text));
    if (!waiting || text.trim() === "" || (inGame && BY_WORDING.showsGuess(here.text))) continue;
    if (BY_WORDING.showsGuess(text)) return line;
    // "Please type yes" is a new prompt too, but the same line brings it back.
    if (onward === undefined || (await goesNowhere(prober, typed, onward))) onward = line;
  }
  return onward;
}

async function goesNowhere(
  prober: Prober,
  typed: readonly string[],
  line: string,
): Promise<boolean> {
  const once = await prober.venture([...typed, line]);
  return (await prober.venture([...typed, line, line])).text === once.text;
}

/** Ever longer lists of lines that lead on from `typed`, beginning with the empty one. */
export async function* stepsFrom(
  prober: Prober,
  typed: readonly string[],
): AsyncGenerator<string[]> {
  let steps: string[] = [];
  yield steps;
  while (steps.length < MOST_STEPS) {
    const line = await stepFrom(prober, [...typed, ...steps]);
    if (line === undefined) return;
    steps = [...steps, line];
    yield steps;
  }
}
