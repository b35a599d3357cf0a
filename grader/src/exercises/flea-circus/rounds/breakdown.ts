import { broke, type Context, review, skip, type Verdict } from "@funfair/grader";
import { FLEAS } from "../grid/grid";
import { withRoute } from "../menu/menu";
import { freshGridVerdict } from "../methods/fixed";
import { callsThat } from "../readers/roles";

import type { Round } from "./round";
import { type Survey, survey } from "./survey";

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

/** The failure for the first round that broke, and the check that is charged for it. */
function charge(
  context: Context,
  { rounds }: Survey,
): { id: string; failure: Verdict } | undefined {
  for (const round of rounds) {
    const failure = broke(round.transcript);
    if (failure) return { id: culprit(context, round, rounds), failure };
  }
  return undefined;
}

/** The failure for the first round that broke, if that is this check's affair. */
export function breakdown(context: Context, seen: Survey, id: string): Verdict | undefined {
  const charged = charge(context, seen);
  return charged?.id === id ? charged.failure : undefined;
}

/** Skips a check whose run broke in a way that another check is charged for. */
export async function unlessCharged(
  context: Context,
  id: string,
  failure: Verdict,
): Promise<Verdict> {
  const charged = charge(context, await context.once(survey));
  return charged && charged.id !== id && charged.failure.cause === failure.cause
    ? skip(charged.id)
    : failure;
}

/** For a check that saw no grid: what stood in the way, or else a review. */
export function unseen(context: Context, seen: Survey): Verdict {
  const { rounds, ladder } = seen;
  const charged = charge(context, seen);
  if (charged) return skip(charged.id);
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
