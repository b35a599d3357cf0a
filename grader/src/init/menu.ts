/** Finds a menu in a solution, and follows each of its choices. */
import type { ValueSpec } from "@funfair/checks/declared";
import type { Clues } from "./clues";
import { type Walk, walk } from "./dialogue";
import type { Try } from "./trial";
import { widened } from "./values";

/** One choice, with the lines that it goes on to read. */
interface Branch {
  lines: string[];
  /** Whether the menu then comes back. */
  returns: boolean;
}

/** A menu is looked for after this many lines at most. */
const LATEST_MENU = 3;

/** A number that labels a choice, as in "1. Add", "[2] Remove" or "3 to stop". */
const NUMBERED = /(?<![\d.-])\d(?=\s*[.):\]=-]\s*\p{L}| (?:for|to) \p{L})/gu;

function choicesIn(prompt: string, { words }: Clues): string[] {
  const shown = prompt.toLowerCase().split(/[\s,()[\]'"/:?.]+/);
  const named = words.filter((word) => shown.includes(word.toLowerCase()));
  return [...new Set([...(prompt.match(NUMBERED) ?? []), ...named])];
}

function branchOf({ lines, questions, finished }: Walk, at: number): Branch[] {
  const back = questions.indexOf(questions[at] ?? "", at + 1);
  if (back < 0 && !finished) return [];
  return [{ lines: lines.slice(at, back < 0 ? undefined : back), returns: back >= 0 }];
}

/** The values of the lines from `from` up to `to` of a whole dialogue. */
async function valuesAt(run: Try, clues: Clues, lines: string[], from: number, to: number) {
  const { texts } = await run(lines);
  const values: ValueSpec[] = [];
  for (let at = from; at < to; at++) {
    const vary = (line: string) => run(lines.with(at, line));
    values.push(await widened({ line: lines[at] as string, prompt: texts[at] ?? "", vary }, clues));
  }
  return values;
}

async function menuAfter(run: Try, clues: Clues, before: string[]) {
  const at = before.length;
  const branches: Branch[] = [];
  for (const choice of choicesIn((await run(before)).texts.at(-1) ?? "", clues)) {
    const walked = await walk(run, clues, [...before, choice]);
    if (walked) branches.push(...branchOf(walked, at));
  }
  const loops = branches.some(({ returns }) => returns);
  const offered = branches.filter(({ returns }) => returns === loops);
  const exit = loops ? branches.find(({ returns }) => !returns)?.lines : [];
  const [first] = offered;
  if (!first || offered.length < 2 || !exit) return undefined;
  const options: ValueSpec[] = [];
  for (const { lines } of offered) {
    const whole = [...before, ...lines, ...exit];
    const values = await valuesAt(run, clues, whole, at + 1, at + lines.length);
    const [choice = ""] = lines;
    options.push(values.length > 0 ? { lines: [choice, ...values] } : choice);
  }
  const menu = { "one-of": options };
  const opening = await valuesAt(run, clues, [...before, ...first.lines, ...exit], 0, at);
  return [...opening, loops ? ({ repeat: [1, 6], of: [menu] } as const) : menu, ...exit];
}

/** A check's `type` that tries every choice of the solution's menu, if it has one. */
export async function menuType(run: Try, clues: Clues): Promise<ValueSpec[] | undefined> {
  const { lines = [] } = (await walk(run, clues, [])) ?? {};
  for (let at = 0; at <= Math.min(LATEST_MENU, lines.length); at++) {
    const type = await menuAfter(run, clues, lines.slice(0, at));
    if (type) return type;
  }
  return undefined;
}
