import { type BehaviourCheck, type Context, fail, pass, skip, type Verdict } from "@funfair/engine";
import { gridOfCutRound } from "../copies/ringing-once";
import { columnOf, FLEAS, FRESH, isFresh, rowOf, SIZE, SQUARES, total } from "../grid/grid";
import { item } from "../item";
import { SHORT_ROUND } from "../menu/menu";
import { fixedMethods, methodThenProgram } from "../methods/fixed";
import { everyMoveComesUp, ringings } from "../methods/ring-bell";
import { unseen, withRounds } from "../rounds/breakdown";
import { interruptedGrid } from "../rounds/interrupted";
import { reusesDraws } from "../rounds/pace";
import { fair, type Round, round } from "../rounds/round";
import { leaks, type Ring, type Survey, watchRing } from "../rounds/survey";
import { stillUnproven, WAYS } from "../rounds/ways";

/**
 * Assume that a ring proves a way across a line at least one time in 3, and one along a wall or out
 * of a corner one time in 16. A false alarm then has a chance below 116 x (2/3)^70 + 16 x (15/16)^400,
 * which is under 2e-10. A test holds the usual ways of meeting a wall to this assumption.
 */
const MOST_RINGS = { line: 70, other: 400 };

function tooFewDraws({ ladder, rounds }: Survey): Verdict | undefined {
  const whole = ladder.filter(({ over }) => over);

  const [shorter, longer] = whole.slice(-2);
  if (!shorter || !longer || (leaks(rounds) && longer.draws >= FLEAS)) return undefined;
  // A round of the wrong length is the affair of `ring-count`, so only whole rings are counted.
  const added = longer.draws - shorter.draws;
  const enough = longer.draws >= FLEAS * longer.rings || added >= FLEAS;
  const ignoresRings = added === 0 && longer.draws >= FLEAS && !reusesDraws(shorter, longer);
  if (enough || ignoresRings) return undefined;
  // Redraws make the difference between two rounds uneven, when the dice are not used alike.
  if (added > 0.93 * FLEAS && longer.draws >= FLEAS * shorter.rings) return undefined;
  return fail(
    `${longer.rings} rings are ${FLEAS * longer.rings} jumps, but the program drew only ${longer.draws} random numbers.`,
    {
      transcript: longer.transcript,
      hint: "Does every flea get a new number at every ring, even when it shares a square?",
    },
  );
}

function sameEveryTime({ rounds, single }: Survey): Verdict | undefined {
  const [first, ...others] = rounds.filter(({ rings, grid }) => rings === (single ?? 3) && grid);
  const same = ({ grid }: Round): boolean => String(grid) === String(first?.grid);
  if (!first || others.length < 2 || !others.every(same)) return undefined;
  return fail("The fleas make the very same jumps every time that the program is run.", {
    transcript: first.transcript,
    hint: "A generator that is given a fixed seed repeats itself.",
  });
}

/**
 * One ring or, where rounds show no single ring, a whole round: that shows the directions too. Illegal
 * jumps can add up to a drift that hides one, so a search that drags on turns to first rings alone.
 */
async function watchMoves(context: Context, seen: Survey, index: number): Promise<Ring[]> {
  const dice = fair(context, index);
  if (seen.rings.length > 0) return (await watchRing(context, seen.single, dice)).rings;
  const whole = await round(context, [SHORT_ROUND], dice);
  const first =
    index < 10
      ? undefined
      : ((await interruptedGrid(context, dice)) ?? (await gridOfCutRound(context, dice)));
  const after = first ?? whole.grid;
  return after ? [{ before: FRESH, after, round: whole }] : [];
}

/**
 * Lost fleas hide the flow across a line, but four fleas on a square after a first ring came from all
 * four sides. Some square of the middle has them after about 6 rings in 10. Where no square ever
 * holds three, fleas are lost as they land, and that hides the directions altogether.
 */
async function fleasMeet(context: Context, { single }: Survey): Promise<Verdict> {
  if (single === undefined) return pass();
  const isMiddle = (place: number): boolean => place >= 12 && place < SIZE - 2;
  const middle = SQUARES.filter((square) => isMiddle(rowOf(square)) && isMiddle(columnOf(square)));
  let gathers = false;
  for (let index = 0; index < MOST_RINGS.line; index++) {
    const { grid } = await round(context, [single], fair(context, index));
    if (!grid || middle.some((square) => item(grid, square) >= 4)) return pass();
    gathers ||= Math.max(...grid) >= 3;
  }
  if (!gathers) return pass();
  return fail(
    `In ${MOST_RINGS.line} first rings, fleas never came from all four sides to a square in the middle of the grid, so some direction never comes up there.`,
  );
}

async function everyWayComesUp(context: Context, seen: Survey): Promise<Verdict> {
  let ways = WAYS;
  let watched = 0;
  for (let index = 0; ways.length > 0; index++) {
    if (index > 20 + 2 * watched) return skip("jumps");
    for (const ring of await watchMoves(context, seen, index)) {
      if (total(ring.after) < FLEAS) return fleasMeet(context, seen);
      if (total(ring.after) > FLEAS) return pass();
      ways = stillUnproven(ways, ring);
      watched += 1;
    }
    const [way] = ways;
    if (way && watched >= MOST_RINGS[way.line === undefined ? "other" : "line"]) {
      return fail(
        `In ${watched} ${seen.rings.length > 0 ? "rings" : "rounds"}, no flea was seen to jump ${way.direction} from ${way.from} (counting from 0, with your first index as the row).`,
      );
    }
  }
  return pass();
}

async function judgeRounds(context: Context, seen: Survey): Promise<Verdict> {
  const tooFew = tooFewDraws(seen);
  if (tooFew) return tooFew;
  const grids = seen.rounds.flatMap(({ grid }) => (grid ? [grid] : []));
  if (grids.length === 0) return unseen(context, seen);
  if (grids.every(isFresh)) return skip("jumps");
  const repeated = sameEveryTime(seen);
  if (repeated) return repeated;
  if (await context.once(fixedMethods)) return pass();
  return everyWayComesUp(context, seen);
}

export const randomJumps: BehaviourCheck = {
  id: "random-jumps",
  rule: "Each flea draws its own random number at each jump, and every legal direction can come up",
  points: 8,
  hint: "List the numbers that your draw can give, and what each does. Which bounds do you test?",
  play: (context) =>
    methodThenProgram(
      context,
      async () => {
        const jumps = await context.forAll(ringings, (verdict) => verdict);
        // Lost fleas hide moves, and gained ones invent them.
        if (jumps.status === "fail" && jumps.kind !== "stray") return pass();
        return everyMoveComesUp(context, jumps.status === "pass");
      },
      () => withRounds(context, (seen) => judgeRounds(context, seen)),
    ),
};
