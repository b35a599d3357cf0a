import { sum } from "@funfair/checks";
import { FLEAS, FRESH, type Grid, LANDINGS, landingOf, startOf } from "./grid";

const NONE: ReadonlySet<number> = new Set();

// Scratch space for searches, by square. A grading makes some 50,000 of them.
let visits = 0;
const visited = new Float64Array(FLEAS);
const givesUp = new Int32Array(FLEAS);
const inFavourOf = new Int32Array(FLEAS);

/** The number at a square or a move, which is always in range. */
function at(numbers: ArrayLike<number>, index: number): number {
  return numbers[index] as number;
}

function add(counts: Int32Array, index: number, change: number): void {
  counts[index] = at(counts, index) + change;
}

/**
 * Pairs as many fleas as possible of one grid with fleas on neighbouring squares of another: a
 * maximum bipartite matching. The second can follow the first by legal jumps only if all pair off.
 */
export class Pairing {
  /** How many fleas found no partner. */
  readonly stranded: number = 0;
  /** The smallest group of squares found whose neighbours end up with too few fleas. */
  readonly trap: readonly number[] = [];

  /** How many fleas make each move. */
  private flow = new Int32Array(LANDINGS.length);
  /** How many fleas on each square of the second grid still lack a partner. */
  private room: Int32Array;

  constructor(before: Grid, after: Grid) {
    this.room = Int32Array.from(after);
    for (let square = 0; square < FLEAS; square++) {
      for (let left = at(before, square); left > 0; left--) {
        const trap = this.place(square, NONE);
        if (!trap) continue;
        if (this.stranded === 0 || trap.length < this.trap.length) this.trap = trap;
        this.stranded += left;
        break;
      }
    }
  }

  /** Whether every way of pairing all fleas off uses one of these moves, so that one took place. */
  needs(moves: ReadonlySet<number>): boolean {
    const used = [...moves].filter((move) => this.flow[move] !== 0);
    if (this.stranded > 0 || used.length === 0) return false;
    const { flow, room } = this;
    this.flow = flow.slice();
    this.room = room.slice();
    const displaced = used.flatMap((move) => {
      add(this.room, landingOf(move), at(flow, move));
      this.flow[move] = 0;
      return new Array<number>(at(flow, move)).fill(startOf(move));
    });
    const needed = displaced.some((square) => this.place(square, moves) !== undefined);
    this.flow = flow;
    this.room = room;
    return needed;
  }

  /** Finds a partner for one flea, sending others elsewhere if need be; or the squares it tried. */
  private place(start: number, banned: ReadonlySet<number>): number[] | undefined {
    const queue = [start];
    const visit = ++visits;
    visited[start] = visit;
    for (const square of queue) {
      for (let move = 4 * square; move < 4 * square + 4; move++) {
        const landing = landingOf(move);
        if (landing < 0 || banned.has(move)) continue;
        if (at(this.room, landing) > 0) return void this.shift(start, move);
        for (let way = 0; way < 4; way++) {
          const rival = landingOf(4 * landing + way);
          // Opposite directions differ in their last bit.
          const rivalMove = 4 * rival + (way ^ 1);
          if (rival < 0 || visited[rival] === visit || this.flow[rivalMove] === 0) continue;
          visited[rival] = visit;
          givesUp[rival] = rivalMove;
          inFavourOf[rival] = move;
          queue.push(rival);
        }
      }
    }
    return queue;
  }

  /** Makes the move, and with it the chain of changes that led there from `start`. */
  private shift(start: number, last: number): void {
    add(this.room, landingOf(last), -1);
    add(this.flow, last, 1);
    for (let from = startOf(last); from !== start; from = startOf(at(inFavourOf, from))) {
      add(this.flow, at(givesUp, from), -1);
      add(this.flow, at(inFavourOf, from), 1);
    }
  }
}

/** Whether one legal jump for each flea can turn the first grid into the second. */
export function follows(before: Grid, after: Grid): boolean {
  return sum(before) === sum(after) && new Pairing(before, after).stranded === 0;
}

/** How many fleas one legal ring from a fresh grid cannot account for. */
export function distanceFromFresh(grid: Grid): number {
  return new Pairing(FRESH, grid).stranded;
}
