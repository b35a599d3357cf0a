import { drawsIn, eventsAfter, nth, sum, typedIn } from "@funfair/checks";
import { broke, type Context, fail, pass, review, skip, type Verdict } from "@funfair/engine";
import { FLEAS, unoccupied } from "../grid/grid";
import { distanceFromFresh } from "../grid/pairing";
import { firstWith, type Judges, unseen } from "../judging";
import { menu } from "../menu";
import { wrongNewGrid } from "../methods/fixed";
import { gridsIn } from "../readers/kept-grids";
import { fairDice, gridsOf, playRound, type Round } from "../rounds/round";
import { type LaterRound, laterRounds, leaks, multiplies, type Survey } from "../rounds/survey";

/** After so many draws, a grid that began fresh has about 100 empty squares, and a used one some 300. */
const EARLY = { draws: 300, empty: 180 };
/** How many first rounds a later one is compared with. */
const MOST_FIRST_ROUNDS = 13;

/**
 * Whether the last of these rounds began from one flea on each square, going by the grids that the
 * program keeps early in its first ring. Undefined if no grid of fleas can be seen then.
 */
async function beginsFresh(
  context: Context,
  rounds: readonly number[],
): Promise<boolean | undefined> {
  const { lines, begins } = await menu.script(context, rounds);
  const { transcript } = await playRound(context, rounds);
  const draws = drawsIn(eventsAfter(transcript, 0, nth(begins, -1) - 1)) + EARLY.draws;
  const dice = fairDice(context, 0);
  const run = await context.program.run({ lines, dice, stopAfter: { draws }, watch: true });
  const grids = gridsIn(eventsAfter(run, nth(begins, -1), Number.POSITIVE_INFINITY));
  const whole = grids.filter((grid) => sum(grid) === FLEAS || sum(grid) === FLEAS - 1);
  if (run.ending.kind !== "stopped" || whole.length === 0) return undefined;
  return whole.some((grid) => unoccupied(grid) <= EARLY.empty);
}

/** Judges a later round by first rounds of the same length, so that no old fault counts again. */
async function startsAfresh(context: Context, seen: Survey, later: LaterRound): Promise<Verdict> {
  const { transcript, grid, rings, session } = later;
  const broken = broke(transcript);
  if (broken) return broken;
  // Fleas that multiply can keep an earlier round from ever ending.
  if (transcript.ending.kind === "stopped" && multiplies(seen.growing)) return skip("jumps");
  const firsts: Round[] = [];
  // Loaded dice would carry faulty jumps much further.
  for (const dice of seen.dice.filter(({ load }) => !load).slice(0, MOST_FIRST_ROUNDS))
    firsts.push(await playRound(context, [rings], dice));
  const idle = later.draws === 0 && firsts.some(({ draws }) => draws > 0);
  if (
    idle ||
    typedIn(transcript.events).length < (await menu.script(context, session)).lines.length
  )
    return fail("The answers that began one round did not begin the next.", { transcript });
  if (gridsOf(firsts).length === 0) return unseen(context, seen);
  if (!grid)
    return review("The grader found no grid that matches a later round's results.", { transcript });
  if (sum(grid) !== FLEAS && !leaks(seen.rounds))
    return fail(`A later round ended with ${sum(grid)} fleas on the grid.`, { transcript });
  // One legal ring strands no flea, and carrying on strands some 70. Where another check is charged
  // for stranding a few, only far more is a new fault, unless the round's first jumps show it.
  const usual = Math.max(...gridsOf(firsts).map(distanceFromFresh));
  const carriesOn =
    distanceFromFresh(grid) > 1.5 * usual + 15 ||
    (usual > 0 &&
      (await beginsFresh(context, [rings])) &&
      (await beginsFresh(context, session)) === false);
  if (!carriesOn) return pass();
  return fail("A later round did not start from one flea on each square.", { transcript });
}

async function noSecondRound(context: Context): Promise<Verdict> {
  const { tried, likeliest } = await context.once(menu.next);
  const { transcript, waiting } = nth(tried, 0);
  const broken = broke(transcript) ?? broke(likeliest.transcript);
  if (broken) return broken;
  const hint = "What should happen once the results are printed?";
  if (!waiting)
    return fail("The program ended without offering another round.", { transcript, hint });
  return fail("After one round, no answer led to the rings question and a second round.", {
    transcript: likeliest.transcript,
    hint,
  });
}

async function byRounds(context: Context, seen: Survey): Promise<Verdict> {
  const verdicts: Verdict[] = [];
  for (const later of await context.once(laterRounds))
    verdicts.push(await startsAfresh(context, seen, later));
  return firstWith(verdicts, "fail", "pass") ?? verdicts[0] ?? noSecondRound(context);
}

export const reset: Judges = { byMethod: (context) => context.once(wrongNewGrid), byRounds };
