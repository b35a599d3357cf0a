import { type Drawing, mayBeMixedUp, nth, readDrawing } from "@funfair/checks";
import type { Transcript } from "@funfair/engine";
import { BALLS_EACH_WAY, type Ball, ballsOf, type Mover } from "./balls";
import { type Course, motionOf } from "./motion";

/** What one run showed. Ovals that never move are scenery, and are left out. */
export interface Animation extends Drawing {
  transcript: Transcript;
  /** Every ball, whichever way it goes. */
  balls: Ball[];
  /** Those that go up and down or left and right. */
  straight: Ball[];
  vertical: Ball[];
  horizontal: Ball[];
  /** The balls that go any other way. */
  astray: Ball[];
  /** Whether one ball may have been taken for another. */
  mixedUp: boolean;
  /** What kept the reader from making out the balls, if anything did. */
  unreadable: string | undefined;
}

/** An oval seen in fewer frames than this cannot show which way it goes. */
const FLEETING = 3;

function whyUnreadable(drawing: Drawing, movers: readonly Mover[]): string | undefined {
  const fullest = drawing.frames.reduce((most, frame) => Math.max(most, frame.length), 0);
  if (movers.length > Math.max(2 * BALLS_EACH_WAY, fullest)) {
    return "Ovals appear and vanish in ways that could not be followed from frame to frame.";
  }
  if (movers.length === 0 && drawing.otherShapes > BALLS_EACH_WAY) {
    return "The program draws shapes, but no moving oval (fillOval or drawOval) was among them.";
  }
  if (fullest === 0 && drawing.marks.length > 100) {
    return "The program draws ovals, but where one frame ends and the next begins was unclear.";
  }
  return undefined;
}

/** Reads a run's drawing as balls in motion. */
export function readAnimation(transcript: Transcript): Animation {
  const drawing = readDrawing(transcript.events, { shape: "oval", perFrame: 2 * BALLS_EACH_WAY });
  const movers = drawing.tracks
    .filter((track) => track.size >= FLEETING)
    .map((track, id) => ({ id, track, first: nth([...track.values()], 0), ...motionOf(track) }))
    .filter(({ course }) => course !== "still");
  const unreadable = whyUnreadable(drawing, movers);
  const going = (...courses: Course[]): Ball[] =>
    unreadable ? [] : ballsOf(movers.filter(({ course }) => courses.includes(course)));
  const [vertical, horizontal] = [going("vertical"), going("horizontal")];
  const straight = [...vertical, ...horizontal];
  const astray = going("diagonal", "erratic");
  const balls = [...straight, ...astray];
  const mixedUp = mayBeMixedUp(balls.map(({ track }) => track));
  const groups = { balls, straight, vertical, horizontal, astray };
  return { ...drawing, ...groups, transcript, mixedUp, unreadable };
}
