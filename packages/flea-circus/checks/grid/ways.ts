import { nth, sum } from "@funfair/checks";
import {
  columnOf,
  type DIRECTIONS,
  directionOf,
  type Grid,
  MOVES,
  rowOf,
  SIZE,
  startOf,
} from "./grid";
import { Pairing } from "./pairing";

/** Moves in one direction from one part of the grid. Some flea must be able to make one. */
export interface Way {
  direction: (typeof DIRECTIONS)[number];
  /** As in "row 3". */
  from: string;
  moves: ReadonlySet<number>;
  /** For moves that all cross one line: the row or column just above or left of that line. */
  line?: number;
}

const isVertical = (direction: string): boolean => direction === "up" || direction === "down";
const isForward = (direction: string): boolean => direction === "down" || direction === "right";
const isWall = (place: number): boolean => place === 0 || place === SIZE - 1;

export function isFarFromWalls(move: number): boolean {
  const places = [rowOf(startOf(move)), columnOf(startOf(move))];
  return places.every((place) => place >= 3 && place < SIZE - 3);
}

/** Each direction from each row and column that it leads out of, along each wall and from each corner. */
function allWays(): Way[] {
  const ways = new Map<string, Way & { moves: Set<number> }>();
  for (const move of MOVES) {
    const direction = directionOf(move);
    const [row, column] = [rowOf(startOf(move)), columnOf(startOf(move))];
    const add = (from: string, line?: number): void => {
      const way = ways.get(direction + from) ?? { direction, from, line, moves: new Set() };
      ways.set(direction + from, way);
      way.moves.add(move);
    };
    const back = isForward(direction) ? 0 : 1;
    const vertical = isVertical(direction);
    if (vertical || isWall(row)) add(`row ${row}`, vertical ? row - back : undefined);
    if (!vertical || isWall(column)) add(`column ${column}`, vertical ? undefined : column - back);
    if (isWall(row) && isWall(column)) add(`the corner [${row}][${column}]`);
  }
  const breadth = ({ line }: Way): number => (line === undefined ? 1 : 0);
  return [...ways.values()].sort((a, b) => breadth(a) - breadth(b));
}

export const WAYS: readonly Way[] = allWays();

/** Whether more fleas crossed the way's line in its direction than came back. */
function flowed(before: Grid, after: Grid, { direction, line }: Way): boolean {
  if (line === undefined) return false;
  const placeOf = isVertical(direction) ? rowOf : columnOf;
  const left = sum(before.map((had, at) => (placeOf(at) <= line ? had - nth(after, at) : 0)));
  return isForward(direction) ? left > 0 : left < 0;
}

/**
 * The ways that a ring does not prove to be open. Illegal jumps blur the evidence, and `jumps`
 * is charged for them, so then each direction need only show somewhere in the far half of the grid.
 */
export function stillUnproven(ways: readonly Way[], before: Grid, after: Grid): Way[] {
  const pairing = new Pairing(before, after);
  if (pairing.stranded === 0) {
    return ways.filter((way) => !flowed(before, after, way) && !pairing.needs(way.moves));
  }
  const isFar = ({ line = 0 }: Way): boolean => line >= 12 && line < SIZE - 3;
  const shown = WAYS.filter((way) => isFar(way) && flowed(before, after, way));
  return ways.filter(
    (way) => isFar(way) && !shown.some(({ direction }) => direction === way.direction),
  );
}
