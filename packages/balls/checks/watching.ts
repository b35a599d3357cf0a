import { broke, type Context, review, skip, type Verdict } from "@funfair/engine";
import { type Animation, allBalls, straightBalls } from "./reader/animation";
import { BALLS_EACH_WAY } from "./reader/balls";
import { mayBeMixedUp } from "./reader/confusion";
import { neighbours } from "./reader/motion";
import { color, size } from "./rules/traits";
import { Showings } from "./showings";

/** One requirement, judged from the program's runs. */
export type Rule = (showings: Showings) => Promise<Verdict>;

/** A run that broke down sooner than this shows too little to judge. */
const FEWEST_FRAMES = 10;

const NOT_BEGUN: Verdict = {
  status: "skip",
  message: "The starter does this already. It counts once your balls are no longer five alike.",
};

/** Why no ball could be judged, where that is not simply because none moves. */
function obstacle({ first }: Showings): Verdict | undefined {
  const { puzzle, transcript } = first;
  const broken = broke(transcript);
  if (broken && (first.frames < FEWEST_FRAMES || straightBalls(first).length === 0)) return broken;
  if (allBalls(first).length > 0) return undefined;
  if (puzzle) return review(puzzle, { transcript });
  if (transcript.ending.kind !== "waiting") return undefined;
  return review("The program kept asking for input, and no ball had moved yet.", { transcript });
}

/** Makes a check of a rule, which is asked only about an animation that could be read. */
export function watching(rule: Rule): (context: Context) => Promise<Verdict> {
  return async (context) => {
    const showings = await context.once(Showings.open);
    return obstacle(showings) ?? rule(showings);
  };
}

/** With no ball to look at, a rule must not pass. */
export function givenBalls(rule: Rule): Rule {
  return async (showings) =>
    straightBalls(showings.first).length > 0 ? rule(showings) : skip("vertical");
}

/** A rule that follows each ball from frame to frame cannot fail balls that may have been mixed up. */
export function ifToldApart(rule: Rule): Rule {
  return async (showings) => {
    const verdict = await rule(showings);
    if (verdict.status !== "fail" || verdict.cause || !mayBeMixedUp(showings.first)) return verdict;
    const doubt =
      "Balls in one lane keep changing size and may have been mixed up, so a person should watch them.";
    return { ...verdict, ...review(`${verdict.message} ${doubt}`) };
  };
}

function isLikeStarter(animation: Animation): boolean {
  const { vertical } = animation;
  const alike = neighbours(vertical).every((pair) => size.shared(...pair) && color.shared(...pair));
  return (
    alike && vertical.length <= BALLS_EACH_WAY && allBalls(animation).length === vertical.length
  );
}

/** What the starter does already earns nothing until some of the work shows in the animation. */
export function onceBegun(rule: Rule): Rule {
  return async (showings) => {
    const verdict = await rule(showings);
    if (verdict.status !== "pass") return verdict;
    for await (const animation of showings.glimpses())
      if (!isLikeStarter(animation)) return verdict;
    return NOT_BEGUN;
  };
}
