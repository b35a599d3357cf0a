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
const SQUARES: number = SIZE * SIZE;
const FLEAS: number = SQUARES;

/**
 * Where a flea can land from each square. Squares are numbered from 0, row after row, as words are
 * read. Walls never move, so this is worked out once, and no jump has to look for them.
 */
const NEIGHBOURS: number[][] = Array.from({ length: SQUARES }, (_, square) => neighboursOf(square));

// Every ring works in these two arrays. Making new ones 100,000 times would be slow.
/** For each flea in turn: how many squares further on it sits than the flea before it. */
const gaps: Int32Array = new Int32Array(FLEAS + 1);
/** For each square: how many fleas have landed on it. */
const landed: Int32Array = new Int32Array(SQUARES);

/** Lists the squares above, below, left and right of one square, except those off the grid. */
function neighboursOf(square: number): number[] {
  const row: number = Math.floor(square / SIZE);
  const column: number = square % SIZE;
  const neighbours: number[] = [];
  if (row > 0) neighbours.push(square - SIZE);
  if (row < SIZE - 1) neighbours.push(square + SIZE);
  if (column > 0) neighbours.push(square - 1);
  if (column < SIZE - 1) neighbours.push(square + 1);
  return neighbours;
}

/**
 * Lines the fleas up in square order, fills in `gaps`, and returns how many there are. For squares
 * that hold 2, 0 and 1 fleas, the gaps are 0, 0 and 2.
 *
 * A loop over each square's fleas would do the same job. But a processor works ahead by guessing
 * when a loop will end, and it guesses wrong at most squares: one long line is much quicker.
 */
function lineUp(grid: number[][]): number {
  gaps.fill(0);
  let fleas: number = 0;
  for (const row of grid) {
    for (let column = 0; column < SIZE; column++) {
      fleas += row[column];
      // The next flea in line is beyond this square.
      gaps[fleas]++;
    }
  }
  return fleas;
}

/** Copies the counts in `landed` into a grid. */
function settle(grid: number[][]): void {
  for (let row = 0; row < SIZE; row++) {
    const counts: number[] = grid[row];
    for (let column = 0; column < SIZE; column++) {
      counts[column] = landed[row * SIZE + column];
    }
  }
}

/** The simulation. A grid holds the number of fleas on each square, as `grid[row][column]`. */
export class FleaProject {
  /** Returns a new grid with one flea on each square. */
  static createGrid(): number[][] {
    return Array.from({ length: SIZE }, () => new Array<number>(SIZE).fill(1));
  }

  /** Rings the bell once. It changes the grid, which holds at most 900 fleas, and returns it. */
  static ringBell(grid: number[][]): number[][] {
    const fleas: number = lineUp(grid);
    // Landings are counted apart from the grid, so that no flea is found again and jumps twice.
    landed.fill(0);
    let square: number = 0;
    for (let flea = 0; flea < fleas; flea++) {
      square += gaps[flea];
      const choices: number[] = NEIGHBOURS[square];
      const choice: number = Validator.getRandomIntWithinRange(0, choices.length - 1);
      landed[choices[choice]]++;
    }
    settle(grid);
    return grid;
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
