/** An upright rectangle, or the oval that just fits it. */
export interface Box {
  /** Its left side, in pixels from the panel's. */
  x: number;
  /** Its top, in pixels down from the panel's. */
  y: number;
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;
}

/** A sliver this thin is what rounding leaves, and nobody sees it as a shape. */
const SLIVER = 2;
/** Both sides together. */
const WIDEST_RIM = 6;

/**
 * The middle of a box.
 *
 * @example
 * ```ts
 * centreOf({ x: 10, y: 20, width: 4, height: 6 }); // => [12, 23]
 * ```
 */
export function centreOf({ x, y, width, height }: Box): [x: number, y: number] {
  return [x + width / 2, y + height / 2];
}

/**
 * How far the centres of two boxes are from each other.
 *
 * @example
 * ```ts
 * const box = { x: 0, y: 0, width: 10, height: 10 };
 * distanceBetween(box, { ...box, x: 3, y: 4 }); // => 5
 * ```
 */
export function distanceBetween(a: Box, b: Box): number {
  const dx = a.x + a.width / 2 - b.x - b.width / 2;
  const dy = a.y + a.height / 2 - b.y - b.height / 2;
  return Math.sqrt(dx * dx + dy * dy);
}

/**
 * The part that two boxes share. Where there is none, its width or its height is 0.
 *
 * @example
 * ```ts
 * const box = { x: 0, y: 0, width: 10, height: 10 };
 * overlapOf(box, { ...box, x: 7 }).width; // => 3
 * ```
 */
export function overlapOf(a: Box, b: Box): Box {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) };
}

export function isSliver({ width, height }: Box): boolean {
  return width <= SLIVER || height <= SLIVER;
}

/** What is left of a box. Only a cut right across it shortens it. */
export function without(box: Box, cut: Box): Box {
  const lost = overlapOf(box, cut);
  if (lost.height >= box.height - SLIVER && lost.width > 0) {
    if (lost.x === box.x) return { ...box, x: box.x + lost.width, width: box.width - lost.width };
    if (cut.x + cut.width >= box.x + box.width) return { ...box, width: lost.x - box.x };
  }
  if (lost.width >= box.width - SLIVER && lost.height > 0) {
    if (lost.y === box.y)
      return { ...box, y: box.y + lost.height, height: box.height - lost.height };
    if (cut.y + cut.height >= box.y + box.height) return { ...box, height: lost.y - box.y };
  }
  return box;
}

/** Whether one shape hides another of its kind. */
export function hides(top: Box, under: Box): boolean {
  const room = Math.min(top.width - under.width, top.height - under.height) / 2;
  return distanceBetween(top, under) <= room + 0.75;
}

/** Whether a shape was drawn to fit over another: in the same place, and no smaller. */
export function fitsOver(top: Box, under: Box): boolean {
  const samePlace = (top.x === under.x && top.y === under.y) || distanceBetween(top, under) === 0;
  return samePlace && top.width >= under.width && top.height >= under.height;
}

/** Whether two shapes are so nearly the same that one can be the other's outline. */
export function isRim(a: Box, b: Box): boolean {
  return distanceBetween(a, b) <= 1 && Math.abs(a.width - b.width) <= WIDEST_RIM;
}

/** Whether two boxes lie in one row or one column, by their corners or by their centres. */
export function areInLine(a: Box, b: Box): boolean {
  if (a.x === b.x || a.y === b.y) return true;
  const [[ax, ay], [bx, by]] = [centreOf(a), centreOf(b)];
  return Math.abs(ax - bx) < 1 || Math.abs(ay - by) < 1;
}
