import { neighbours, overlapOf, type Track } from "@funfair/checks";
import { fail, pass, type Verdict } from "@funfair/engine";
import { pictured } from "../picture";
import type { Animation } from "../reader/animation";
import type { Ball } from "../reader/balls";
import type { Runs } from "../runs";

/** A few ovals left behind, as from a first frame, are no trail. */
const STRAYS = 5;
/** A program may take a few steps for each sleep, but no more than this many. */
const FRAMES_A_SLEEP = 12;

/** How many of an oval's marks were still on show when it had moved on twice. */
function leftBehind(track: Track): number {
  return neighbours([...track.values()], 2).filter(([mark, later]) => {
    const moved = later.x !== mark.x || later.y !== mark.y;
    return moved && !mark.camouflaged && mark.erasedAt > later.drawnAt;
  }).length;
}

function neverShown(ball: Ball, { panel }: Animation): boolean {
  const onPanel = [...ball.track.values()].filter((mark) => {
    const { width, height } = overlapOf(mark, panel);
    return Math.min(width, height) >= 5;
  });
  return onPanel.length > STRAYS && onPanel.every((mark) => mark.erasedAt === mark.drawnAt);
}

/** One ball can hide under another's eraser by chance, but not in every run. */
async function erasedUnseen(runs: Runs): Promise<Ball[]> {
  let unseen = runs.first.balls;
  for await (const animation of runs.many()) {
    const shown = animation.balls.filter((ball) => !neverShown(ball, animation));
    unseen = unseen.filter(({ id }) => !shown.some((ball) => ball.id === id));
    if (unseen.length === 0) break;
  }
  return unseen;
}

/** The program sleeps with its balls on show, and erases each before it has moved on. */
export async function pacedAndClean(runs: Runs): Promise<Verdict> {
  // A crash that left the other checks enough to judge is charged here.
  if (runs.crash) return runs.crash;
  const animation = runs.first;
  const balls = animation.balls;
  const sleepless = balls.filter(({ track, first }) => {
    const sleeps = ([...track.values()].at(-1) ?? first).drawnAt - first.drawnAt;
    return sleeps < Math.floor(track.size / FRAMES_A_SLEEP) || animation.sleeps === 0;
  });
  if (sleepless.length > 0) {
    const slept = animation.sleeps === 0 ? "never slept" : `slept only ${animation.sleeps} time(s)`;
    const message = `The program drew about ${animation.frames.length} frames and ${slept}, so they pass too fast to see.`;
    const hint = "Is there a sleep of some length inside the loop?";
    return fail(message, { ...pictured(animation), hint });
  }
  const trailing = balls.filter(({ parts }) => parts.some((part) => leftBehind(part) > STRAYS));
  if (trailing.length > 0) {
    const message = `${trailing.length} of the ${balls.length} balls can still be seen where they were some frames before.`;
    const hint = "Does your erasing cover all of each ball, at the place where it was drawn?";
    return fail(message, { ...pictured(animation, trailing), hint });
  }
  const unseen = await erasedUnseen(runs);
  if (unseen.length === 0) return pass();
  const message = `${unseen.length} of the ${balls.length} balls are erased before the sleep, so nobody gets to see them.`;
  return fail(message, pictured(animation, unseen));
}
