import { broke, type Program, textsOf } from "@funfair/engine";
import { sum } from "../lists";
import { typedIn } from "../text/events";
import { promptOf } from "../text/lines";
import { attempt, wasRefused } from "./explore";
import { INFLUENCE, influenceOf } from "./influence";
import { offersIn } from "./offers";
import {
  type LearnedPrompts,
  NOTHING_ADDED,
  type Typed,
  type TypingOptions,
  typeLines,
} from "./typing";
import { answersTo, looksLikeChoice, PLAYER_NAME } from "./wording";

/** One reading of a program's prompts, and how well the handout's lines fare under it. */
interface Reading {
  prompts: LearnedPrompts;
  usual: Typed;
  /** Of each line that was examined, by its index. */
  influences: Map<number, number>;
  score: number;
}

const MOST = { added: 4, readings: 24, linesExamined: 6, closingPauses: 3, scripts: 6 };

/** These settle ties between readings: a prompt is added only with reason, which a menu gives. */
const BONUS = { menu: 0.5, other: -0.1 };

/** Tells a program's own prompts from the handout's questions, by what typing at them does. */
class Learner {
  private readings = 0;
  private readonly script: readonly string[];

  constructor(
    private readonly program: Program,
    private readonly scripts: readonly (readonly string[])[],
    private readonly options: TypingOptions,
  ) {
    this.script = scripts[0] ?? [];
  }

  async learn(): Promise<LearnedPrompts> {
    const plain = await this.read(NOTHING_ADDED, 0);
    const { prompts, usual } = await this.improve(plain, 0, 0);
    const texts = textsOf(usual.transcript);
    const questions = usual.turns.map((turn) => promptOf(texts[turn] ?? ""));
    return this.withClosingPauses({ ...prompts, questions }, MOST.closingPauses);
  }

  private async read(prompts: LearnedPrompts, bonus: number): Promise<Reading> {
    this.readings += 1;
    const { script, scripts } = this;
    const runs = new Map<string, Promise<Typed>>();
    const type = (lines: readonly string[]): Promise<Typed> => {
      const key = JSON.stringify(lines);
      const run = runs.get(key) ?? typeLines(this.program, prompts, lines, this.options);
      runs.set(key, run);
      return run;
    };
    const usual = await type(script);
    const influences = new Map<number, number>();
    for (const index of script.keys()) {
      if (index >= MOST.linesExamined - 1 && index < script.length - 1) continue;
      influences.set(index, await influenceOf(type, scripts, index));
    }
    return { prompts, usual, influences, score: bonus + sum([...influences.values()]) };
  }

  /** A choice is the program's own unless the handout's lines are among its answers. */
  private isOwnMenu(text: string, index: number): boolean {
    const initial = (line = ""): string => line.toLowerCase().replace(/(?<=^\p{L}).*/u, "");
    const keys = offersIn(text).map(({ key }) => initial(key));
    return looksLikeChoice(text) && !this.scripts.every((it) => keys.includes(initial(it[index])));
  }

  /** The best reading that adds prompts to this one, at the handout's line `from` or later. */
  private async improve(reading: Reading, from: number, depth: number): Promise<Reading> {
    const { prompts, usual, influences } = reading;
    const texts = textsOf(usual.transcript);
    const typed = typedIn(usual.transcript.events);
    const bonus = reading.score - sum([...influences.values()]);
    let chosen = reading;
    for (const [index, influence] of influences) {
      const turn = usual.turns[index];
      if (index < from || turn === undefined || depth >= MOST.added) continue;
      const text = texts[turn] ?? "";
      const isMenu = this.isOwnMenu(text, index);
      if (!isMenu && (influence === INFLUENCE.real || looksLikeChoice(text))) continue;
      if (this.readings >= MOST.readings || (index > 0 && promptOf(text) === "")) continue;
      const answer = await this.answerThatLeadsOn(typed.slice(0, turn), text, isMenu);
      if (answer === undefined) continue;
      const opens = turn === prompts.opening.length;
      // A menu that comes back after the last line asks to play again, and is left unanswered.
      const returns = promptOf(text) !== "" && !(opens && isMenu);
      const further = {
        ...prompts,
        opening: opens ? [...prompts.opening, answer] : prompts.opening,
        added: returns ? new Map(prompts.added).set(promptOf(text), answer) : prompts.added,
      };
      const read = await this.read(further, bonus + (isMenu ? BONUS.menu : BONUS.other));
      const rival = await this.improve(read, index, depth + 1);
      if (rival.score > chosen.score) chosen = rival;
      if (rival.score > INFLUENCE.real * influences.size - 1) break;
    }
    return chosen;
  }

  private async answerThatLeadsOn(
    start: readonly string[],
    text: string,
    isMenu: boolean,
  ): Promise<string | undefined> {
    // A number would get past the handout's own questions too, so only a menu is given one.
    const likely = answersTo(text, "play").filter((answer) => isMenu || !/\d/.test(answer));
    for (const answer of new Set([...likely.slice(0, 4), PLAYER_NAME])) {
      const made = await attempt(this.program, [answer], { start, options: this.plainOptions() });
      if (made.waiting && !wasRefused(made)) return answer;
    }
    return undefined;
  }

  /** After the last line, a prompt is a pause if it does the same whatever is typed at it. */
  private async withClosingPauses(prompts: LearnedPrompts, most: number): Promise<LearnedPrompts> {
    const options = this.plainOptions();
    const { transcript } = await typeLines(this.program, prompts, this.script, options);
    const prompt = promptOf(textsOf(transcript).at(-1) ?? "");
    const known = prompt === "" || prompts.questions.includes(prompt) || prompts.added.has(prompt);
    if (most === 0 || transcript.ending.kind !== "waiting" || known) return prompts;
    const start = typedIn(transcript.events);
    const effects = new Set<string>();
    for (const answer of new Set([
      "",
      "y",
      "n",
      "1",
      "7",
      ...offersIn(textsOf(transcript).at(-1) ?? "").map(({ key }) => key),
    ])) {
      const made = await attempt(this.program, [answer], { start, options });
      effects.add(`${made.text} ${made.transcript.ending.kind}`);
      if (wasRefused(made) || effects.size > 1) return prompts;
    }
    const added = new Map(prompts.added).set(prompt, "");
    return this.withClosingPauses({ ...prompts, added }, most - 1);
  }

  /** The options for a run that must show whether the program still waits. */
  private plainOptions(): TypingOptions {
    return { ...this.options, endOfInput: undefined };
  }
}

/** The scripts, led by one that is long enough to show every prompt and that the program reads whole. */
async function bestFirst(
  program: Program,
  scripts: readonly (readonly string[])[],
  options: TypingOptions,
): Promise<(readonly string[])[]> {
  const shortfall = ({ length }: readonly string[]): number =>
    Math.max(0, MOST.linesExamined - length);
  // The first cases are often the ends of ranges, which show the least.
  const sorted = scripts.toReversed().sort((a, b) => shortfall(a) - shortfall(b));
  for (const script of sorted.slice(0, MOST.scripts)) {
    const { transcript, unread } = await typeLines(program, NOTHING_ADDED, script, options);
    if (transcript.ending.kind === "limit") break;
    if (unread.length === 0 && !broke(transcript)) return [...new Set([script, ...sorted])];
  }
  return sorted;
}

/**
 * Learns which of a program's prompts are the handout's questions, and how to get past the pauses,
 * name questions and menus that the student added. `scripts` are the lines of several valid cases.
 * The right reading is the one under which the most lines make a difference to the output, so the
 * wording only decides what is tried first.
 *
 * @example
 * ```ts
 * (await learnPrompts(program, [["2"], ["5"]])).questions; // => ["how many dice"]
 * ```
 */
export async function learnPrompts(
  program: Program,
  scripts: readonly (readonly string[])[],
  options: TypingOptions = {},
): Promise<LearnedPrompts> {
  return new Learner(program, await bestFirst(program, scripts, options), options).learn();
}
