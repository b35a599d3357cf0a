import { broke, type Check, type Context, fail, pass, review, type Verdict } from "@funfair/grader";
import { FLEAS, FRESH, type Grid, total } from "../grid/grid";
import { Pairing } from "../grid/pairing";
import { item } from "../item";
import { encore, linesFor, SHORT_ROUND } from "../menu/menu";
import { freshGridVerdict } from "../methods/fixed";
import { breakdown, unlessCharged, unseen, withRounds } from "../rounds/breakdown";
import { fair, type Round, round } from "../rounds/round";
import { leaks, type Survey } from "../rounds/survey";
import { printsMostFleas, printsUnoccupied } from "./results";

const distance = (grid: Grid): number => new Pairing(FRESH, grid).stranded;

/** Judges a later round by the first rounds of the same length, so that no old fault counts again. */
function isLikeTheFirst(later: Round, grid: Grid, { rounds }: Survey): Verdict {
  const { transcript } = later;
  const firsts = rounds.filter(({ rings }) => rings === later.rings);
  const grids = firsts.flatMap((first) => (first.grid ? [first.grid] : []));
  if (total(grid) !== FLEAS && !leaks(rounds)) {
    return fail(`A later round ended with ${total(grid)} fleas on the grid.`, { transcript });
  }
  // Legal jumps strand no flea. Where `jumps` is charged for some, only far more is a new fault.
  const usual = Math.max(...grids.map(distance));
  if (distance(grid) > 1.5 * usual + 15) {
    return fail("A later round did not start from one flea on each square.", { transcript });
  }
  for (const rule of [printsUnoccupied, printsMostFleas]) {
    const verdict = rule(later, grid);
    const heldBefore = (first: Round): boolean =>
      !first.grid || rule(first, first.grid).status === "pass";
    if (verdict.status === "fail" && rounds.every(heldBefore)) {
      const hint = "Does a count, a maximum or a list keep its value from the round before?";
      return {
        ...verdict,
        message: `This went wrong only in a later round. ${verdict.message}`,
        hint,
      };
    }
  }
  return pass();
}

async function noSecondRound(context: Context): Promise<Verdict> {
  const { first, likeliest } = await context.once(encore);
  const { transcript } = first;
  const broken = broke(transcript) ?? broke(likeliest.transcript);
  if (broken) return unlessCharged(context, "reset", broken);
  const hint = "What should happen once the results are printed?";
  if (transcript.ending.kind !== "waiting") {
    return fail("The program ended after one round.", { transcript, hint });
  }
  return fail("After one round, no answer led to the rings question and a second round.", {
    transcript: likeliest.transcript,
    hint,
  });
}

async function judgeSession(
  context: Context,
  seen: Survey,
  rounds: number[],
  index: number,
): Promise<Verdict> {
  const later = await round(context, rounds, fair(context, index));
  const { transcript } = later;
  const broken = broke(transcript);
  if (broken) return unlessCharged(context, "reset", broken);
  const firsts = seen.rounds.filter(({ rings }) => rings === later.rings);
  const typed = transcript.events.filter(({ kind }) => kind === "input").length;
  const idle = later.draws === 0 && firsts.some(({ draws }) => draws > 0);
  if (idle || typed < (await linesFor(context, rounds)).length) {
    return fail("The answers that began one round did not begin the next.", { transcript });
  }
  if (!firsts.some(({ grid }) => grid)) return unseen(context, seen);
  if (later.grid) return isLikeTheFirst(later, later.grid, seen);
  return review("The grader found no grid that matches a later round's results.", { transcript });
}

async function judgeRounds(context: Context, seen: Survey): Promise<Verdict> {
  const broken = breakdown(context, seen, "reset");
  if (broken) return broken;
  if (!(await context.once(encore)).route) return noSecondRound(context);
  const last = seen.single ?? seen.ladder.find(({ refused }) => !refused)?.rings ?? SHORT_ROUND;
  // Where no number gives exactly one ring, the survey has too few such rounds to say what is usual.
  const rounds = [...seen.rounds];
  for (let index = 1; !seen.single && index <= 12; index++)
    rounds.push(await round(context, [last], fair(context, index)));
  const first = seen.longest;
  const sessions = [[first], [SHORT_ROUND, first], [first]];
  const verdicts: Verdict[] = [];
  for (const [index, earlier] of sessions.entries()) {
    const verdict = await judgeSession(context, { ...seen, rounds }, [...earlier, last], index);
    if (verdict.status === "fail") return verdict;
    verdicts.push(verdict);
  }
  return verdicts.find(({ status }) => status === "pass") ?? item(verdicts, 0);
}

export const reset: Check = {
  id: "reset",
  rule: "After a round the menu returns, and the next round starts from one flea on each square",
  points: 6,
  hint: "Where is the grid filled, and how often does that code run?",
  async play(context) {
    const created = await context.once(freshGridVerdict);
    return created.status === "fail"
      ? created
      : withRounds(context, (seen) => judgeRounds(context, seen));
  },
};
