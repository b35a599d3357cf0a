/** Jumps can be judged only between two grids that are one ring apart. This finds such grids. */
import { neighbours, SHORT_ROUND } from "@funfair/checks";
import type { Context, Dice, LoopFact, Transcript } from "@funfair/engine";
import { FLEAS, FRESH, type Grid, isFresh, transposed } from "../grid/grid";
import { distanceFromFresh, follows } from "../grid/pairing";
import { menu } from "../menu";
import { fixedMethods } from "../methods/fixed";
import { scatterings } from "../readers/trusted-grid";
import { fairDice, playRound, type Round } from "./round";
import { survey } from "./survey";

/** One ring of the bell, with the run that ended on it unless that was an edited copy's. */
export interface Ring {
  before: Grid;
  after: Grid;
  transcript?: Transcript;
}

/** Shows one ring under these dice, if the grids can be seen. */
export type RingWatcher = (dice: Dice) => Promise<Ring | undefined>;

const MOST_LOOPS = 6;
/** Loops with bounds like these go over the grid or the fleas, and are tried last. */
const SIZE_WORDING = /length|size|side|row|col|width|height|fleas|\[|\b(29|30|899|900)\b/i;
/** One ring that wraps at every wall strands 8 fleas, and two legal rings 17, give or take 4. */
const ONE_RING = { strands: 12, rounds: 8 };

/** The ring between two rounds. Which list held the rows and which the columns is a guess. */
function between({ grid: before }: Round, { grid: after, transcript }: Round): Ring | undefined {
  if (!before || !after || (isFresh(before) && isFresh(after))) return undefined;
  const turned = !follows(before, after) && follows(transposed(before), after);
  return { before: turned ? transposed(before) : before, after, transcript };
}

/**
 * The rings that make each round one longer than the last. The same dice give consecutive grids
 * only if the program goes ring by ring, and not flea by flea. Unrelated grids strand 60 fleas or
 * more, give or take 9, so one pair that strands none settles it.
 */
export async function laterRings(context: Context): Promise<Ring[]> {
  const { growing } = await context.once(survey);
  const rings = neighbours(growing).flatMap((pair) => between(...pair) ?? []);
  return rings.some(({ before, after }) => !isFresh(before) && follows(before, after)) ? rings : [];
}

/** Whether rounds end too near the fresh grid to be two rings long. */
async function staysNear(copy: Context): Promise<boolean> {
  let stranded = 0;
  for (let index = 0; index < ONE_RING.rounds; index++) {
    const { grid } = await playRound(copy, [SHORT_ROUND], fairDice(copy, index));
    stranded += grid ? distanceFromFresh(grid) : ONE_RING.strands;
  }
  return stranded < ONE_RING.strands * ONE_RING.rounds;
}

/**
 * A copy of the program whose rounds are one ring long, whatever is typed. The right loop has been
 * cut when all the fleas still scatter, but with too few draws for two rings, or not as far.
 */
async function ringingOnce(context: Context): Promise<Context | undefined> {
  const [, two, three, four] = (await context.once(survey)).growing;
  const perRing = Math.max(FLEAS, (four.draws - two.draws) / 2);
  const doubt = ({ counted, condition }: LoopFact): number =>
    (counted ? 0 : 1) + (SIZE_WORDING.test(condition) ? 2 : 0);
  const loops = context.source.files.flatMap((file) => file.loops);
  for (const { once } of loops.sort((a, b) => doubt(a) - doubt(b)).slice(0, MOST_LOOPS)) {
    const program = await context.program.edited(once);
    if (!program) continue;
    const copy = context.withProgram(program, [menu.first]);
    const { grid, draws } = await playRound(copy, [SHORT_ROUND]);
    if (!grid || scatterings([grid]).length === 0 || draws > three.draws / 2) continue;
    if ((draws >= FLEAS && draws < 1.5 * perRing) || (await staysNear(copy))) return copy;
  }
  return undefined;
}

/** Takes a whole round for a ring from a fresh grid. */
export function wholeRound(context: Context, rings: number): RingWatcher {
  return async (dice) => {
    const { grid, transcript } = await playRound(context, [rings], dice);
    return grid && { before: FRESH, after: grid, transcript };
  };
}

/**
 * The way to see one ring of this program: a round of one ring, the difference between two rounds,
 * or a copy that rings once. No copy is needed where `ringBell` has been tried on its own.
 */
export async function ringWatcher(context: Context): Promise<RingWatcher | undefined> {
  const { single } = await context.once(survey);
  if (single) return wholeRound(context, single);
  if ((await context.once(laterRings)).length > 0) {
    return async (dice) =>
      between(await playRound(context, [2], dice), await playRound(context, [3], dice));
  }
  const copy = (await context.once(fixedMethods)) ? undefined : await ringingOnce(context);
  if (!copy) return undefined;
  return async (dice) => {
    const ring = await wholeRound(copy, SHORT_ROUND)(dice);
    return ring && { ...ring, transcript: undefined };
  };
}
