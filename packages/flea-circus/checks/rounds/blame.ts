import { broke, type Context, type Verdict } from "@funfair/engine";
import { pastCrash } from "../copies/past-crash";
import { FLEAS, unoccupied } from "../grid/grid";
import { shows } from "../readers/results";
import { callsThat } from "../readers/roles";
import { isExact, readSquares } from "../readers/squares";
import type { Round } from "./round";
import { leaks, survey } from "./survey";

/** The check that answers for a round that crashed or ran away, going by where and when it did. */
function culprit({ source }: Context, broken: Round, rounds: readonly Round[]): string {
  const { transcript, draws, rings, over } = broken;
  const { place, kind } = transcript.ending;
  const { name = "", owner = "" } =
    source.files
      .flatMap(({ methods }) => methods)
      .findLast((m) => m.file === place?.file && m.line <= place.line && place.line <= m.endLine) ??
    {};
  if (draws < FLEAS * rings) return kind === "limit" && draws === 0 ? "ring-count" : "jumps";
  if (over && /menu|valid|head|^finalprogram/i.test(owner)) return "reset";
  if (/unoc|empty/i.test(name)) return "unoccupied";
  if (over || /most|max|ties|full|crowd/i.test(name)) return "most-fleas";
  // Once the fleas have jumped, what differs from round to round is the number of ties.
  const jumping = callsThat(source, "random").some(({ within }) => within === name);
  return !jumping && rounds.some((round) => round.over) ? "most-fleas" : "jumps";
}

/**
 * The result at fault, where every round crashes once its last ring is over. A copy that goes on
 * shows whether all the fleas were on the grid by then, and which result is missing.
 */
async function resultAtFault(context: Context): Promise<string | undefined> {
  const { ladder } = await context.once(survey);
  const crashesLate = ({ transcript, draws, rings }: Round): boolean =>
    !!broke(transcript) && draws >= FLEAS * rings;
  const copy = ladder.every(crashesLate) && (await context.once(pastCrash));
  if (!copy) return undefined;
  const { rounds } = await copy.once(survey);
  const { grid, results } = rounds.find((round) => round.grid) ?? {};
  if (!grid || !results || leaks(rounds)) return undefined;
  const [counts, names] = [shows(results, unoccupied(grid)), isExact(readSquares(results, grid))];
  return names && !counts ? "unoccupied" : "most-fleas";
}

/** The failure for the first round that broke, and the check that is charged for it. */
export async function charge(
  context: Context,
): Promise<{ id: string; failure: Verdict } | undefined> {
  const { rounds } = await context.once(survey);
  for (const round of rounds) {
    const failure = broke(round.transcript);
    if (!failure) continue;
    const id = culprit(context, round, rounds);
    const isPlain = id === "reset" || id === "unoccupied";
    return { id: isPlain ? id : ((await resultAtFault(context)) ?? id), failure };
  }
  return undefined;
}
