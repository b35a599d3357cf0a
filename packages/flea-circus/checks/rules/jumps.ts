import { type Context, counted, fail, pass, review, type Verdict } from "@funfair/engine";
import { FLEAS, isFresh, onWhite } from "../grid/grid";
import { keepsFleas, oneJumpEach } from "../grid/jump-rule";
import { type Judges, unseen } from "../judging";
import { fixedMethods, tryMethod } from "../methods/fixed";
import { ringings } from "../methods/ring-bell";
import { laterRings, type Ring, ringWatcher } from "../rounds/one-ring";
import { gridsOf, type Round } from "../rounds/round";
import type { Survey } from "../rounds/survey";

/** What holds after any number of legal rings. */
function staysWhole({ grid, rings, transcript }: Round): Verdict {
  if (!grid) return pass();
  const when = `after a round of ${counted(rings, "ring")}`;
  const kept = keepsFleas(FLEAS, grid, when);
  if (kept.status === "fail" || onWhite(grid) === FLEAS / 2) return { ...kept, transcript };
  return fail(
    "Colour the grid like a chessboard. Each jump changes a flea's colour, so each colour always " +
      `holds ${FLEAS / 2} fleas, but ${when} one holds ${onWhite(grid)}.`,
    {
      transcript,
      hint: "Can a flea stay put or jump twice, perhaps only when it shares a square?",
    },
  );
}

async function byRounds(context: Context, seen: Survey): Promise<Verdict> {
  const { transcript } = seen.growing[1];
  const grids = gridsOf(seen.rounds);
  if (grids.length === 0) return unseen(context, seen);
  if (grids.every(isFresh)) {
    return fail("However often the bell rang, every square still held one flea.", {
      transcript,
      hint: "Are the results worked out from the grid that the fleas landed on?",
    });
  }
  const watch = await context.once(ringWatcher);
  const watched: (Ring | undefined)[] = [];
  for (const dice of seen.dice) watched.push(await watch?.(dice));
  const rings = [...watched, ...(await context.once(laterRings))].filter((ring) => !!ring);
  for (const ring of rings) {
    const verdict = oneJumpEach(ring.before, ring.after);
    if (verdict.status === "fail") return { ...verdict, transcript: ring.transcript };
  }
  const broken = seen.rounds.map(staysWhole).find(({ status }) => status === "fail");
  if (broken || rings.length > 0) return broken ?? pass();
  if (seen.single) return unseen(context, seen);
  if (await context.once(fixedMethods)) return pass();
  return review(
    "No round of this program is one ring long, so the grader could not watch a single jump. No flea is lost or gained, but one might wrap round or go diagonally.",
    { transcript },
  );
}

export const jumps: Judges = { byMethod: (context) => tryMethod(context, ringings), byRounds };
