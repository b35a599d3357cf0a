import {
  type BehaviourCheck,
  type Context,
  pass,
  review,
  skip,
  type Verdict,
} from "@funfair/engine";
import { pastCrash } from "../copies/past-crash";
import { FLEAS } from "../grid/grid";
import { opening, withRoute } from "../menu/menu";
import { freshGridVerdict } from "../methods/fixed";
import { charge } from "./blame";
import { type Survey, survey } from "./survey";

/** The failure for the first round that broke, if that is this check's affair. */
export async function breakdown(context: Context, id: string): Promise<Verdict | undefined> {
  const charged = await context.once(charge);
  return charged?.id === id ? charged.failure : undefined;
}

/** Skips a check whose run broke in a way that another check is charged for. */
export async function unlessCharged(
  context: Context,
  id: string,
  failure: Verdict,
): Promise<Verdict> {
  const charged = await context.once(charge);
  return charged && charged.id !== id && charged.failure.cause === failure.cause
    ? skip(charged.id)
    : failure;
}

/** For a check that saw no grid: what stood in the way, or else a review. */
export async function unseen(context: Context, seen: Survey): Promise<Verdict> {
  const { rounds, ladder } = seen;
  const charged = await context.once(charge);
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

/**
 * Gives a check that a crash stood in the way of another try, on a copy that goes on after it. Only
 * a pass counts there, since what was passed over can be the cause of a failure.
 */
export function despiteCrash(check: BehaviourCheck): BehaviourCheck {
  async function play(context: Context): Promise<Verdict> {
    const verdict = await check.play(context);
    if (verdict.status !== "skip" || !(await context.once(opening)).route) return verdict;
    const charged = await context.once(charge);
    // A menu that passes over its own crash may go on without the user's answer.
    const copy = charged && charged.id !== "reset" && (await context.once(pastCrash));
    if (!copy || (await check.play(copy)).status !== "pass") return verdict;
    return pass(`Judged as if the program went on after the crash that fails "${charged.id}".`);
  }
  return { ...check, play };
}
