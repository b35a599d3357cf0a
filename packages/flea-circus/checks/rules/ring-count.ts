import { drawsIn, linesOf, nth, shapeOf, shownIn, sum } from "@funfair/checks";
import { type Context, fail, pass, skip, type Verdict } from "@funfair/engine";
import { FLEAS, isFresh } from "../grid/grid";
import { distanceFromFresh } from "../grid/pairing";
import { type Judges, unseen } from "../judging";
import { menu } from "../menu";
import { unoccupiedFigure } from "../readers/results";
import { brokeEarly } from "../rounds/crash";
import { laterRings } from "../rounds/one-ring";
import { always, outOfStep, reusesDraws } from "../rounds/pace";
import { fairDice, gridsOf, playRound, type Round } from "../rounds/round";
import { leaks, multiplies, ringsTooOften, type Survey } from "../rounds/survey";

/** A round of this many rings outlasts the usual leftover limits, and is stopped before its end. */
const MARATHON = { rings: 50_000, draws: 1100 * FLEAS, steps: 60_000_000 };
/** Now and then a round shows no grid. */
const MOST_LONG_ROUNDS = 6;
/** Fleas that are mixed, by many rings or by wild jumps, strand some 70, give or take 9. */
const UNMIXED = 45;

function repeatsResults({ events, results, rings, transcript }: Round): Verdict | undefined {
  const figure = unoccupiedFigure(results);
  if (!figure || !/\p{L}/u.test(figure.line)) return undefined;
  const isAlike = (line: string): boolean => shapeOf(line) === shapeOf(figure.line);
  // Draws part one stretch of output from the next, so a list within the results counts once.
  const times = events.filter((event) => linesOf(shownIn([event])).some(isAlike)).length;
  // The state before the first ring may be shown too. Far more lines are a story of every jump.
  if (times < rings || times > rings * rings + 1) return undefined;
  return fail(`A round of ${rings} rings printed its results ${times} times.`, {
    transcript,
    hint: "Is the printing inside the loop that rings the bell?",
  });
}

/**
 * Where long rounds end as near the fresh grid as the program's own single rings do, the grid has
 * been refilled on the way. A legal ring ends at a distance of 0. Assume that 4 or more do so less
 * than one time in a million: a test finds them over five standard deviations from it. Two such
 * rounds with different dice then have a chance under 1e-12.
 */
async function startsOver(context: Context, seen: Survey): Promise<Verdict | undefined> {
  const { rounds, single, longest } = seen;
  const isOneRingOld =
    (reach: number) =>
    ({ grid }: Round) =>
      !!grid && !isFresh(grid) && sum(grid) <= FLEAS && distanceFromFresh(grid) <= reach;
  const longer = rounds.filter(({ rings, grid }) => rings >= 3 && grid);
  if (longest < 4 || longer.length === 0 || !longer.every(isOneRingOld(UNMIXED))) return undefined;
  const singles = gridsOf(rounds.filter(({ rings }) => rings === single));
  const reach = Math.min(UNMIXED, 2 * Math.max(0, ...singles.map(distanceFromFresh)));
  const long: Round[] = [];
  for (let index = 0; index < MOST_LONG_ROUNDS && long.length < 2; index++) {
    const round = await playRound(context, [longest], fairDice(context, index));
    if (round.grid) long.push(round);
  }
  if (long.length < 2 || ![...longer, ...long].every(isOneRingOld(reach))) return undefined;
  return fail(
    `After ${longest} rings the fleas are no further from where they began than after one, so only one ring counted.`,
    {
      transcript: nth(long, 1).transcript,
      hint: "Does each ring start from the grid that the last one left?",
    },
  );
}

async function wrongLength(
  context: Context,
  { growing, single }: Survey,
): Promise<Verdict | undefined> {
  const [one, two, , four] = growing;
  const wrong = (message: string, { transcript }: Round): Verdict => fail(message, { transcript });
  if (single === 2) return wrong("After a round of 1 ring, no flea had jumped.", one);
  if (await ringsTooOften(context, growing)) {
    const rang = Math.round(one.draws / (two.draws - one.draws));
    return wrong(
      `For 1 ring the program drew ${one.draws} random numbers, as for ${rang} rings.`,
      one,
    );
  }
  // `jumps` is charged for fleas that multiply or die out, and `random-jumps` for draws used again.
  const excused = leaks(growing) || multiplies(growing) || reusesDraws(two, four);
  if (excused || !(await always(context, outOfStep))) return undefined;
  return wrong(
    `4 rings should be twice the work of 2, but the program drew ${four.draws} random numbers for 4 and ${two.draws} for 2.`,
    four,
  );
}

/** Once short rounds are known to draw for every jump, a longer one that draws less was cut short. */
async function cutShort(context: Context, seen: Survey): Promise<Verdict | undefined> {
  const enough = FLEAS * seen.growing[3].rings;
  if (leaks(seen.rounds) || seen.growing[3].draws < enough) return undefined;
  const { rings, draws, steps } = MARATHON;
  const { lines } = await menu.script(context, [rings]);
  const transcript = await context.program.run({ lines, stopAfter: { draws }, steps });
  const marathon = { rings, draws: drawsIn(transcript.events), transcript };
  const short = [...seen.rounds.filter((round) => round.rings === seen.longest), marathon].find(
    (round) =>
      ["waiting", "finished"].includes(round.transcript.ending.kind) &&
      round.draws >= enough &&
      round.draws < FLEAS * round.rings,
  );
  if (!short) return undefined;
  return fail(
    `A round of ${short.rings} rings ended after only ${short.draws} random numbers, too few for ${FLEAS} jumps at each ring.`,
    { transcript: short.transcript },
  );
}

async function byRounds(context: Context, seen: Survey): Promise<Verdict> {
  if ((await context.once(menu.first)).unasked) return skip("rings-input");
  const [, two, , four] = seen.growing;
  if (brokeEarly(two) || brokeEarly(four)) return unseen(context, seen);
  const failure =
    (await wrongLength(context, seen)) ??
    repeatsResults(four) ??
    (await startsOver(context, seen)) ??
    (await cutShort(context, seen));
  if (failure) return failure;
  // With few draws to count, consecutive grids can still show that the rings took place.
  const shown = four.draws > two.draws || (await context.once(laterRings)).length > 0;
  return shown ? pass() : skip("random-jumps");
}

/** The comparisons in `pace.ts`, and `startsOver`. */
export const ringCount: Judges = { byRounds, falseAlarm: 3e-11 };
