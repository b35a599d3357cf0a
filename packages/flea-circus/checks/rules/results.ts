import {
  type BehaviourCheck,
  type Context,
  counted,
  fail,
  pass,
  review,
  type Trial,
  type Verdict,
} from "@funfair/engine";
import { listed, picture } from "../grid/describe";
import { unoccupied as countEmpty, FLEAS, fullest, type Grid, isFresh } from "../grid/grid";
import { textOf } from "../menu/turns";
import { resultOptionsIn } from "../menu/wording";
import { countings, findings } from "../methods/counting";
import { methodThenProgram } from "../methods/fixed";
import type { Fleas } from "../methods/generators";
import { couldBeUnoccupied, shows, unoccupiedFigure } from "../readers/results";
import { isExact, readSquares, wrongCount } from "../readers/squares";
import { breakdown, unseen, withRounds } from "../rounds/breakdown";
import { laterRounds } from "../rounds/later";
import type { Round } from "../rounds/round";
import type { Survey } from "../rounds/survey";

type Rule = (round: Round, grid: Grid) => Verdict;

const printsUnoccupied: Rule = ({ results, transcript }, grid) => {
  const empty = countEmpty(grid);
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
  const { missing, extra } = readSquares(results, grid);
  const truth = `In the program's own grid the most fleas on a square is ${fleas}, on ${listed(squares)} (counting from 0).`;
  const wrong = (what: string, squares: number[], hint?: string): Verdict =>
    fail(`${truth} ${what}`, {
      transcript,
      hint,
      picture: picture({ title: "After the last ring", grid, marked: squares.slice(0, 1) }),
    });
  const said = wrongCount(results, grid, rings);
  if (said !== undefined) {
    const hint = "Is that number found by looking through the grid, after the last ring only?";
    return wrong(`The program printed ${said}.`, squares, hint);
  }
  if (missing.length === squares.length) {
    // A map, or squares named by letters, is more than the reader can follow.
    const unreadable = results.lines.some((line) => /\b[A-Z]{1,2}-?\d{1,2}\b/.test(line));
    const hint = "Is the square found by looking through the whole grid, after the last ring only?";
    if (!unreadable) return wrong("The results do not name it.", missing, hint);
    return review(`${truth} The grader could not find that in the results.`, { transcript });
  }
  if (missing.length > 0) return wrong(`The results leave out ${listed(missing)}.`, missing);
  if (extra.length === 0) return pass();
  const hint = "What happens to the squares found so far, when a fuller one turns up?";
  return wrong("The results list other squares as well.", extra, hint);
};

/** Whether a round came to its end with no sign of either result. */
function isSilent({ over, results, grid }: Round): boolean {
  const numbered = results.figures.some(({ value }) => value > 30) || unoccupiedFigure(results);
  return over && !numbered && !(grid && isExact(readSquares(results, grid)));
}

async function judgeRounds(
  context: Context,
  seen: Survey,
  id: string,
  rule: Rule,
): Promise<Verdict> {
  if (seen.rounds.every(isSilent)) {
    const { transcript, events } = seen.ladder[1];
    // An option may lead to them by a way that the grader did not find, which a person can tell.
    if (resultOptionsIn(textOf(events)).length === 0) {
      const hint = "Is the code that prints the results called once the bell has stopped?";
      return fail("The round ended, but neither result was printed.", { transcript, hint });
    }
    return review("The grader found neither result in what the program printed after a round.", {
      transcript,
    });
  }
  const judge = (rounds: readonly Round[]): Verdict[] =>
    rounds.flatMap((round) =>
      round.grid && (round.draws > 0 || !isFresh(round.grid)) ? [rule(round, round.grid)] : [],
    );
  const verdicts = judge(seen.rounds);
  const verdict =
    (await breakdown(context, id)) ??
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

function judgeBy(id: string, trial: Trial<Fleas, Verdict>, rule: Rule): BehaviourCheck["play"] {
  return (context) =>
    methodThenProgram(
      context,
      () => context.forAll(trial, (verdict) => verdict),
      () => withRounds(context, (seen) => judgeRounds(context, seen, id, rule)),
    );
}

export const unoccupied: BehaviourCheck = {
  id: "unoccupied",
  rule: "The results give the true number of empty squares",
  points: 10,
  hint: "Does the count start at 0, and look at every square of the grid after the last ring?",
  play: judgeBy("unoccupied", countings, printsUnoccupied),
};

export const mostFleas: BehaviourCheck = {
  id: "most-fleas",
  rule: "The results name the square with the most fleas, and all of them when they tie",
  points: 10,
  hint: "Any number of squares can tie. What can you do once you know the highest count?",
  play: judgeBy("most-fleas", findings, printsMostFleas),
};
