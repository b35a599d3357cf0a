import { centreOf } from "@funfair/checks";
import type { Evidence } from "@funfair/engine";
import type { Animation } from "./reader/animation";
import type { Ball } from "./reader/balls";

const MOST_PATHS = 30;
const MOST_POINTS = 12;

/** The way that a ball goes, in the handout's words. */
export const WAYS = { vertical: "up and down", horizontal: "left and right" } as const;

export type Way = keyof typeof WAYS;

/** A ball as a student can find it in the picture and in the code. */
export function nameOf({ first, course }: Ball): string {
  const lane = course === "vertical" ? `x = ${Math.round(first.x)}` : `y = ${Math.round(first.y)}`;
  return `the ball at ${lane}`;
}

function pointsOf({ legs, track, first }: Ball, { panel }: Animation): [number, number][] {
  const turns = legs.map(({ end }) => end.mark);
  const samples = (): typeof turns => [...track.values()].filter((_, i) => i % 5 === 4);
  // A ball that has flown off is shown just outside, so that the panel keeps its scale.
  const near = (at: number, side: number): number =>
    Math.round(Math.max(-0.1 * side, Math.min(1.1 * side, at)));
  return [first, ...(legs.length > 0 ? turns : samples())]
    .slice(0, MOST_POINTS)
    .map(centreOf)
    .map(([x, y]) => [near(x, panel.width), near(y, panel.height)]);
}

/** Every ball's path, with the ones that a message is about marked. */
export function pictured(animation: Animation, marked: readonly Ball[] = []): Evidence {
  const balls = [...new Set([...marked, ...animation.balls])].slice(0, MOST_PATHS);
  if (balls.length === 0) return { transcript: animation.transcript };
  const paths = balls.map((ball) => ({
    color: ball.first.color,
    size: ball.first.width,
    points: pointsOf(ball, animation),
    ...(marked.includes(ball) && { marked: true }),
  }));
  const { width, height } = animation.panel;
  return { picture: { kind: "paths", width, height, paths } };
}
