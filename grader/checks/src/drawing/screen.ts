import type { DrawCall, RunEvent } from "@funfair/engine";
import {
  type Box,
  distanceBetween,
  fitsOver,
  hides,
  isRim,
  isSliver,
  overlapOf,
  without,
} from "./boxes";

/** The kinds of shape that can be read. */
export type Shape = "oval" | "rectangle";

/** One shape that the program drew. Time is counted in the sleeps that came before. */
export interface Mark extends Box {
  /** As `#rrggbb`, or `#rrggbbaa` when it is not opaque. */
  color: string;
  /** The colour of an outline drawn with it; else empty. */
  rim: string;
  /** Whether it is more than an outline. */
  filled: boolean;
  /** Whether it has the colour of what lies behind it. */
  camouflaged: boolean;
  /** How many drawing calls came before it. */
  call: number;
  /** How often half of the panel or more was erased at once before it. */
  wipes: number;
  /** When it was drawn. */
  drawnAt: number;
  /** When the last of it was erased; `Infinity` if that never happened. */
  erasedAt: number;
}

const CALLS = {
  oval: { fill: "fillOval", outline: "drawOval" },
  rectangle: { fill: "fillRect", outline: "drawRect" },
} as const;

/**
 * Only this many of the latest marks can be erased one by one. Older ones go only with a wipe,
 * so that endless trails do not make each erasure slower than the one before.
 */
const REMEMBERED = 150;
/** A shape that is drawn to erase a mark comes within this many marks of it. */
const RECENT = 40;
/** Calls that nobody would take for a shape. */
const SCENERY = new Set(["drawString", "drawLine"]);

/** Follows what a run leaves on its panel: every shape of one kind, and when it was erased. */
export class Screen {
  panel: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** In the order drawn. Shapes that only erase another are left out. */
  readonly marks: Mark[] = [];
  /** Sleeps that took some time. */
  sleeps = 0;
  calls = 0;
  /** How many shapes it drew that are neither of this kind nor scenery. */
  otherShapes = 0;
  private wipes = 0;
  private background = "#ffffff";
  /** The colours of rectangles that serve as a background. */
  private readonly backdrops = new Set<string>();
  /** The part of each mark that is still to be seen. */
  private readonly showing = new Map<Mark, Box>();
  private readonly overdrawn = new Set<Mark>();
  private readonly forgotten: Mark[] = [];

  constructor(
    events: readonly RunEvent[],
    private readonly shape: Shape,
  ) {
    for (const event of events) {
      if (event.kind === "sleep" && event.milliseconds > 0) this.sleeps += 1;
      if (event.kind === "drawing") for (const call of event.calls) this.apply(call);
    }
  }

  private apply({ op, args, color }: DrawCall): void {
    const [x = 0, y = 0, width = 0, height = 0] = args;
    const box = { x, y, width, height };
    const { fill, outline } = CALLS[this.shape];
    if (op === "open") this.panel = { x: 0, y: 0, width: x, height: y };
    if (op === "open" || op === "background") this.background = color;
    if (op === "open" || op === "clear") this.erase(this.panel);
    else if (op === "clearRect") this.erase(box);
    else if (op === "fillRect" && this.isPaint(box, color)) this.paintOver(box, color);
    else if (op === fill || op === outline) this.draw(box, color, op === fill);
    else if (op !== "background" && !SCENERY.has(op)) this.otherShapes += 1;
    this.calls += 1;
  }

  private isWipe(box: Box): boolean {
    const { width, height } = overlapOf(box, this.panel);
    return 2 * width * height >= this.panel.width * this.panel.height;
  }

  private isBackdrop(color: string): boolean {
    return color === this.background || this.backdrops.has(color);
  }

  /** Whether a filled rectangle only covers things up, and is no mark itself. */
  private isPaint(box: Box, color: string): boolean {
    return this.shape !== "rectangle" || this.isWipe(box) || this.isBackdrop(color);
  }

  private paintOver(box: Box, color: string): void {
    const opaque = color.length === "#rrggbb".length;
    if (opaque && this.isWipe(box)) this.backdrops.add(color);
    if (!this.isBackdrop(color)) this.otherShapes += 1;
    if (opaque) this.erase(box);
  }

  private erase(box: Box): void {
    if (this.isWipe(box)) {
      this.wipes += 1;
      for (const mark of this.forgotten.splice(0)) this.remove(mark);
    }
    for (const [mark, part] of this.showing) {
      const left = without(part, box);
      if (isSliver(left)) this.remove(mark);
      else if (left !== part) this.showing.set(mark, left);
    }
  }

  private draw(box: Box, color: string, filled: boolean): void {
    const camouflaged = this.isBackdrop(color);
    if (camouflaged && this.overdraw(box, filled)) return;
    if (filled && !camouflaged) this.dropMisplacedEraser(box);
    if (this.outline(box, color, filled)) return;
    const { calls: call, wipes, sleeps: drawnAt } = this;
    const moments = { call, wipes, drawnAt, erasedAt: Infinity };
    const mark = Object.assign(box, { color, rim: "", filled, camouflaged }, moments);
    const part = overlapOf(box, this.panel);
    if (isSliver(part)) this.remove(mark);
    else this.showing.set(mark, part);
    this.marks.push(mark);
    if (this.showing.size <= REMEMBERED) return;
    const [oldest = mark] = this.showing.keys();
    this.showing.delete(oldest);
    this.forgotten.push(oldest);
  }

  /** The mark that the call before this one drew, unless a sleep has shown it since. */
  private justDrawn(): Mark | undefined {
    const last = this.marks.at(-1);
    return last?.call === this.calls - 1 && last.drawnAt === this.sleeps ? last : undefined;
  }

  /** An eraser used at a shape's new place erases nothing, and the shape at once takes its place. */
  private dropMisplacedEraser(box: Box): void {
    const last = this.justDrawn();
    if (!last?.camouflaged || !fitsOver(box, last) || !fitsOver(last, box)) return;
    this.marks.pop();
    this.showing.delete(last);
  }

  /** Takes an outline and the shape that it goes round, in either order, as one. Says if it did. */
  private outline(box: Box, color: string, filled: boolean): boolean {
    const last = this.justDrawn();
    if (!last) return false;
    const inset = filled && box.width < last.width && distanceBetween(last, box) === 0;
    if (!isRim(last, box) || (last.filled === filled && !inset)) return false;
    if (filled) Object.assign(last, { rim: last.color, color, filled });
    else last.rim = color;
    last.camouflaged &&= this.isBackdrop(color);
    return true;
  }

  /** Draws in the background's colour. Says if that was meant to erase, or is a mark of its own. */
  private overdraw(box: Box, filled: boolean): boolean {
    for (const [mark] of this.showing) {
      if (hides(box, mark) && (filled || !mark.filled)) this.remove(mark);
    }
    const covered = this.marks
      .slice(-RECENT)
      .filter((mark) => fitsOver(box, mark) && (filled || !mark.filled))
      .filter((mark) => mark.wipes === this.wipes && !this.overdrawn.has(mark));
    const target = covered.findLast(({ width }) => width === box.width) ?? covered.at(-1);
    if (target) this.overdrawn.add(target);
    // An outline in the background's colour goes with the shape that has just erased a mark.
    return target !== undefined || !filled;
  }

  private remove(mark: Mark): void {
    mark.erasedAt = this.sleeps;
    this.showing.delete(mark);
  }
}
