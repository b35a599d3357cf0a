import {
  type BehaviourCheck,
  type CheckHeading,
  type Context,
  pass,
  review,
  skip,
  type Verdict,
} from "@funfair/engine";
import { FLEAS } from "./grid/grid";
import { menu } from "./menu";
import { fixedMethods, wrongNewGrid } from "./methods/fixed";
import { crash, pastCrash } from "./rounds/crash";
import { type Survey, survey } from "./rounds/survey";

/** The two ways of judging a rule about the simulation. */
export interface Judges {
  /** Calls the handout's methods, where the program has them. */
  byMethod?(context: Context): Promise<Verdict | undefined>;
  /** Looks at the rounds that the whole program plays. */
  byRounds(context: Context, seen: Survey): Promise<Verdict>;
  /** The most that the chance of failing a correct program can be. */
  falseAlarm?: number;
}

/** The first verdict with the first of these statuses that any has. */
export function firstWith(
  verdicts: readonly Verdict[],
  ...statuses: Verdict["status"][]
): Verdict | undefined {
  return statuses.flatMap((wanted) => verdicts.filter(({ status }) => status === wanted))[0];
}

/** For a check that saw no grid: what stood in the way, or else a review. */
export async function unseen(context: Context, { rounds, growing }: Survey): Promise<Verdict> {
  const charged = await context.once(crash);
  if (charged) return skip(charged.id);
  if (rounds.every(({ draws }) => draws < FLEAS / 2)) return skip("random-jumps");
  return review(
    "The grader looked among the program's arrays and lists for 900 fleas on a 30 × 30 grid that match a printed result, and found none.",
    { transcript: growing[1].transcript },
  );
}

/**
 * Gives a check that a crash stood in the way of another try, on a copy that goes on after it. Only
 * a pass counts there, since what was passed over can be the cause of a failure.
 */
export function despiteCrash(check: BehaviourCheck): BehaviourCheck {
  async function play(context: Context): Promise<Verdict> {
    const verdict = await check.play(context);
    const mayBeCrash = verdict.status === "skip" || verdict.cause;
    const charged =
      mayBeCrash && (await context.once(menu.first)).route && (await context.once(crash));
    if (!charged || charged.id === check.id) return verdict;
    if (verdict.cause && verdict.cause !== charged.failure.cause) return verdict;
    // A menu that passes over its own crash may go on without the user's answer.
    const copy = charged.id !== "reset" && (await context.once(pastCrash));
    if (copy && (await check.play(copy)).status === "pass")
      return pass(`Judged as if the program went on after the crash that fails "${charged.id}".`);
    return verdict.cause ? skip(charged.id) : verdict;
  }
  return { ...check, play };
}

/** Where every round crashes, the menu can come back only in a copy that goes on after the crash. */
export function onEveryMenu(check: BehaviourCheck): BehaviourCheck {
  async function play(context: Context): Promise<Verdict> {
    const isStuck =
      (await context.once(menu.first)).route && !(await context.once(menu.next)).route;
    return check.play((isStuck && (await context.once(pastCrash))) || context);
  }
  return { ...check, play };
}

/** A check of the simulation. A method is tried first, since it can show a fault with one flea. */
export function judgedBy(judges: Judges, heading: CheckHeading): BehaviourCheck {
  async function judgeRounds(context: Context): Promise<Verdict> {
    if (await context.once(wrongNewGrid)) return skip("reset");
    const charged = await context.once(crash);
    if (charged?.id === heading.id) return charged.failure;
    return judges.byRounds(context, await context.once(survey));
  }
  const ofRounds = despiteCrash({
    ...heading,
    play: (context) => menu.ifPlayable(context, () => judgeRounds(context)),
  });
  async function play(context: Context): Promise<Verdict> {
    const verdict = (await context.once(fixedMethods)) && (await judges.byMethod?.(context));
    if (verdict?.status === "fail") return verdict;
    const whole = await ofRounds.play(context);
    // A right method earns its points where another check's fault spoils the rounds.
    const isSpoilt = whole.status === "skip" && (await context.once(menu.first)).route;
    return isSpoilt && verdict?.status === "pass" ? pass("Judged by the method alone.") : whole;
  }
  return { ...heading, falseAlarm: judges.falseAlarm, play };
}
