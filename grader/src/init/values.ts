/** Widens the lines of one dialogue to the values that the solution takes in their place. */
import type { Range, ValueSpec } from "@funfair/checks/declared";
import { type Clues, limitsAt } from "./clues";
import type { Dialogue } from "./dialogue";
import { type Trial, type Try, withoutNumbers } from "./trial";

/** One value that the solution is given, with all the others held still. */
export interface Slot {
  /** A value that is known to work. */
  line: string;
  prompt: string;
  vary(line: string): Promise<Trial>;
}

/** The numbers that a draft tries where the source names no limit. */
export const USUAL_RANGE: Range = [1, 12];

/** A word, as a draft generates it. */
export const WORD: ValueSpec = { word: [1, 8] };

const LONGEST_OUTPUT = 4000;

/** How many different things the solution does with these lines, apart from repeating them. */
async function effects({ vary }: Slot, lines: readonly string[]): Promise<number> {
  const seen = new Set<string>();
  for (const line of lines) seen.add((await vary(line)).output.replaceAll(line, "…"));
  return seen.size;
}

async function taken({ vary }: Slot, lines: readonly string[]): Promise<string[]> {
  const kept: string[] = [];
  for (const line of lines) if ((await vary(line)).fits) kept.push(line);
  return kept;
}

/** Goes outwards from the number that works, for as long as the solution takes the next one. */
async function rangeOf(slot: Slot, clues: Clues): Promise<Range> {
  const usual = Number(slot.line);
  const limits = limitsAt(slot.prompt, clues);
  const top = Math.max(USUAL_RANGE[1], ...limits.map((it) => Math.ceil((it - 1) * 1.2)));
  const shape = async (value: number) => withoutNumbers((await slot.vary(String(value))).output);
  const tellsSigns = limits.includes(0) && (await shape(-usual)) !== (await shape(usual));
  const bottom = Math.min(tellsSigns ? -USUAL_RANGE[1] : 1, usual);
  const steps = [...new Set([...limits, 1, 2, 0, ...USUAL_RANGE, top, bottom])].sort(
    (a, b) => a - b,
  );
  async function reach(values: number[]): Promise<number> {
    let furthest = usual;
    for (const value of values) {
      const { fits, output } = await slot.vary(String(value));
      if (!fits || output.length > LONGEST_OUTPUT) break;
      furthest = value;
    }
    return furthest;
  }
  return [
    await reach(steps.filter((it) => it < usual && it >= bottom).reverse()),
    await reach(steps.filter((it) => it > usual && it <= top)),
  ];
}

async function textValue(slot: Slot, clues: Clues, takesAny: boolean): Promise<ValueSpec> {
  const commands: string[] = [];
  for (const word of await taken(slot, clues.words)) {
    const isTold = !takesAny || (await effects(slot, [word, "z".repeat(word.length)])) > 1;
    if (isTold) commands.push(word);
  }
  if (!takesAny) return commands.length > 1 ? { "one-of": commands } : slot.line;
  const isSentence = /sentence|line|text|phrase|words|message/i.test(slot.prompt);
  if (isSentence && (await slot.vary("abc de")).fits) {
    return { repeat: [1, 5], of: [WORD], "one-line": true };
  }
  return commands.length > 0 ? { "one-of": [...commands, WORD] } : WORD;
}

/** The values that can stand in a slot. */
export async function widened(slot: Slot, clues: Clues): Promise<ValueSpec> {
  const { line, vary } = slot;
  if (/\.txt$/.test(line)) return line;
  const words = line.split(" ");
  if (words.length > 1) {
    const parts: ValueSpec[] = [];
    for (const [at, word] of words.entries()) {
      const varyOne = (other: string) => vary(words.with(at, other).join(" "));
      parts.push(await widened({ ...slot, line: word, vary: varyOne }, clues));
    }
    return parts;
  }
  const takesWords = (await vary("xyz")).fits;
  // TypeScript turns a word into NaN without complaint, so a number shows in what is done with it.
  const numbers = ["17", "83", ...clues.limits.map((it) => String(it + 1))];
  const countsAsNumber = async () =>
    (await effects(slot, ["xy", "Ab", "oO", "Level"])) === 1 &&
    (await effects(slot, numbers)) > 1 &&
    /Number\(|parse(Int|Float)\(/.test(clues.code);
  if (!/^-?\d+$/.test(line) || (takesWords && !(await countsAsNumber()))) {
    return textValue(slot, clues, takesWords);
  }
  const range = await rangeOf(slot, clues);
  const isDecimal =
    clues.readsDecimals && range[0] < range[1] && (await vary(`${range[0]}.5`)).fits;
  const number = isDecimal ? { decimal: range, places: 1 } : { int: range };
  const isList = /split\(/.test(clues.code) && (await effects(slot, [line, `${line} 9 8`])) > 1;
  return isList && (await vary(`${line} 9 8`)).fits && !/nextInt|nextDouble/.test(clues.code)
    ? { repeat: [1, 6], of: [number], "one-line": true }
    : number;
}

/** A dialogue as a check's `type`. A loop's sentinel stays as it is. */
export async function typeOf(run: Try, dialogue: Dialogue, clues: Clues): Promise<ValueSpec[]> {
  const { lines, loops, endOfInput } = dialogue;
  const { texts } = await run(lines, { endOfInput });
  const valueAt = (at: number): Promise<ValueSpec> => {
    const vary = (line: string) => run(lines.with(at, line), { endOfInput });
    return widened({ line: lines[at] as string, prompt: texts[at] ?? "", vary }, clues);
  };
  const type: ValueSpec[] = [];
  for (let at = 0; at < lines.length; ) {
    const loop = loops.find(({ start, counted }) => start === (counted ? at + 1 : at));
    if (!loop) {
      type.push(await valueAt(at++));
      continue;
    }
    const { start, size, times, counted } = loop;
    const of: ValueSpec[] = [];
    for (let line = start; line < start + size; line++) of.push(await valueAt(line));
    at = start + size * times;
    const none = [...lines.slice(0, start), ...lines.slice(at)];
    const fewest = !counted && (await run(none, { endOfInput })).fits ? 0 : 1;
    type.push({ repeat: [fewest, 6], of, ...(counted && { count: true }) });
    if (!counted) type.push(...lines.slice(at, ++at));
  }
  return type;
}
