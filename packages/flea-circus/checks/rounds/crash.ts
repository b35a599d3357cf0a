/** A round that crashes or runs away is charged to one check, and the others try to get past it. */
import { copyPastCrash, sum } from "@funfair/checks";
import { broke, type Context, type Verdict } from "@funfair/engine";
import { FLEAS, unoccupied } from "../grid/grid";
import { menu } from "../menu";
import { shows } from "../readers/results";
import { callsThat, roleOf } from "../readers/roles";
import { namesFullest } from "../readers/squares";
import type { Round } from "./round";
import { survey } from "./survey";

async function firstBroken(context: Context): Promise<Round | undefined> {
  return (await context.once(survey)).rounds.find(({ transcript }) => broke(transcript));
}

/** A copy of a crashing program that passes over what crashes, and whose rounds all end. */
export function pastCrash(context: Context): Promise<Context | undefined> {
  return copyPastCrash(context, {
    firstBreak: async (copy) => (await firstBroken(copy))?.transcript.ending,
    isPlayable: async (copy) => !!(await copy.once(menu.first)).route,
  });
}

/** Whether a round broke before all its fleas had jumped. */
export function brokeEarly({ transcript, draws, rings }: Round): boolean {
  return !!broke(transcript) && draws < FLEAS * rings;
}

/** The check that answers for a round that broke, going by when and where it did. */
async function culprit(context: Context, broken: Round): Promise<string> {
  const { source } = context;
  const { rounds, growing } = await context.once(survey);
  const { place, kind } = broken.transcript.ending;
  if (rounds.some(brokeEarly))
    return kind === "limit" && broken.draws === 0 ? "ring-count" : "jumps";
  const { name = "", owner = "" } =
    source.files
      .flatMap(({ methods }) => methods)
      .findLast((m) => m.file === place?.file && m.line <= place.line && place.line <= m.endLine) ??
    {};
  if (broken.over)
    return (roleOf(owner) ?? "FleaProject") === "FleaProject" ? "most-fleas" : "reset";
  // Once the fleas have jumped, what differs from round to round is the number of ties.
  const isJumping = callsThat(source, "random").some(({ within }) => within === name);
  if (!growing.every(({ transcript }) => broke(transcript)))
    return isJumping ? "jumps" : "most-fleas";
  // A copy that goes on shows whether all the fleas were on the grid, and which result is missing.
  const copy = await context.once(pastCrash);
  const { grid, results } = (copy && (await copy.once(survey)).rounds.find((r) => r.grid)) ?? {};
  const isWhole = grid && results && sum(grid) === FLEAS;
  if (!isWhole && isJumping) return "jumps";
  if (isWhole && namesFullest(results, grid) !== shows(results, unoccupied(grid)))
    return namesFullest(results, grid) ? "unoccupied" : "most-fleas";
  // The copy shows both results or neither, and only then does the method's name break the tie.
  return /unoc|empty/i.test(name) ? "unoccupied" : "most-fleas";
}

/** The failure for the first round that broke, and the check that is charged for it. */
export async function crash(
  context: Context,
): Promise<{ id: string; failure: Verdict } | undefined> {
  const broken = await firstBroken(context);
  const failure = broken && broke(broken.transcript);
  return failure && { id: await culprit(context, broken), failure };
}
