import { broke, type Program } from "@funfair/engine";
import { couldBeUnoccupied, resultsIn, unoccupiedFigure } from "../readers/results";
import { type Attempt, attempt, explore, FEW_DRAWS, type Search } from "./explore";
import { after, promptOf, since, textOf } from "./turns";
import { answersTo, asksForRings, isPause, resultOptionsIn } from "./wording";

/** The lines that lead to a round, on either side of the number of rings. */
export interface Route {
  before: readonly string[];
  after: readonly string[];
  /** Whether `after` chooses the results from a menu, which shows them whatever came before. */
  fetchesResults: boolean;
}

/** A search for a round, with the route if it found one. */
export type RouteSearch = Search & { route?: Route };

/** Numbers of rings to explore with. Few menus have a seventh option. */
export const PROBE = "7";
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

function showsCount({ transcript }: Attempt, start: readonly string[]): boolean {
  return unoccupiedFigure(resultsIn(since(transcript, start.length + 1), "")) !== undefined;
}

/** Results may be shown a screen at a time, or only when the user says so. */
async function pastPause(
  program: Program,
  start: readonly string[],
  made: Attempt,
): Promise<Attempt | undefined> {
  const pause = isPause(made.text);
  if (made.transcript.ending.kind !== "waiting" || (!pause && showsCount(made, start)))
    return undefined;
  for (const answer of ["", "y"]) {
    const further = await attempt(program, start, [...made.lines, answer]);
    const moved = further.text.trim() !== "" && promptOf(further.text) !== promptOf(made.text);
    if (pause ? moved : showsCount(further, start) && further.draws === made.draws) return further;
  }
  return undefined;
}

/** Results may be behind an option of the menu, or behind one option each. */
async function throughOptions(
  program: Program,
  start: readonly string[],
  made: Attempt,
): Promise<Attempt> {
  const hasCount = ({ transcript }: Attempt): boolean =>
    resultsIn(since(transcript, start.length + 1), "").figures.some(
      ({ value }) =>
        couldBeUnoccupied(value) &&
        !new RegExp(`\\b${value}\\b`).test(textOf(after(transcript, 0))),
    );
  if (made.transcript.ending.kind !== "waiting" || hasCount(made)) return made;
  let best = made;
  for (const option of resultOptionsIn(made.text)) {
    const chosen = await attempt(program, start, [...best.lines, option]);
    if (chosen.draws !== made.draws || chosen.transcript.ending.kind !== "waiting") continue;
    best = (isPause(chosen.text) && (await pastPause(program, start, chosen))) || chosen;
  }
  return hasCount(best) ? best : made;
}

/**
 * Finds the way from the prompt after `start` to a round. The rings prompt is the one where a
 * larger number brings more draws.
 */
export async function findRoute(program: Program, start: readonly string[]): Promise<RouteSearch> {
  const search = await explore(program, start, {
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
  let best = search.found ?? nextBest(search.tried);
  if (!best) return search;
  const rings = best.lines.lastIndexOf(PROBE);
  for (let pauses = 0; pauses < MOST_PAUSES; pauses++) {
    const further = await pastPause(program, start, best);
    if (!further) break;
    best = further;
  }
  const { lines } = await throughOptions(program, start, best);
  const fetchesResults = lines.length > best.lines.length;
  return {
    route: { before: lines.slice(0, rings), after: lines.slice(rings + 1), fetchesResults },
    ...search,
  };
}
