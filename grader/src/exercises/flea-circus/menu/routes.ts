import { broke, type Program } from "@funfair/grader";
import { type Attempt, attempt, explore, FEW_DRAWS } from "./explore";
import { promptOf } from "./turns";
import { answersTo, asksForRings, isPause } from "./wording";

/** The lines that lead to a round, on either side of the number of rings. */
export interface Route {
  before: readonly string[];
  after: readonly string[];
}

/** Numbers of rings to explore with. Few menus have a seventh option. */
const PROBE = "7";
const OTHER_PROBE = "5";
const MOST_PAUSES = 3;

export function along({ before, after }: Route, rings: number | string): string[] {
  return [...before, String(rings), ...after];
}

function answers(text: string): string[] {
  const usual = answersTo(text, "play").filter((answer) => !/^\d{3}/.test(answer));
  return [...new Set(usual.toSpliced(asksForRings(text) ? 0 : 1, 0, PROBE))];
}

/** Whether fleas jumped, or the program broke as they began to. */
export function rang({ draws, transcript }: Pick<Attempt, "draws" | "transcript">): boolean {
  return draws > FEW_DRAWS || (draws > 0 && broke(transcript) !== undefined);
}

/** For a program that ignores the number, or draws nothing, only the wording is left to go by. */
function nextBest(tried: readonly Attempt[]): Attempt | undefined {
  const numbered = tried.filter(({ lines }) => lines.at(-1) === PROBE);
  const taken = ({ asked, text, transcript }: Attempt): boolean =>
    transcript.ending.kind !== "waiting" ||
    promptOf(text) !== promptOf(asked) ||
    /\b\d{3}\b.*\n/.test(text);
  return (
    numbered.find((made) => rang(made) && asksForRings(made.asked)) ??
    numbered.find((made) => asksForRings(made.asked) && taken(made))
  );
}

/**
 * Finds the way from the prompt after `start` to a round. The rings prompt is the one where a
 * larger number brings more draws.
 */
export async function findRoute(
  program: Program,
  start: readonly string[],
): Promise<{ route?: Route; tried: Attempt[] }> {
  const { found, tried } = await explore(program, start, {
    answers,
    progress: (lines) => lines.includes(PROBE),
    async found(made) {
      if (!rang(made) || !made.lines.includes(PROBE)) return false;
      if (made.transcript.ending.kind === "stopped" || broke(made.transcript)) return true;
      const fewer = made.lines.with(made.lines.lastIndexOf(PROBE), OTHER_PROBE);
      const { draws } = await attempt(program, start, fewer);
      return draws > 0 && draws < made.draws;
    },
  });
  let best = found ?? nextBest(tried);
  if (!best) return { tried };
  const rings = best.lines.lastIndexOf(PROBE);
  // Results may be shown a screen at a time.
  for (let pauses = 0; pauses < MOST_PAUSES; pauses++) {
    if (best.transcript.ending.kind !== "waiting" || !isPause(best.text)) break;
    const further = await attempt(program, start, [...best.lines, ""]);
    if (further.text.trim() === "" || promptOf(further.text) === promptOf(best.text)) break;
    best = further;
  }
  return {
    route: { before: best.lines.slice(0, rings), after: best.lines.slice(rings + 1) },
    tried,
  };
}
