import { println } from "@funfair/basics";
import { Validator } from "@funfair/validator";

/** A place on the grid. */
export interface Square {
  /** Counted from 0, at the top. */
  row: number;
  /** Counted from 0, at the left. */
  column: number;
}

/** The most crowded squares of a grid. */
export interface MostFleas {
  /** The highest number of fleas on one square. */
  fleas: number;
  /** Every square that holds that many. */
  squares: Square[];
}

/** The simulation. A grid holds the number of fleas on each square, as `grid[row][column]`. */
export class FleaProject {
  /** Returns a new grid with one flea on each square. */
  static createGrid(): number[][] {
    // TODO: make 30 rows of 30 squares.
    throw new Error("createGrid is not written yet");
  }

  /** Rings the bell once, and returns the grid after every flea has jumped. */
  static ringBell(grid: number[][]): number[][] {
    // TODO: move each flea one square, with a random number of its own from Validator.
    throw new Error("ringBell is not written yet");
  }

  /** Counts the squares that have no flea. */
  static countUnoccupied(grid: number[][]): number {
    // TODO: look at every square.
    throw new Error("countUnoccupied is not written yet");
  }

  /** Finds the highest number of fleas on one square, and every square that has it. */
  static findMostFleas(grid: number[][]): MostFleas {
    // TODO: return something like { fleas: 6, squares: [{ row: 3, column: 16 }] }.
    throw new Error("findMostFleas is not written yet");
  }

  /** Rings the bell over a fresh grid as often as asked, then prints the results. */
  static playRound(rings: number): void {
    // TODO: build this out of the four methods above.
    throw new Error("playRound is not written yet");
  }
}
