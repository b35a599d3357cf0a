import { type DrawCall, host, setHost } from "@funfair/basics/host";

/** A solid oval, by its centre and its radii. */
export interface Oval {
  cx: number;
  cy: number;
  rx: number;
  ry: number;
  fill: string;
}

/** The start of an animation. */
export interface Film {
  width: number;
  height: number;
  background: string;
  /** How long each frame is shown. */
  milliseconds: number;
  frames: Oval[][];
}

const ENOUGH = Symbol("enough frames");

/** Runs a program that draws solid ovals, clears and sleeps, and keeps its first frames. */
export function film(program: () => void, frameCount: number): Film {
  const made: Film = { width: 0, height: 0, background: "#ffffff", milliseconds: 0, frames: [] };
  let ovals: Oval[] = [];

  function draw({ op, args, color }: DrawCall): void {
    const [x, y, width, height] = args;
    const [rx, ry] = [width / 2, height / 2];
    if (op === "open") [made.width, made.height] = args;
    else if (op === "background") made.background = color;
    else if (op === "clear") ovals = [];
    else if (op === "fillOval") ovals.push({ cx: x + rx, cy: y + ry, rx, ry, fill: color });
    else throw new Error(`A film holds only solid ovals, and the program used ${op}.`);
  }

  function sleep(milliseconds: number): void {
    made.milliseconds = milliseconds;
    if (made.frames.push([...ovals]) === frameCount) throw ENOUGH;
  }

  const before = host();
  setHost({ ...before, draw, sleep });
  try {
    program();
  } catch (thrown) {
    if (thrown !== ENOUGH) throw thrown;
  } finally {
    setHost(before);
  }
  return made;
}
