import {
  type BehaviourCheck,
  broke,
  type Context,
  fail,
  pass,
  skip,
  type Verdict,
} from "@funfair/engine";
import { FLEAS, FRESH, isFresh } from "../grid/grid";
import { FEW_DRAWS } from "../menu/explore";
import { opening } from "../menu/menu";
import { along } from "../menu/routes";
import { drawsIn, linesOf, shapeOf, textOf } from "../menu/turns";
import { unoccupiedFigure } from "../readers/results";
import { breakdown, unseen, withRounds } from "../rounds/breakdown";
import { always, outOfStep, reusesDraws } from "../rounds/pace";
import { fair, type Round, round } from "../rounds/round";
import { follows, leaks, multiplies, ringsTooOften, type Survey } from "../rounds/survey";

/** A round of this many rings outlasts the usual leftover limits, and is stopped before its end. */
const MARATHON = { rings: 50_000, draws: 1100 * FLEAS, steps: 60_000_000 };
/** Now and then a round shows no grid. */
const MOST_LONG_ROUNDS = 6;

function repeatsResults({ events, results, rings, transcript }: Round): Verdict | undefined {
  const figure = unoccupiedFigure(results);
  if (!figure || !/\p{L}/u.test(figure.line)) return undefined;
  const isAlike = (line: string): boolean => shapeOf(line) === shapeOf(figure.line);
  // Draws part one stretch of output from the next, so a list within the results counts once.
  const times = events.filter((event) => linesOf(textOf([event])).some(isAlike)).length;
  // The state before the first ring may be shown too. Far more lines are a story of every jump.
  if (times < rings || times > rings * rings + 1) return undefined;
  return fail(`A round of ${rings} rings printed its results ${times} times.`, {
    transcript,
    hint: "Is the printing inside the loop that rings the bell?",
  });
}

/**
 * A grid that is one ring from fresh, after many rings, has been reset on the way. Assume that 4 or
 * more legal rings end on such a grid less than one time in a million: a test finds them over five
 * standard deviations from it. Two such rounds with different dice then have a chance under 1e-12.
 */
async function startsOver(
  context: Context,
  { rounds, longest }: Survey,
): Promise<Verdict | undefined> {
  const isOneRingOld = ({ grid }: Round): boolean =>
    !!grid && !isFresh(grid) && follows(FRESH, grid);
  const longer = rounds.filter(({ rings, grid }) => rings >= 3 && grid);
  if (longest < 4 || longer.length === 0 || !longer.every(isOneRingOld)) return undefined;
  const long: Round[] = [];
  for (let index = 0; index < MOST_LONG_ROUNDS && long.length < 2; index++) {
    const played = await round(context, [longest], fair(context, index));
    if (played.grid) long.push(played);
  }
  if (!long[1] || !long.every(isOneRingOld)) return undefined;
  return fail(
    `After ${longest} rings no flea is more than one jump from where it began: only one ring counted.`,
    {
      transcript: long[1].transcript,
      hint: "Does each ring start from the grid that the last one left?",
    },
  );
}

async function wrongLength(
  context: Context,
  { ladder, single }: Survey,
): Promise<Verdict | undefined> {
  const [one, two, , four] = ladder;
  const wrong = (message: string, { transcript }: Round): Verdict => fail(message, { transcript });
  if (single === 2) return wrong("After a round of 1 ring, no flea had jumped.", one);
  if (await ringsTooOften(context, ladder)) {
    const rang = Math.round(one.draws / (two.draws - one.draws));
    return wrong(
      `For 1 ring the program drew ${one.draws} random numbers, as for ${rang} rings.`,
      one,
    );
  }
  // `jumps` is charged for fleas that multiply or die out, and `random-jumps` for draws used again.
  const excused = leaks(ladder) || multiplies(ladder) || reusesDraws(two, four);
  if (excused || !(await always(context, outOfStep))) return undefined;
  return wrong(
    `4 rings should be twice the work of 2, but the program drew ${four.draws} random numbers for 4 and ${two.draws} for 2.`,
    four,
  );
}

/** Once short rounds are known to draw for every jump, a longer one that draws less was cut short. */
async function cutShort(
  context: Context,
  { ladder, rounds, longest }: Survey,
): Promise<Verdict | undefined> {
  const { route } = await context.once(opening);
  const four = ladder[3];

  if (!route || leaks(rounds) || four.draws < FLEAS * four.rings) return undefined;
  const { draws: limit, steps } = MARATHON;
  const transcript = await context.program.run({
    lines: along(route, MARATHON.rings),
    stopAfter: { draws: limit },
    steps,
  });
  const marathon = { rings: MARATHON.rings, draws: drawsIn(transcript.events), transcript };
  const short = [...rounds.filter(({ rings }) => rings === longest), marathon].find(
    ({ rings, draws, transcript }) =>
      ["waiting", "finished"].includes(transcript.ending.kind) &&
      draws > FEW_DRAWS &&
      draws < FLEAS * rings,
  );
  // Where a draw serves a whole square, draws fall behind as fleas gather: see `random-jumps`.
  if (!short || short.draws < FLEAS * four.rings) return undefined;
  return fail(
    `A round of ${short.rings} rings ended after only ${short.draws} random numbers, too few for ${FLEAS} jumps at each ring.`,
    { transcript: short.transcript },
  );
}

async function judgeRounds(context: Context, seen: Survey): Promise<Verdict> {
  const broken = await breakdown(context, "ring-count");
  if (broken) return broken;
  const [, two, , four] = seen.ladder;
  const isCut = ({ transcript, draws, rings }: Round): boolean =>
    !!broke(transcript) && draws < FLEAS * rings;
  if (isCut(two) || isCut(four)) return unseen(context, seen);
  const failure =
    (await wrongLength(context, seen)) ??
    repeatsResults(four) ??
    (await startsOver(context, seen)) ??
    (await cutShort(context, seen));
  if (failure) return failure;
  // With few draws to count, consecutive grids can still show that the rings took place.
  const shown = four.draws > two.draws || seen.rings.length > seen.firstRings.length;
  return shown ? pass() : skip("random-jumps");
}

export const ringCount: BehaviourCheck = {
  id: "ring-count",
  rule: "A round is exactly as many rings as the user asked for, and its results appear once, after it",
  points: 10,
  hint: "How often does the loop that rings the bell go round, and is there another loop around it?",
  play: (context) => withRounds(context, (seen) => judgeRounds(context, seen)),
};
