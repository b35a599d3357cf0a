import { overlapOf } from "@funfair/checks";
import { fail, pass, review, type Verdict } from "@funfair/engine";
import { pictured, WAYS, type Way } from "../picture";
import type { Animation } from "../reader/animation";
import { BALLS_EACH_WAY, type Ball } from "../reader/balls";
import type { Runs } from "../runs";

/** Runs with exactly five that settle the matter, and runs with more than five that do. */
const CONVINCING = { right: 4, tooMany: 2 } as const;

/** A ball that is in this share of the frames is surely one of its own. */
const STEADY = 0.9;

/** A ball whose whole lane lies beyond the panel can never be seen. */
function inView(animation: Animation, way: Way): Ball[] {
  const across = way === "vertical" ? "width" : "height";
  return animation[way].filter(({ first }) => overlapOf(first, animation.panel)[across] > 0);
}

function miscounted(animation: Animation, way: Way): Verdict {
  const seen = inView(animation, way);
  const hidden = animation[way].filter((ball) => !seen.includes(ball));
  const { astray } = animation;
  const count = seen.length === 1 ? "1 ball moves" : `${seen.length || "No"} balls move`;
  const message = `${count} ${WAYS[way]}, and there should be ${BALLS_EACH_WAY}.`;
  const flickers = seen.some(({ track }) => track.size < STEADY * animation.frames.length);
  if (seen.length > BALLS_EACH_WAY && flickers) {
    const doubt = "Some come and go, so they may be the same balls. A person should count them.";
    return review(`${count} ${WAYS[way]}. ${doubt}`, pictured(animation, seen));
  }
  if (seen.length > BALLS_EACH_WAY || hidden.length + astray.length === 0) {
    return fail(message, pictured(animation, seen));
  }
  if (hidden.length > 0) {
    const hint = "Compare each ball's place with the panel's width and height.";
    const more = `Another ${hidden.length} cannot be seen, being outside the panel.`;
    return fail(`${message} ${more}`, { ...pictured(animation, hidden), hint });
  }
  if (astray.some(({ course }) => course === "erratic")) {
    const doubt = "Others move in a way that could not be followed, so a person should watch them.";
    return review(`${count} straight ${WAYS[way]}. ${doubt}`, pictured(animation, astray));
  }
  const hint = "Which of a ball's two coordinates should stay the same?";
  const more = `Another ${astray.length} went diagonally.`;
  return fail(`${message} ${more}`, { ...pictured(animation, astray), hint });
}

/**
 * Exactly five balls go this way. Bad luck can hide a ball, through a random speed of 0 or a random
 * lane beyond the panel, so too few is a fault only in every run. No luck adds a ball.
 */
export async function exactlyFive(runs: Runs, way: Way): Promise<Verdict> {
  const tally = { right: 0, tooMany: 0, tooFew: 0 };
  let fullest = runs.first;
  for await (const animation of runs.many()) {
    const count = inView(animation, way).length;
    if (count > inView(fullest, way).length) fullest = animation;
    if (count === BALLS_EACH_WAY) tally.right += 1;
    else tally[count > BALLS_EACH_WAY ? "tooMany" : "tooFew"] += 1;
    if (tally.tooMany === CONVINCING.tooMany) return miscounted(fullest, way);
    if (tally.right === CONVINCING.right) break;
  }
  if (tally.right === 0) return miscounted(fullest, way);
  if (tally.tooFew === 0) return pass();
  return pass(
    "In some runs a ball is not seen to move. Can its speed be 0, or its place be off the panel?",
  );
}
