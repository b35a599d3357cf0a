import { broke, type Context, review, skip, type Verdict } from "@funfair/grader";
import { FLEAS } from "../grid/grid";
import { withRoute } from "../menu/menu";
import { freshGridVerdict } from "../methods/fixed";
import { couldBeUnoccupied } from "../readers/results";
import type { Round } from "./round";
import { type Survey, survey } from "./survey";

/** The check that answers for a round that crashed or ran away, going by how far it had got. */
function culprit({ source }: Context, { transcript, draws, rings, results }: Round): string {
  const { place, kind } = transcript.ending;
  const method = source.files
    .flatMap(({ methods }) => methods)
    .findLast((m) => m.file === place?.file && m.line <= place.line && place.line <= m.endLine);
  if (draws < FLEAS * rings) return kind === "limit" && draws === 0 ? "ring-count" : "jumps";
  if (/unoc|empty/i.test(method?.name ?? "")) return "unoccupied";
  if (/most|max|tie|full|crowd/i.test(method?.name ?? "")) return "most-fleas";
  return results.figures.some(({ value }) => couldBeUnoccupied(value)) ? "most-fleas" : "jumps";
}

/** The failure for the first round that broke, if that is this check's affair. */
export function breakdown(context: Context, { rounds }: Survey, id: string): Verdict | undefined {
  const broken = rounds.find(({ transcript }) => broke(transcript));
  return broken && culprit(context, broken) === id ? broke(broken.transcript) : undefined;
}

/** Skips a check whose run broke in a way that another check is charged for. */
export async function unlessCharged(context: Context, failure: Verdict): Promise<Verdict> {
  const { rounds } = await context.once(survey);
  const broken = rounds.find(({ transcript }) => broke(transcript));
  const same = broken && broke(broken.transcript)?.cause === failure.cause;
  return same ? skip(culprit(context, broken)) : failure;
}

/** For a check that saw no grid: what stood in the way, or else a review. */
export async function unseen(context: Context, { rounds, ladder }: Survey): Promise<Verdict> {
  const broken = rounds.find(({ transcript }) => broke(transcript));
  if (broken) return skip(culprit(context, broken));
  if (rounds.every(({ draws }) => draws < FLEAS / 2)) return skip("random-jumps");
  return review(
    "The grader looked among the program's arrays and lists for 900 fleas on a 30 × 30 grid that match a printed result, and found none.",
    { transcript: ladder[1].transcript },
  );
}

/** Judges the rounds that a whole program plays, unless none can be played. */
export function withRounds(
  context: Context,
  judge: (seen: Survey) => Verdict | Promise<Verdict>,
): Promise<Verdict> {
  return withRoute(context, async () => {
    if ((await context.once(freshGridVerdict)).status === "fail") return skip("reset");
    return judge(await context.once(survey));
  });
}
