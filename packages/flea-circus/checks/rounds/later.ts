import type { Context } from "@funfair/engine";
import { encore, SHORT_ROUND } from "../menu/menu";
import { fair, type Round, round } from "./round";
import { survey } from "./survey";

/** A round that follows others in one run. */
export interface LaterRound extends Round {
  /** The rings of every round of the run, this one last. */
  session: readonly number[];
}

/** The shortest round that the program allows, played after long ones. None if the menu never returns. */
export async function laterRounds(context: Context): Promise<LaterRound[]> {
  if (!(await context.once(encore)).route) return [];
  const { single, ladder, longest } = await context.once(survey);
  const last = single ?? ladder.find(({ refused }) => !refused)?.rings ?? SHORT_ROUND;
  const played: LaterRound[] = [];
  for (const [index, earlier] of [[longest], [SHORT_ROUND, longest], [longest]].entries()) {
    const session = [...earlier, last];
    played.push({ ...(await round(context, session, fair(context, index))), session });
  }
  return played;
}
