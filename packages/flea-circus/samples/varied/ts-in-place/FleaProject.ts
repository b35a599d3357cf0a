import { print, println } from "@funfair/basics";
import { Validator } from "@funfair/validator";

export interface Square {
  row: number;
  column: number;
}

export interface MostFleas {
  fleas: number;
  squares: Square[];
}

export class FleaProject {
  static readonly WIDTH = 30;
  static readonly LAST = 29;

  static createGrid(): number[][] {
    const grid: number[][] = [];
    for (let i = 0; i < FleaProject.WIDTH; i++) {
      grid[i] = [];
      for (let j = 0; j < FleaProject.WIDTH; j++) grid[i][j] = 1;
    }
    return grid;
  }

  static ringBell(grid: number[][]): number[][] {
    const before: number[][] = JSON.parse(JSON.stringify(grid));
    for (let i = 0; i <= FleaProject.LAST; i++) {
      for (let j = 0; j <= FleaProject.LAST; j++) {
        let left = before[i][j];
        while (left > 0) {
          const way = Validator.getRandomIntWithinRange(1, 4);
          if (way === 1 && i > 0) grid[i - 1][j] += 1;
          else if (way === 2 && i < FleaProject.LAST) grid[i + 1][j] += 1;
          else if (way === 3 && j > 0) grid[i][j - 1] += 1;
          else if (way === 4 && j < FleaProject.LAST) grid[i][j + 1] += 1;
          else continue;
          grid[i][j] -= 1;
          left -= 1;
        }
      }
    }
    return grid;
  }

  static countUnoccupied(grid: number[][]): number {
    let total = 0;
    for (const row of grid) for (const fleas of row) if (fleas < 1) total++;
    return total;
  }

  static findMostFleas(grid: number[][]): MostFleas {
    const best: MostFleas = { fleas: 0, squares: [] };
    for (let i = 0; i < grid.length; i++) {
      for (let j = 0; j < grid[i].length; j++) {
        if (grid[i][j] > best.fleas) {
          best.fleas = grid[i][j];
          best.squares = [];
        }
        if (grid[i][j] === best.fleas) best.squares.push({ row: i, column: j });
      }
    }
    return best;
  }

  static playRound(rings: number): void {
    const grid = FleaProject.createGrid();
    for (let n = 0; n < rings; n++) FleaProject.ringBell(grid);
    println("The fleas left " + FleaProject.countUnoccupied(grid) + " squares bare.");
    print("The busiest:");
    for (const s of FleaProject.findMostFleas(grid).squares) print(" R" + (s.row + 1) + "C" + (s.column + 1));
    println("");
  }
}
