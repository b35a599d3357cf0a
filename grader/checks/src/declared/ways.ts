/** The ways to type a case, for programs that add prompts or read their values from other lines. */
import { broke, type Program, type RunOptions, textsOf } from "@funfair/engine";
import { learnPrompts } from "../conversation/learn";
import { type LearnedPrompts, NOTHING_ADDED } from "../conversation/typing";
import { PLAYER_NAME } from "../conversation/wording";
import { promptOf } from "../text/lines";
import { outOfStep, type Pair } from "./expect";
import { type Given, typedLines } from "./given";

/** How the cases are typed for one program. */
export interface Way {
  prompts: LearnedPrompts;
  linesOf(given: Given): string[];
}

/** The lines as the check gives them. */
export const AS_GIVEN: Way = { prompts: NOTHING_ADDED, linesOf: typedLines };

const REGROUPED: readonly Way["linesOf"][] = [
  ({ lines }) => lines.flat(),
  ({ lines }) => [lines.flat().join(" ")],
  // A count on its own line, and then all the values on one.
  ({ lines: [first = [], ...rest] }) => [first.join(" "), rest.flat().join(" ")],
];

/** Wording that shows a prompt to be the student's own, and not one of the handout's questions. */
const OWN_PROMPT = /\b(name|ready|continue|start|begin|press|hit|menu|choice|option|again)\b/;

/** Whether a run read the lines that the reference read, and ended as that did. */
export function isInStep(pair: Pair): boolean {
  return !broke(pair.transcript) && outOfStep(pair) === "";
}

/** Learning can miss a name question where the first line makes no difference, as an invalid one. */
async function afterName(program: Program, options: RunOptions): Promise<Way[]> {
  const [first = ""] = textsOf(await program.run({ ...options, lines: [] }));
  const prompts = { ...NOTHING_ADDED, opening: [PLAYER_NAME] };
  return /\bname\b/.test(promptOf(first)) ? [{ prompts, linesOf: typedLines }] : [];
}

/**
 * The other ways that are worth trying on a program that has failed. One that stayed in step with
 * the lines and still ignores the first has more likely lost it than asked a question of its own.
 */
export async function otherWays(
  program: Program,
  cases: readonly Given[],
  options: RunOptions,
  wasInStep: boolean,
): Promise<Way[]> {
  const scripts = cases.map(typedLines);
  const prompts = await learnPrompts(program, scripts, options);
  const adds = prompts.opening.length + prompts.added.size > 0;
  const isOwn = [...prompts.added.keys()].every((prompt) => OWN_PROMPT.test(prompt));
  const learned = adds && (!wasInStep || isOwn) ? [{ prompts, linesOf: typedLines }] : [];
  const regrouped = REGROUPED.filter(
    (linesOf) => !wasInStep && JSON.stringify(cases.map(linesOf)) !== JSON.stringify(scripts),
  );
  const named = prompts.opening.length === 0 ? await afterName(program, options) : [];
  return [
    ...learned,
    ...named,
    ...regrouped.map((linesOf) => ({ prompts: NOTHING_ADDED, linesOf })),
  ];
}
