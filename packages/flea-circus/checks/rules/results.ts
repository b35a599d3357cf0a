import { listed, SHORT_ROUND, shownIn } from "@funfair/checks";
import { type Context, counted, fail, pass, review, type Verdict } from "@funfair/engine";
import { named, picture } from "../grid/describe";
import { FLEAS, fullest, type Grid, isFresh, unoccupied } from "../grid/grid";
import { firstWith, type Judges, unseen } from "../judging";
import { menu } from "../menu";
import { countings, findings } from "../methods/counting";
import { tryMethod } from "../methods/fixed";
import { followsCount, isDrawn, possibleCounts, soundsLikeCount } from "../readers/highest-count";
import { couldBeUnoccupied, shows, unoccupiedFigure } from "../readers/results";
import { namesFullest, readSquares, written } from "../readers/squares";
import type { Round } from "../rounds/round";
import { laterRounds, type Survey } from "../rounds/survey";

type Rule = (round: Round, grid: Grid, seen: Survey) => Verdict;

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

/** Squares that are named by letters are more than the reader can follow. */
function isUnread({ results, grid }: Round): boolean {
  const isLettered = results.lines.some((line) => /\b[A-Z]{1,2}-?\d{1,2}\b/.test(line));
  return isLettered && !!grid && !readSquares(results, grid).notation;
}

const printsMostFleas: Rule = (round, grid, seen) => {
  const { results, transcript } = round;
  const { fleas, squares } = fullest(grid);
  const { missing, extra, notation } = readSquares(results, grid);
  const truth = `In the program's own grid the most fleas on a square is ${fleas}, on`;
  const where = `${truth} ${listed(squares.map(named), "and")} (counting from 0).`;
  const shortest = seen.rounds.filter(({ rings }) => rings === (seen.single ?? SHORT_ROUND));
  const counts = possibleCounts(round, grid);
  const wrongCount = counts.find((figure) =>
    followsCount(figure, shortest, isDrawn(figure, round, grid)),
  );
  const said = wrongCount ?? counts.find(soundsLikeCount);
  if (!wrongCount && !namesFullest(results, grid) && seen.rounds.some(isUnread))
    return review(`${where} The grader could not find that in the results.`, { transcript });
  if (wrongCount || !notation) {
    const what = said ? `The program printed ${said.value}` : "The results do not name it";
    return fail(`${where} ${what}.`, {
      transcript,
      hint: "Is the result found by looking through the whole grid, after the last ring only?",
      picture: picture({ title: "After the last ring", grid, marked: squares.slice(0, 1) }),
    });
  }
  const wrong = (what: string, some: number[], hint?: string): Verdict => {
    const names = some.map((square) => written(square, notation));
    const message = `${truth} ${counted(squares.length, "square")}. The results ${what} ${listed(names, "and")}.`;
    return fail(message, { transcript, hint });
  };
  if (missing.length > 0) return wrong("leave out", missing);
  const hint = "What happens to the squares found so far, when a fuller one turns up?";
  if (extra.length > 0) return wrong("also list", extra, hint);
  if (!said) return pass();
  const doubt = `The results name the right squares, but is their ${said.value} meant as that count?`;
  return review(`${where} ${doubt}`, { transcript });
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
      round.grid && (round.draws > 0 || !isFresh(round.grid))
        ? [rule(round, round.grid, seen)]
        : [],
    );
  const verdicts = judge(seen.rounds);
  if (verdicts.length === 0) return unseen(context, seen);
  const trouble = firstWith(verdicts, "fail", "review");
  if (trouble) return trouble;
  const later = firstWith(judge(await context.once(laterRounds)), "fail", "review");
  if (later?.status !== "fail") return later ?? pass();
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
