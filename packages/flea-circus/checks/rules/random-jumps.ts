import { FALSE_ALARM, neighbours, nth, SHORT_ROUND, sum, triesNeeded } from "@funfair/checks";
import { type Context, fail, pass, skip, type Verdict } from "@funfair/engine";
import {
  columnOf,
  FLEAS,
  type Grid,
  isFresh,
  neighboursOf,
  rowOf,
  SIZE,
  SQUARES,
} from "../grid/grid";
import { stillUnproven, WAYS } from "../grid/ways";
import { type Judges, unseen } from "../judging";
import { everyMoveComesUp } from "../methods/ring-bell";
import { type RingWatcher, ringWatcher, wholeRound } from "../rounds/one-ring";
import { reusesDraws } from "../rounds/pace";
import { fairDice, gridsOf } from "../rounds/round";
import { leaks, type Survey } from "../rounds/survey";

/**
 * Assume that a ring proves each of 116 ways across a line at least one time in 3, and each of 16
 * along a wall or out of a corner one time in 16. A test holds the usual ways of meeting a wall to it.
 */
const MOST_RINGS = {
  line: triesNeeded({ outcomes: 116, chance: 1 / 3 }),
  other: triesNeeded({ outcomes: 16, chance: 1 / 16 }),
};

const OWN_NUMBER = "Does every flea get a new number at every ring, even when it shares a square?";

/** A round of the wrong length is the affair of `ring-count`, so one ring too few is allowed for. */
function tooFewDraws({ growing, rounds }: Survey): Verdict | undefined {
  const [shorter, longer] = growing.filter(({ over }) => over).slice(-2);
  if (!shorter || !longer || (leaks(rounds) && longer.draws >= FLEAS)) return undefined;
  const added = longer.draws - shorter.draws;
  const ignoresRings = added === 0 && longer.draws >= FLEAS && !reusesDraws(shorter, longer);
  if (longer.draws >= FLEAS * shorter.rings || added >= FLEAS || ignoresRings) return undefined;
  return fail(
    `${longer.rings} rings are ${FLEAS * longer.rings} jumps, but the program drew only ${longer.draws} random numbers.`,
    { transcript: longer.transcript, hint: OWN_NUMBER },
  );
}

/**
 * Fleas that share one number never part, so each ring leaves fewer squares occupied, and a long
 * round leaves heaps. Fleas with numbers of their own can be driven into heaps too, but then some
 * still part. Assume that a shared square leaves no heap as large nearby one time in 8: that none
 * of 200 does has a chance of (7/8)^200, under 1e-11.
 */
function neverPart({ growing }: Survey): Verdict | undefined {
  const grids = gridsOf(growing).filter((grid) => sum(grid) === FLEAS);
  const stayedTogether = (before: Grid, after: Grid): boolean[] =>
    SQUARES.filter((square) => nth(before, square) > 1).map((square) =>
      [square, ...neighboursOf(square)].some((near) => nth(after, near) >= nth(before, square)),
    );
  const moved = neighbours(grids).filter(([before, after]) => String(before) !== String(after));
  const heaps = moved.flatMap(([before, after]) => stayedTogether(before, after));
  if (heaps.length < 200 || heaps.includes(false)) return undefined;
  return fail(`Fleas shared a square ${heaps.length} times, and were never seen to part again.`, {
    transcript: growing[3].transcript,
    hint: OWN_NUMBER,
  });
}

function sameEveryTime({ rounds, single = SHORT_ROUND }: Survey): Verdict | undefined {
  const alike = rounds.filter(({ rings, grid }) => rings === single && grid);
  if (alike.length < 3 || new Set(gridsOf(alike).map(String)).size > 1) return undefined;
  return fail("The fleas make the very same jumps every time that the program is run.", {
    transcript: nth(alike, 0).transcript,
    hint: "A generator that is given a fixed seed repeats itself.",
  });
}

/**
 * Lost fleas hide the flow across a line, but four fleas on a square after a first ring came from all
 * four sides. Some square of the middle has them after about 6 rings in 10. Where no square ever
 * holds three, fleas are lost as they land, and that hides the directions altogether.
 */
async function fleasMeet(context: Context, watch: RingWatcher): Promise<Verdict> {
  const isMiddle = (place: number): boolean => place >= 12 && place < SIZE - 2;
  const middle = SQUARES.filter((square) => isMiddle(rowOf(square)) && isMiddle(columnOf(square)));
  let gathers = false;
  for (let index = 0; index < MOST_RINGS.line; index++) {
    const grid = (await watch(fairDice(context, index)))?.after;
    if (!grid || middle.some((square) => nth(grid, square) >= 4)) return pass();
    gathers ||= Math.max(...grid) >= 3;
  }
  if (!gathers) return pass();
  return fail(
    `In ${MOST_RINGS.line} first rings, fleas never came from all four sides to a square in the middle of the grid, so some direction never comes up there.`,
  );
}

async function everyWayComesUp(context: Context, { single }: Survey): Promise<Verdict> {
  // Where no single ring can be seen, a whole round shows the directions too.
  const watch = (await context.once(ringWatcher)) ?? wholeRound(context, SHORT_ROUND);
  let ways = WAYS;
  for (let index = 0, watched = 0; index <= 20 + 2 * watched; index++) {
    const ring = await watch(fairDice(context, index));
    if (!ring) continue;
    if (sum(ring.after) < FLEAS && single) return fleasMeet(context, watch);
    ways = stillUnproven(ways, ring.before, ring.after);
    watched += 1;
    const [way] = ways;
    if (!way || sum(ring.after) !== FLEAS) return pass();
    if (watched < MOST_RINGS[way.line === undefined ? "other" : "line"]) continue;
    return fail(
      `In ${watched} runs, no flea was seen to jump ${way.direction} from ${way.from} (counting from 0, with your first index as the row).`,
    );
  }
  return skip("jumps");
}

async function byRounds(context: Context, seen: Survey): Promise<Verdict> {
  const failure = tooFewDraws(seen) ?? neverPart(seen);
  if (failure) return failure;
  const grids = gridsOf(seen.rounds);
  if (grids.length === 0) return unseen(context, seen);
  if (grids.every(isFresh)) return skip("jumps");
  const repeated = sameEveryTime(seen);
  if (repeated) return repeated;
  const byMethod = await context.once(everyMoveComesUp);
  return byMethod.status === "pass" ? byMethod : everyWayComesUp(context, seen);
}

export const randomJumps: Judges = {
  byMethod: (context) => context.once(everyMoveComesUp),
  byRounds,
  // Two kinds of ways, the moves of `ringBell`, and fleas that never part.
  falseAlarm: 2 * FALSE_ALARM + 4e-11 + 1e-11,
};
