import type { Transcript } from "@funfair/engine";
import { BALLS_EACH_WAY, type Ball, ballsOf, type Mover } from "./balls";
import { framesOf } from "./frames";
import { type Course, motionOf } from "./motion";
import { Screen } from "./screen";
import type { Box } from "./shapes";
import { Tracker } from "./tracker";

/** What one run showed. Ovals that never move are scenery, and are left out. */
export interface Animation {
  transcript: Transcript;
  panel: Box;
  frames: number;
  sleeps: number;
  calls: number;
  vertical: Ball[];
  horizontal: Ball[];
  /** The balls that go any other way. */
  astray: Ball[];
  /** What kept the reader from making out the balls, if anything did. */
  puzzle: string | undefined;
}

/** An oval seen in fewer frames than this cannot show which way it goes. */
const FLEETING = 3;

function puzzleOf(screen: Screen, movers: readonly Mover[], fullest: number): string | undefined {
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
  const movers = new Tracker(frames).ovals
    .filter(({ track }) => track.size >= FLEETING)
    .map(({ track, first }, id) => ({ id, track, first, ...motionOf(track) }))
    .filter(({ course }) => course !== "still");
  const fullest = frames.reduce((most, frame) => Math.max(most, frame.length), 0);
  const puzzle = puzzleOf(screen, movers, fullest);
  const going = (...courses: Course[]): Ball[] =>
    puzzle ? [] : ballsOf(movers.filter(({ course }) => courses.includes(course)));
  return {
    transcript,
    panel: screen.panel,
    frames: frames.length,
    sleeps: screen.sleeps,
    calls: screen.calls,
    vertical: going("vertical"),
    horizontal: going("horizontal"),
    astray: going("diagonal", "erratic"),
    puzzle,
  };
}

/** The balls that go up and down or left and right. */
export function straightBalls({ vertical, horizontal }: Animation): Ball[] {
  return [...vertical, ...horizontal];
}

/** Every ball, whichever way it goes. */
export function allBalls(animation: Animation): Ball[] {
  return [...straightBalls(animation), ...animation.astray];
}
