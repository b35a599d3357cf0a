import { broke, type Check, type Context, fail, pass, review, type Verdict } from "@funfair/grader";
import { FLEAS, FRESH, type Grid, total } from "../grid/grid";
import { Pairing } from "../grid/pairing";
import { encore, linesFor, SHORT_ROUND } from "../menu/menu";
import { freshGridVerdict } from "../methods/fixed";
import { unlessCharged, unseen, withRounds } from "../rounds/breakdown";
import { fair, type Round, round } from "../rounds/round";
import type { Survey } from "../rounds/survey";
import { printsMostFleas, printsUnoccupied } from "./results";

/** Long enough for the fleas to gather, so that carrying on looks nothing like starting afresh. */
const FIRST_ROUND = 20;
const SESSIONS = [[FIRST_ROUND], [SHORT_ROUND, FIRST_ROUND], [FIRST_ROUND], [FIRST_ROUND]];

const distance = (grid: Grid): number => new Pairing(FRESH, grid).stranded;

/** Judges a later round by the first rounds of the same length, so that no old fault counts again. */
function isLikeTheFirst(later: Round, firsts: readonly Round[]): Verdict | undefined {
  const { grid, transcript } = later;
  if (!grid) return undefined;
  const grids = firsts.flatMap((first) => (first.grid ? [first.grid] : []));
  if (total(grid) !== FLEAS && grids.every((first) => total(first) === FLEAS)) {
    return fail(`A later round ended with ${total(grid)} fleas on the grid.`, { transcript });
  }
  // Legal jumps strand no flea. Where `jumps` is charged for some, only far more is a new fault.
  const usual = Math.max(...grids.map(distance));
  if (distance(grid) > 1.5 * usual + 12) {
    return fail("A later round did not start from one flea on each square.", { transcript });
  }
  for (const rule of [printsUnoccupied, printsMostFleas]) {
    const verdict = rule(later, grid);
    const heldBefore = (first: Round): boolean =>
      !first.grid || rule(first, first.grid).status === "pass";
    if (verdict.status === "fail" && firsts.every(heldBefore)) {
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
  const [{ transcript }, ...others] = (await context.once(encore)).tried;
  const broken = broke(transcript) ?? (others[0] && broke(others[0].transcript));
  if (broken) return unlessCharged(context, broken);
  const hint = "What should happen once the results are printed?";
  if (transcript.ending.kind !== "waiting") {
    return fail("The program ended after one round.", { transcript, hint });
  }
  return fail("After one round, no answer led to the rings question and a second round.", {
    transcript: others[0].transcript,
    hint,
  });
}

async function judgeRounds(context: Context, seen: Survey): Promise<Verdict> {
  if (!(await context.once(encore)).route) return noSecondRound(context);
  const rings = seen.single ?? seen.ladder.find(({ refused }) => !refused)?.rings ?? SHORT_ROUND;
  const firsts = seen.rounds.filter((first) => first.rings === rings);
  const verdicts: Verdict[] = [];
  for (const [index, earlier] of SESSIONS.entries()) {
    const later = await round(context, [...earlier, rings], fair(context, index));
    const { transcript } = later;
    const broken = broke(transcript);
    const typed = transcript.events.filter(({ kind }) => kind === "input").length;
    if (broken) verdicts.push(await unlessCharged(context, broken));
    else if (
      typed < (await linesFor(context, [...earlier, rings])).length ||
      (later.draws === 0 && firsts[0].draws > 0)
    ) {
      verdicts.push(
        fail("The answers that began one round did not begin the next.", { transcript }),
      );
    } else {
      const lost = review("The grader found no grid that matches a later round's results.", {
        transcript,
      });
      verdicts.push(isLikeTheFirst(later, firsts) ?? lost);
    }
  }
  if (!firsts.some(({ grid }) => grid))
    return verdicts.find(({ status }) => status === "fail") ?? unseen(context, seen);
  const having = (wanted: string): Verdict | undefined =>
    verdicts.find(({ status }) => status === wanted);
  return having("fail") ?? having("pass") ?? verdicts[0];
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
