import { listed, shownIn } from "@funfair/checks";
import { type Context, counted, fail, pass, review, type Verdict } from "@funfair/engine";
import { named, picture } from "../grid/describe";
import { FLEAS, fullest, type Grid, isFresh, unoccupied } from "../grid/grid";
import { type Judges, unseen } from "../judging";
import { menu } from "../menu";
import { countings, findings } from "../methods/counting";
import { tryMethod } from "../methods/fixed";
import { couldBeUnoccupied, shows, unoccupiedFigure } from "../readers/results";
import { namesFullest, readSquares, written, wrongCount } from "../readers/squares";
import type { Round } from "../rounds/round";
import { laterRounds, type Survey } from "../rounds/survey";

type Rule = (round: Round, grid: Grid) => Verdict;

const printsUnoccupied: Rule = ({ results, transcript }, grid) => {
  const empty = unoccupied(grid);
  if (shows(results, empty)) return pass();
  const figure = unoccupiedFigure(results);
  const said = figure ? `the program printed ${figure.value}` : "the results do not say so";
  const swapped = figure?.value === FLEAS - empty && couldBeUnoccupied(empty);
  return fail(`The program's own grid ends with ${counted(empty, "empty square")}, but ${said}.`, {
    transcript,
    hint: swapped
      ? "Which squares are being counted: those with fleas, or those without?"
      : undefined,
  });
};

const printsMostFleas: Rule = ({ results, transcript, rings }, grid) => {
  const { fleas, squares } = fullest(grid);
  const { missing, extra, notation } = readSquares(results, grid);
  const truth = `In the program's own grid the most fleas on a square is ${fleas}, on`;
  const said = wrongCount(results, grid, rings);
  if (said !== undefined || !notation) {
    const what = said === undefined ? "The results do not name it" : `The program printed ${said}`;
    const where = `${truth} ${listed(squares.map(named), "and")} (counting from 0).`;
    // A map, or squares named by letters, is more than the reader can follow.
    if (said === undefined && results.lines.some((line) => /\b[A-Z]{1,2}-?\d{1,2}\b/.test(line)))
      return review(`${where} The grader could not find that in the results.`, { transcript });
    return fail(`${where} ${what}.`, {
      transcript,
      hint: "Is the result found by looking through the whole grid, after the last ring only?",
      picture: picture({ title: "After the last ring", grid, marked: squares.slice(0, 1) }),
    });
  }
  const wrong = (what: string, some: number[], hint?: string): Verdict => {
    const names = listed(
      some.map((square) => written(square, notation)),
      "and",
    );
    const message = `${truth} ${counted(squares.length, "square")}. The results ${what} ${names}.`;
    return fail(message, { transcript, hint });
  };
  if (missing.length > 0) return wrong("leave out", missing);
  const hint = "What happens to the squares found so far, when a fuller one turns up?";
  return extra.length > 0 ? wrong("also list", extra, hint) : pass();
};

/** Whether a round came to its end with no sign of either result. */
function isSilent({ over, results, grid }: Round): boolean {
  const numbered = results.figures.some(({ value }) => value > 30) || unoccupiedFigure(results);
  return over && !numbered && !(grid && namesFullest(results, grid));
}

async function byRounds(context: Context, seen: Survey, rule: Rule): Promise<Verdict> {
  if (seen.rounds.every(isSilent)) {
    const { transcript, events } = seen.growing[1];
    // An option may lead to them by a way that the grader did not find, which a person can tell.
    if (menu.resultOptionsIn(shownIn(events)).length > 0)
      return review("The grader found neither result after a round.", { transcript });
    const hint = "Is the code that prints the results called once the bell has stopped?";
    return fail("The round ended, but neither result was printed.", { transcript, hint });
  }
  const judge = (rounds: readonly Round[]): Verdict[] =>
    rounds.flatMap((round) =>
      round.grid && (round.draws > 0 || !isFresh(round.grid)) ? [rule(round, round.grid)] : [],
    );
  const verdicts = judge(seen.rounds);
  const verdict =
    verdicts.find(({ status }) => status === "review") ??
    verdicts.find(({ status }) => status === "fail") ??
    verdicts[0] ??
    (await unseen(context, seen));
  if (verdict.status !== "pass") return verdict;
  const later = judge(await context.once(laterRounds)).find(({ status }) => status === "fail");
  if (!later) return verdict;
  const hint = "Does a count, a maximum or a list keep its value from the round before?";
  return { ...later, message: `This went wrong in a later round. ${later.message}`, hint };
}

export const emptySquares: Judges = {
  byMethod: (context) => tryMethod(context, countings),
  byRounds: (context, seen) => byRounds(context, seen, printsUnoccupied),
};

export const fullestSquares: Judges = {
  byMethod: (context) => tryMethod(context, findings),
  byRounds: (context, seen) => byRounds(context, seen, printsMostFleas),
};
