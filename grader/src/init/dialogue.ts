/** Finds one whole dialogue of a solution by trying lines, and then the loops in it. */
import { type Clues, limitsAt } from "./clues";
import { type Try, withoutNumbers } from "./trial";

/** Lines that may come several times over: `size` lines from `start`, `times` times here. */
export interface Loop {
  start: number;
  size: number;
  times: number;
  /** Set when the line before them says how many times. */
  counted?: boolean;
}

/** Lines that take a program from its start to its end. */
export interface Dialogue {
  lines: string[];
  loops: Loop[];
  endOfInput?: boolean;
}

/** A program that has not ended after this many ordinary lines is taken to be in a loop. */
const PATIENCE = 30;
const MOST_LOOPS = 8;
const USUAL = ["3", "5", "4", "7", "6"];

/** The line that names a file to read. */
export const INPUT_FILE = "input.txt";

/** Some lines that a program took, one after another. */
export interface Walk {
  lines: string[];
  /** The question that each line answered. */
  questions: string[];
  finished: boolean;
}

function questionIn(text = ""): string {
  return withoutNumbers(text.trim().split("\n").at(-1) ?? "");
}

function ordinaryLines(question: string, at: number, { words, usesFiles }: Clues): string[] {
  const file = /out|write|save/i.test(question) ? "output.txt" : INPUT_FILE;
  const number = USUAL[at % USUAL.length] as string;
  const named = usesFiles && /file/i.test(question) ? [file] : [];
  return [...named, number, "1", "abc", ...words, "3 5", "3 5 4", "abc 3", "3 + 5", "3,5", "50"];
}

/** Goes on from some lines with ordinary ones, until the program ends or seems never to. */
export async function walk(
  run: Try,
  clues: Clues,
  start: readonly string[],
): Promise<Walk | undefined> {
  let lines = [...start];
  let trial = await run(lines);
  while (trial.ending === "waiting" && lines.length < start.length + PATIENCE) {
    const asked = trial.texts;
    let next: string[] | undefined;
    // A line may do its harm later, as when it is converted after the last question.
    const places = [lines.length, ...lines.keys()];
    for (const at of places.filter((place) => place >= start.length)) {
      for (const line of ordinaryLines(questionIn(asked[at]), at, clues)) {
        const tried = [...lines, "3"].with(at, line);
        if (!next && (await run(tried)).ending !== "broke") next = tried;
      }
    }
    if (!next) return undefined;
    lines = next;
    trial = await run(lines);
  }
  if (trial.ending === "broke") return undefined;
  const questions = trial.texts.slice(0, -1).map(questionIn);
  return {
    lines: lines.slice(0, questions.length),
    questions,
    finished: trial.ending === "finished",
  };
}

/** The first line of the loop that a walk is caught in, and how many lines a round of it has. */
function cycleOf({ questions }: Walk, from: number): { start: number; size: number } {
  const recent = questions.slice(-PATIENCE / 2);
  const repeatsEvery = (size: number): boolean =>
    recent.every((question, at) => at < size || question === recent[at - size]);
  return {
    start: questions.findIndex((question, at) => at >= from && recent.includes(question)),
    size: [1, 2, 3, 4, 5, 6].find(repeatsEvery) ?? 1,
  };
}

/** The lines that lead out of a loop at one of its questions. */
async function exitsAt(run: Try, clues: Clues, stuck: Walk, at: number) {
  const before = stuck.lines.slice(0, at);
  const prompt = (await run(before)).texts.at(-1) ?? "";
  const numbers = [...limitsAt(prompt, clues), 0, -1].map(String);
  const cycle = stuck.questions.slice(-PATIENCE / 2);
  const exits: string[] = [];
  for (const line of new Set([...clues.words, ...numbers, "", "abc", "abcdefgH1!", "0.5"])) {
    const { ending, texts } = await run([...before, line]);
    const next = texts.at(-1) ?? "";
    const movesOn =
      ending === "waiting" && !stuck.questions.slice(0, at).includes(questionIn(next));
    if (ending === "finished" || (movesOn && !cycle.includes(questionIn(next)))) {
      exits.push(line);
    }
  }
  // The exit that the prompt names is the one that students will have been told.
  const isNamed = (line: string): number =>
    Number(prompt.split(/[\s,()'"/:?]+/).includes(line || "blank"));
  return exits.sort((a, b) => isNamed(b) - isNamed(a));
}

/**
 * Whether the lines that seemed to go round a loop were only being refused. Then they leave no trace
 * on the result, and it matters which of the exits is taken.
 */
async function wereRefused(
  run: Try,
  clues: Clues,
  { short, long, exits }: Record<"short" | "long" | "exits", string[]>,
): Promise<boolean> {
  const rest = (await walk(run, clues, short))?.lines.slice(short.length) ?? [];
  const result = async (lines: string[]) => (await run([...lines, ...rest])).texts.at(-1);
  const usual = await result(short);
  if ((await result([...long, ...short.slice(-1)])) !== usual) return false;
  for (const exit of exits) if ((await result(short.with(-1, exit))) !== usual) return true;
  return false;
}

async function search(
  run: Try,
  clues: Clues,
  sofar: Dialogue,
  depth: number,
): Promise<Dialogue | undefined> {
  const walked = await walk(run, clues, sofar.lines);
  if (!walked || depth > MOST_LOOPS) return undefined;
  if (walked.finished) return { ...sofar, lines: walked.lines };
  const { start, size } = cycleOf(walked, sofar.lines.length);
  const rounds = walked.lines.slice(0, start + 2 * size);
  const loops = [...sofar.loops, { start, size, times: 2 }];
  for (let at = start + 2 * size; at < start + 3 * size; at++) {
    const exits = await exitsAt(run, clues, walked, at);
    const [exit] = exits;
    if (exit === undefined) continue;
    const short = [...walked.lines.slice(0, at - 2 * size), exit];
    const refused = await wereRefused(run, clues, {
      short,
      long: walked.lines.slice(0, at),
      exits,
    });
    const next =
      refused || at > rounds.length
        ? { ...sofar, lines: short }
        : { lines: [...rounds, exit], loops };
    const found = await search(run, clues, next, depth + 1);
    if (found) return found;
  }
  const ended = await run(rounds, { endOfInput: true });
  return ended.ending === "finished" ? { lines: rounds, loops, endOfInput: true } : undefined;
}

/** The loop that follows a count: one more there makes the program read one more round. */
async function countedAt(run: Try, clues: Clues, lines: string[], at: number): Promise<Loop[]> {
  const times = Number(lines[at]);
  if (!Number.isInteger(times) || times < 1 || times > PATIENCE) return [];
  const longer = await walk(run, clues, [...lines.slice(0, at), String(times + 1)]);
  const size = (longer?.lines.length ?? 0) - lines.length;
  if (!longer?.finished || size < 1 || at + times * size >= lines.length) return [];
  const once = [...lines.slice(0, at), "1", ...lines.slice(at + 1 + (times - 1) * size)];
  return (await run(once)).fits ? [{ start: at + 1, size, times, counted: true }] : [];
}

/** One dialogue of a solution, or `undefined` if no lines were found that it ends on. */
export async function findDialogue(run: Try, clues: Clues): Promise<Dialogue | undefined> {
  const found = await search(run, clues, { lines: [], loops: [] }, 0);
  if (!found || found.loops.length > 0) return found;
  const loops: Loop[] = [];
  for (let at = 0; at < found.lines.length; at++) {
    const [loop] = await countedAt(run, clues, found.lines, at);
    if (loop) loops.push(loop);
    at += loop ? loop.size * loop.times : 0;
  }
  return { ...found, loops };
}
