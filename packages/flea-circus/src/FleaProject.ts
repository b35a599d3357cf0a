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

/** Where a flea can land, by `[row][column]`. Walls never move, so this is worked out once. */
const NEIGHBOURS: Square[][][] = Array.from({ length: SIZE }, (_, row: number) =>
  Array.from({ length: SIZE }, (_, column: number) => neighboursOf(row, column)),
);

/** Lists the squares above, below, left and right of one square, except those off the grid. */
function neighboursOf(row: number, column: number): Square[] {
  const neighbours: Square[] = [];
  if (row > 0) neighbours.push({ row: row - 1, column });
  if (row < SIZE - 1) neighbours.push({ row: row + 1, column });
  if (column > 0) neighbours.push({ row, column: column - 1 });
  if (column < SIZE - 1) neighbours.push({ row, column: column + 1 });
  return neighbours;
}

/** Makes a grid with the same number of fleas on every square. */
function gridOf(fleas: number): number[][] {
  const grid: number[][] = [];
  for (let row = 0; row < SIZE; row++) {
    grid.push(new Array<number>(SIZE).fill(fleas));
  }
  return grid;
}

/** The simulation. A grid holds the number of fleas on each square, as `grid[row][column]`. */
export class FleaProject {
  /** Returns a new grid with one flea on each square. */
  static createGrid(): number[][] {
    return gridOf(1);
  }

  /** Rings the bell once, and returns the grid after every flea has jumped. */
  static ringBell(grid: number[][]): number[][] {
    // Fleas land on a second grid. On the same one, a flea that landed ahead of these loops
    // would be found again, and jump twice.
    const next: number[][] = gridOf(0);
    for (let row = 0; row < SIZE; row++) {
      for (let column = 0; column < SIZE; column++) {
        const choices: Square[] = NEIGHBOURS[row][column];
        for (let waiting = grid[row][column]; waiting > 0; waiting--) {
          const landing: Square = choices[Validator.getRandomIntWithinRange(0, choices.length - 1)];
          next[landing.row][landing.column]++;
        }
      }
    }
    return next;
  }

  /** Counts the squares that have no flea. */
  static countUnoccupied(grid: number[][]): number {
    return grid.flat().filter((fleas: number) => fleas === 0).length;
  }

  /** Finds the highest number of fleas on one square, and every square that has it. */
  static findMostFleas(grid: number[][]): MostFleas {
    const fleas: number = Math.max(...grid.flat());
    const squares: Square[] = [];
    for (let row = 0; row < SIZE; row++) {
      for (let column = 0; column < SIZE; column++) {
        if (grid[row][column] === fleas) {
          squares.push({ row, column });
        }
      }
    }
    return { fleas, squares };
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
