import type { Transcript } from "@funfair/engine";
import { BALLS_EACH_WAY, type Ball, ballsOf, type Mover } from "./balls";
import { framesOf } from "./frames";
import { type Course, motionOf } from "./motion";
import { Screen } from "./screen";
import type { Box } from "./shapes";
import { follow } from "./tracker";

/** What one run showed. Ovals that never move are scenery, and are left out. */
export interface Animation {
  transcript: Transcript;
  panel: Box;
  frames: number;
  sleeps: number;
  calls: number;
  /** Every ball, whichever way it goes. */
  balls: Ball[];
  /** Those that go up and down or left and right. */
  straight: Ball[];
  vertical: Ball[];
  horizontal: Ball[];
  /** The balls that go any other way. */
  astray: Ball[];
  /** What kept the reader from making out the balls, if anything did. */
  unreadable: string | undefined;
}

/** An oval seen in fewer frames than this cannot show which way it goes. */
const FLEETING = 3;

function whyUnreadable(
  screen: Screen,
  movers: readonly Mover[],
  fullest: number,
): string | undefined {
  if (movers.length > Math.max(2 * BALLS_EACH_WAY, fullest)) {
    return "Ovals appear and vanish in ways that could not be followed from frame to frame.";
  }
  if (movers.length === 0 && screen.otherShapes > BALLS_EACH_WAY) {
    return "The program draws shapes, but no moving oval (fillOval or drawOval) was among them.";
  }
  if (fullest === 0 && screen.marks.length > 100) {
    return "The program draws ovals, but where one frame ends and the next begins was unclear.";
  }
  return undefined;
}

/** Reads a run's drawing as balls in motion. */
export function readAnimation(transcript: Transcript): Animation {
  const screen = new Screen(transcript.events);
  const frames = framesOf(screen.marks);
  const movers = follow(frames)
    .ovals.filter(({ track }) => track.size >= FLEETING)
    .map(({ track, first }, id) => ({ id, track, first, ...motionOf(track) }))
    .filter(({ course }) => course !== "still");
  const fullest = frames.reduce((most, frame) => Math.max(most, frame.length), 0);
  const unreadable = whyUnreadable(screen, movers, fullest);
  const going = (...courses: Course[]): Ball[] =>
    unreadable ? [] : ballsOf(movers.filter(({ course }) => courses.includes(course)));
  const [vertical, horizontal] = [going("vertical"), going("horizontal")];
  const straight = [...vertical, ...horizontal];
  const astray = going("diagonal", "erratic");
  const groups = { balls: [...straight, ...astray], straight, vertical, horizontal, astray };
  const { panel, sleeps, calls } = screen;
  return { transcript, panel, frames: frames.length, sleeps, calls, unreadable, ...groups };
}
