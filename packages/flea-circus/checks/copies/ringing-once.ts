import type { Context, Dice } from "@funfair/engine";
import { FLEAS, FRESH, type Grid } from "../grid/grid";
import { Pairing } from "../grid/pairing";
import { opening, SHORT_ROUND } from "../menu/menu";
import { scatterings } from "../readers/trusted-grid";
import { fair, round } from "../rounds/round";
import { survey } from "../rounds/survey";
import { contextOf } from "./copy";
import { loopCuts } from "./loop-cuts";

const MOST_LOOPS = 6;
/** One ring that wraps at every wall strands 8 fleas, and two legal rings 17, give or take 4. */
const ONE_RING = { strands: 12, rounds: 8 };

/** Whether rounds end too near the fresh grid to be two rings long. */
async function staysNear(copy: Context): Promise<boolean> {
  let stranded = 0;
  for (let index = 0; index < ONE_RING.rounds; index++) {
    const { grid } = await round(copy, [SHORT_ROUND], fair(copy, index));
    stranded += grid ? new Pairing(FRESH, grid).stranded : ONE_RING.strands;
  }
  return stranded < ONE_RING.strands * ONE_RING.rounds;
}

/**
 * A copy of the program whose rounds are one ring long, whatever is typed. The right loop has been
 * cut when all the fleas still scatter, but with too few draws for two rings, or not as far.
 */
async function ringingOnce(context: Context): Promise<Context | undefined> {
  const [, two, three, four] = (await context.once(survey)).ladder;
  const perRing = Math.max(FLEAS, (four.draws - two.draws) / 2);
  for (const cut of loopCuts(context.source.files).slice(0, MOST_LOOPS)) {
    const program = await context.program.edited([cut]);
    if (!program) continue;
    const copy = contextOf(context, program, [opening]);
    const { grid, draws } = await round(copy, [SHORT_ROUND], fair(context, 0));
    if (!grid || scatterings([grid]).length === 0 || draws > three.draws / 2) continue;
    if ((draws >= FLEAS && draws < 1.5 * perRing) || (await staysNear(copy))) return copy;
  }
  return undefined;
}

/** The grid after a first ring, as a copy that rings only once leaves it. */
export async function gridOfCutRound(context: Context, dice: Dice): Promise<Grid | undefined> {
  const copy = await context.once(ringingOnce);
  return copy && (await round(copy, [SHORT_ROUND], dice)).grid;
}
