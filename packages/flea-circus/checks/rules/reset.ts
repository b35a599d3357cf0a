import {
  type BehaviourCheck,
  broke,
  type Context,
  fail,
  pass,
  review,
  skip,
  type Verdict,
} from "@funfair/engine";
import { FLEAS, FRESH, type Grid, total } from "../grid/grid";
import { Pairing } from "../grid/pairing";
import { item } from "../item";
import { encore, linesFor } from "../menu/menu";
import { fixedMethods, freshGridVerdict } from "../methods/fixed";
import { breakdown, unlessCharged, unseen, withRounds } from "../rounds/breakdown";
import { beginsFresh } from "../rounds/interrupted";
import { type LaterRound, laterRounds } from "../rounds/later";
import { fair, type Round, round } from "../rounds/round";
import { leaks, multiplies, type Survey } from "../rounds/survey";

const distance = (grid: Grid): number => new Pairing(FRESH, grid).stranded;

/** First rounds of this length, with fair dice: loaded ones carry faulty jumps much further. */
async function firstRounds(context: Context, rings: number): Promise<Round[]> {
  const rounds: Round[] = [];
  const count = (await context.once(fixedMethods)) ? 6 : 13;
  for (let index = 0; index < count; index++) {
    rounds.push(await round(context, [rings], fair(context, index)));
  }
  return rounds;
}

/** Faulty jumps or extra rings can blur how a round began, so this looks at its first jumps. */
async function keepsOldGrid(context: Context, { rings, session }: LaterRound): Promise<boolean> {
  const dice = fair(context, 0);
  return (
    (await beginsFresh(context, [rings], dice)) === true &&
    (await beginsFresh(context, session, dice)) === false
  );
}

/** Judges a later round by first rounds of the same length, so that no old fault counts again. */
async function startsAfresh(context: Context, seen: Survey, later: LaterRound): Promise<Verdict> {
  const { transcript, grid } = later;
  const broken = broke(transcript);
  if (broken) return unlessCharged(context, "reset", broken);
  // Fleas that multiply can keep an earlier round from ever ending.
  if (transcript.ending.kind === "stopped" && multiplies(seen.ladder)) return skip("jumps");
  const firsts = await firstRounds(context, later.rings);
  const typed = transcript.events.filter(({ kind }) => kind === "input").length;
  const idle = later.draws === 0 && firsts.some(({ draws }) => draws > 0);
  if (idle || typed < (await linesFor(context, later.session)).length) {
    return fail("The answers that began one round did not begin the next.", { transcript });
  }
  const usual = firsts.flatMap((first) => (first.grid ? [distance(first.grid)] : []));
  if (usual.length === 0) return unseen(context, seen);
  if (!grid)
    return review("The grader found no grid that matches a later round's results.", { transcript });
  if (total(grid) !== FLEAS && !leaks(seen.rounds)) {
    return fail(`A later round ended with ${total(grid)} fleas on the grid.`, { transcript });
  }
  // One legal ring strands no flea, and carrying on strands some 70. Where another check is charged
  // for stranding a few, only far more is a new fault.
  const isFar = distance(grid) > 1.5 * Math.max(...usual) + 15;
  if (!isFar && !(Math.max(...usual) > 0 && (await keepsOldGrid(context, later)))) return pass();
  return fail("A later round did not start from one flea on each square.", { transcript });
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

async function judgeRounds(context: Context, seen: Survey): Promise<Verdict> {
  const broken = await breakdown(context, "reset");
  if (broken) return broken;
  if (!(await context.once(encore)).route) return noSecondRound(context);
  const verdicts: Verdict[] = [];
  for (const later of await context.once(laterRounds))
    verdicts.push(await startsAfresh(context, seen, later));
  const having = (wanted: string): Verdict | undefined =>
    verdicts.find(({ status }) => status === wanted);
  return having("fail") ?? having("pass") ?? item(verdicts, 0);
}

export const reset: BehaviourCheck = {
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
