import {
  type BehaviourCheck,
  type Context,
  counted,
  type Dice,
  fail,
  pass,
  review,
  type Verdict,
} from "@funfair/engine";
import { gridOfCutRound } from "../copies/ringing-once";
import { FLEAS, FRESH, type Grid, isFresh, onWhite } from "../grid/grid";
import { keepsFleas, oneJumpEach } from "../grid/jump-rule";
import { fixedMethods, methodThenProgram } from "../methods/fixed";
import { ringings } from "../methods/ring-bell";
import { breakdown, unseen, withRounds } from "../rounds/breakdown";
import { interruptedGrid } from "../rounds/interrupted";
import { fair, type Round } from "../rounds/round";
import { diceFor, FIRST_RINGS, type Survey } from "../rounds/survey";

/** What holds after any number of legal rings. */
function staysWhole({ grid, rings }: Round): Verdict {
  if (!grid) return pass();
  const when = `after ${counted(rings, "ring")}`;
  const kept = keepsFleas(FLEAS, grid, when);
  if (kept.status === "fail" || onWhite(grid) === FLEAS / 2) return kept;
  return fail(
    "Colour the grid like a chessboard. Each jump changes a flea's colour, so each colour always " +
      `holds ${FLEAS / 2} fleas, but ${when} one holds ${onWhite(grid)}.`,
    { hint: "Can a flea stay put or jump twice, perhaps only when it shares a square?" },
  );
}

/** Judges first rings under many dice. Undefined if none of them shows its grid. */
async function judgeFirstRings(
  dice: readonly Dice[],
  gridUnder: (dice: Dice) => Promise<Grid | undefined>,
): Promise<Verdict | undefined> {
  let verdict: Verdict | undefined;
  for (const each of dice) {
    const grid = await gridUnder(each);
    if (grid) verdict = oneJumpEach(FRESH, grid);
    if (verdict?.status === "fail") break;
  }
  return verdict;
}

/** For a program whose rounds show no single ring: it is stopped early, or a copy rings once. */
async function judgeHiddenRing(context: Context, seen: Survey): Promise<Verdict> {
  if (await interruptedGrid(context, fair(context, 0))) {
    const stopped = await judgeFirstRings(diceFor(context, 6), (dice) =>
      interruptedGrid(context, dice),
    );
    if (stopped) return stopped;
  }
  // `ringBell` has been tried on its own.
  if (await context.once(fixedMethods)) return pass();
  const cut = await judgeFirstRings(diceFor(context, FIRST_RINGS.freeForm), (dice) =>
    gridOfCutRound(context, dice),
  );
  return (
    cut ??
    review(
      "No round of this program is one ring long, so the grader could not watch a single jump. No flea is lost or gained, but one might wrap round or go diagonally.",
      { transcript: seen.ladder[1].transcript },
    )
  );
}

async function judgeRounds(context: Context, seen: Survey): Promise<Verdict> {
  const broken = await breakdown(context, "jumps");
  if (broken) return broken;
  const watched = seen.rounds.filter(({ grid }) => grid);
  if (!watched[0]) return unseen(context, seen);
  if (watched.every(({ grid }) => grid && isFresh(grid))) {
    return fail("However often the bell rang, every square still held one flea.", {
      transcript: watched[0].transcript,
      hint: "Are the results worked out from the grid that the fleas landed on?",
    });
  }
  for (const { before, after, round } of seen.rings) {
    const verdict = oneJumpEach(before, after);
    if (verdict.status === "fail") return { ...verdict, transcript: round.transcript };
  }
  for (const round of watched) {
    const verdict = staysWhole(round);
    if (verdict.status === "fail") return { ...verdict, transcript: round.transcript };
  }
  if (seen.rings.length > 0) return pass();
  return seen.single ? unseen(context, seen) : judgeHiddenRing(context, seen);
}

export const jumps: BehaviourCheck = {
  id: "jumps",
  rule: "At each ring every flea jumps exactly once, one square up, down, left or right",
  points: 18,
  hint: "Follow one flea at a wall through each direction that it can draw.",
  play: (context) =>
    methodThenProgram(
      context,
      () => context.forAll(ringings, (verdict) => verdict),
      () => withRounds(context, (seen) => judgeRounds(context, seen)),
    ),
};
