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

const SIZE: number = 30;
// How a jump changes the row and the column: up, down, left and right.
const ROW_STEPS: number[] = [-1, 1, 0, 0];
const COLUMN_STEPS: number[] = [0, 0, -1, 1];

/**
 * The simulation. A grid holds the number of fleas on each square, as `grid[row][column]`.
 *
 * @example
 * ```ts
 * const start = FleaProject.createGrid();
 * FleaProject.countUnoccupied(start); // => 0
 * FleaProject.countUnoccupied(FleaProject.ringBell(start)) > 0; // => true
 * ```
 */
export class FleaProject {
  /** Returns a new grid with one flea on each square. */
  static createGrid(): number[][] {
    return FleaProject.gridFilledWith(1);
  }

  /** Returns a new grid with the same number of fleas on each square. */
  private static gridFilledWith(fleas: number): number[][] {
    const grid: number[][] = [];
    for (let row = 0; row < SIZE; row++) {
      grid.push(new Array<number>(SIZE).fill(fleas));
    }
    return grid;
  }

  /** Rings the bell once, and returns the grid after the jumps. */
  static ringBell(grid: number[][]): number[][] {
    // The fleas land on a second grid, so that none is found again and jumps twice.
    const landed: number[][] = FleaProject.gridFilledWith(0);
    for (let row = 0; row < SIZE; row++) {
      for (let column = 0; column < SIZE; column++) {
        for (let flea = 0; flea < grid[row][column]; flea++) {
          FleaProject.jump(row, column, landed);
        }
      }
    }
    return landed;
  }

  /** Makes one flea jump from a square. If its direction leads off the grid, it draws again. */
  private static jump(row: number, column: number, landed: number[][]): void {
    let newRow: number;
    let newColumn: number;
    do {
      const direction: number = Validator.getRandomIntWithinRange(0, ROW_STEPS.length - 1);
      newRow = row + ROW_STEPS[direction];
      newColumn = column + COLUMN_STEPS[direction];
    } while (newRow < 0 || newRow >= SIZE || newColumn < 0 || newColumn >= SIZE);
    landed[newRow][newColumn]++;
  }

  /** Counts the squares that have no flea. */
  static countUnoccupied(grid: number[][]): number {
    let unoccupied: number = 0;
    for (const row of grid) {
      for (const fleas of row) {
        if (fleas === 0) {
          unoccupied++;
        }
      }
    }
    return unoccupied;
  }

  /** Finds the highest number of fleas on one square, and every square that has it. */
  static findMostFleas(grid: number[][]): MostFleas {
    let most: number = 0;
    let squares: Square[] = [];
    for (let row = 0; row < SIZE; row++) {
      for (let column = 0; column < SIZE; column++) {
        if (grid[row][column] > most) {
          // The squares found so far have just been beaten.
          most = grid[row][column];
          squares = [];
        }
        if (grid[row][column] === most) {
          squares.push({ row, column });
        }
      }
    }
    return { fleas: most, squares };
  }

  /** Rings the bell over a fresh grid as often as asked, then prints the results. */
  static playRound(rings: number): void {
    let grid: number[][] = FleaProject.createGrid();
    for (let ring = 0; ring < rings; ring++) {
      grid = FleaProject.ringBell(grid);
    }
    FleaProject.printResults(grid, rings);
  }

  /** Prints the results. People count rows and columns from 1, so this does too. */
  private static printResults(grid: number[][], rings: number): void {
    const most: MostFleas = FleaProject.findMostFleas(grid);
    println();
    println(`After ${rings} ${rings === 1 ? "ring" : "rings"}:`);
    println(`Unoccupied squares: ${FleaProject.countUnoccupied(grid)}`);
    println(`Most fleas on one square: ${most.fleas}`);
    for (const square of most.squares) {
      println(`  row ${square.row + 1}, column ${square.column + 1}`);
    }
    println();
  }
}
