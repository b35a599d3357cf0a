import { type Check, type Context, counted, fail, pass, type Verdict } from "@funfair/grader";
import { FLEAS, FRESH, isFresh, onWhite } from "../grid/grid";
import { keepsFleas, oneJumpEach } from "../grid/jump-rule";
import { methodThenProgram } from "../methods/fixed";
import { ringings } from "../methods/ring-bell";
import { breakdown, unseen, withRounds } from "../rounds/breakdown";
import { interruptedGrid } from "../rounds/interrupted";
import { fair, type Round } from "../rounds/round";
import { diceFor, type Survey } from "../rounds/survey";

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

/** For a program whose rounds show no single ring. Where none can be caught, `staysWhole` is all. */
async function judgeInterrupted(context: Context): Promise<Verdict> {
  if (!(await interruptedGrid(context, fair(context, 0)))) return pass();
  for (const dice of diceFor(context, 6)) {
    const grid = await interruptedGrid(context, dice);
    const verdict = grid ? oneJumpEach(FRESH, grid) : pass();
    if (verdict.status === "fail") return verdict;
  }
  return pass();
}

async function judgeRounds(context: Context, seen: Survey): Promise<Verdict> {
  const broken = breakdown(context, seen, "jumps");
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
  return seen.single ? unseen(context, seen) : judgeInterrupted(context);
}

export const jumps: Check = {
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
