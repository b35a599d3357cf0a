import { Validator } from "@funfair/validator";

export interface Square {
  row: number;
  column: number;
}

export interface MostFleas {
  fleas: number;
  squares: Square[];
}

const SIZE = 30;
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const filled = (n: number): number[][] => Array.from({ length: SIZE }, () => Array(SIZE).fill(n));

export class FleaProject {
  static createGrid = (): number[][] => filled(1);

  static ringBell(grid: number[][]): number[][] {
    const next = filled(0);
    grid.forEach((line, r) => {
      line.forEach((count, c) => {
        const options = STEPS.filter(([a, b]) => grid[r + a]?.[c + b] !== undefined);
        for (let i = 0; i < count; i++) {
          const [a, b] = options[Validator.getRandomIntWithinRange(0, options.length - 1)];
          next[r + a][c + b]++;
        }
      });
    });
    return next;
  }

  static countUnoccupied(grid: number[][]): number {
    return grid.flat().filter((n) => !n).length;
  }

  static findMostFleas(grid: number[][]): MostFleas {
    const fleas = Math.max(...grid.flat());
    const squares = grid.flatMap((line, row) => line.flatMap((n, column) => (n === fleas ? [{ row, column }] : [])));
    return { fleas, squares };
  }

  static playRound(rings: number): void {
    const grid = [...Array(rings)].reduce((g) => this.ringBell(g), this.createGrid());
    const most = this.findMostFleas(grid);
    console.log("empty:", this.countUnoccupied(grid));
    console.log("most fleas:", most.fleas, most.squares);
  }
}
