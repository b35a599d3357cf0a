import { neighbours } from "@funfair/checks";
import { broke, type Context, review, skip, type Verdict } from "@funfair/engine";
import type { Animation } from "./reader/animation";
import { BALLS_EACH_WAY } from "./reader/balls";
import { color, size } from "./rules/traits";
import { Runs } from "./runs";

/** One requirement, judged from the program's runs. */
export type Rule = (runs: Runs) => Promise<Verdict>;

/** A run that broke down sooner than this shows too little to judge. */
const FEWEST_FRAMES = 10;

const NOT_BEGUN: Verdict = {
  status: "skip",
  message:
    "The starter does this already. It counts once you have balls that differ, or that go sideways.",
};

/** Why no ball could be judged, where that is not simply because none moves. */
function obstacle({ first }: Runs): Verdict | undefined {
  const { unreadable, transcript } = first;
  const broken = broke(transcript);
  if (broken && (first.frames.length < FEWEST_FRAMES || first.straight.length === 0)) return broken;
  if (first.balls.length > 0) return undefined;
  if (unreadable) return review(unreadable, { transcript });
  if (transcript.ending.kind !== "waiting") return undefined;
  return review("The program kept asking for input, and no ball had moved yet.", { transcript });
}

/** Makes a check of a rule, which is asked only about an animation that could be read. */
export function watching(rule: Rule): (context: Context) => Promise<Verdict> {
  return async (context) => {
    const runs = await context.once(Runs.start);
    return obstacle(runs) ?? rule(runs);
  };
}

/** With no ball to look at, a rule must not pass. */
export function givenBalls(rule: Rule): Rule {
  return async (runs) => (runs.first.straight.length > 0 ? rule(runs) : skip("vertical"));
}

/** A rule that follows each ball from frame to frame cannot fail balls that may have been mixed up. */
export function ifToldApart(rule: Rule): Rule {
  return async (runs) => {
    const verdict = await rule(runs);
    if (verdict.status !== "fail" || verdict.cause || !runs.first.mixedUp) return verdict;
    const doubt =
      "Balls in one lane keep changing size and may have been mixed up, so a person should watch them.";
    return { ...verdict, ...review(`${verdict.message} ${doubt}`) };
  };
}

/** The starter's five balls, or fewer of them. */
function isLikeStarter({ vertical, balls }: Animation): boolean {
  const alike = neighbours(vertical).every((pair) => size.shared(...pair) && color.shared(...pair));
  return alike && vertical.length <= BALLS_EACH_WAY && balls.length === vertical.length;
}

/** What the starter does already earns nothing until some of the work shows in the animation. */
export function onceBegun(rule: Rule): Rule {
  return async (runs) => {
    const verdict = await rule(runs);
    if (verdict.status !== "pass") return verdict;
    for await (const animation of runs.many()) if (!isLikeStarter(animation)) return verdict;
    return NOT_BEGUN;
  };
}
