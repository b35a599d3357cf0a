import { broke, type Check, type Context, fail, pass, skip, type Verdict } from "@funfair/grader";
import { FLEAS, FRESH, isFresh } from "../grid/grid";
import { FEW_DRAWS } from "../menu/explore";
import { opening } from "../menu/menu";
import { along } from "../menu/routes";
import { drawsIn, linesOf, shapeOf, textOf } from "../menu/turns";
import { unoccupiedFigure } from "../readers/results";
import { breakdown, unseen, withRounds } from "../rounds/breakdown";
import type { Round } from "../rounds/round";
import { follows, leaks, multiplies, ringsTooOften, type Survey } from "../rounds/survey";

/** A round of this many rings outlasts the usual leftover limits, and is stopped before its end. */
const MARATHON = { rings: 50_000, draws: 1100 * FLEAS, steps: 60_000_000 };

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

/** A grid that is one ring from fresh, after many rings, has been reset on the way. */
function startsOver({ rounds, longest }: Survey): Verdict | undefined {
  const longer = rounds.filter(({ rings, grid }) => rings >= 3 && grid);
  const isOneRingOld = ({ grid }: Round): boolean =>
    !!grid && !isFresh(grid) && follows(FRESH, grid);
  const long = longer.find(({ rings }) => rings === longest);
  if (!long || !longer.every(isOneRingOld)) return undefined;
  return fail(
    `After ${long.rings} rings no flea is more than one jump from where it began: only one ring counted.`,
    {
      transcript: long.transcript,
      hint: "Does each ring start from the grid that the last one left?",
    },
  );
}

function wrongLength({ ladder, single }: Survey): Verdict | undefined {
  const [one, two, , four] = ladder;
  const wrong = (message: string, { transcript }: Round): Verdict => fail(message, { transcript });
  if (single === 2) return wrong("After a round of 1 ring, no flea had jumped.", one);
  if (ringsTooOften(ladder)) {
    const rang = Math.round(one.draws / (two.draws - one.draws));
    return wrong(
      `For 1 ring the program drew ${one.draws} random numbers, as for ${rang} rings.`,
      one,
    );
  }
  // Fleas that multiply or die out change the draws, and `jumps` is charged for them.

  const growth = four.draws / two.draws;

  if (
    leaks(ladder) ||
    multiplies(ladder) ||
    two.draws < FLEAS / 2 ||
    (growth > 1.25 && growth < 2.8)
  )
    return undefined;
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
  const broken = breakdown(context, seen, "ring-count");
  if (broken) return broken;
  const [, two, , four] = seen.ladder;
  const isCut = ({ transcript, draws, rings }: Round): boolean =>
    !!broke(transcript) && draws < FLEAS * rings;
  if (isCut(two) || isCut(four)) return unseen(context, seen);
  const failure =
    wrongLength(seen) ??
    repeatsResults(four) ??
    startsOver(seen) ??
    (await cutShort(context, seen));
  if (failure) return failure;
  // With few draws to count, consecutive grids can still show that the rings took place.
  const shown = four.draws > two.draws || seen.rings.length > seen.firstRings.length;
  return shown ? pass() : skip("random-jumps");
}

export const ringCount: Check = {
  id: "ring-count",
  rule: "A round is exactly as many rings as the user asked for, and its results appear once, after it",
  points: 10,
  hint: "How often does the loop that rings the bell go round, and is there another loop around it?",
  play: (context) => withRounds(context, (seen) => judgeRounds(context, seen)),
};
