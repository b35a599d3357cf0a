import { Validator } from "./Validator";

export interface Square {
  row: number;
  column: number;
}

export interface MostFleas {
  fleas: number;
  squares: Square[];
}

const N = 30;

function bounce(at: number, step: number): number {
  return at + step < 0 || at + step >= N ? at - step : at + step;
}

export class FleaProject {
  static createGrid(): number[][] {
    return new Array(N).fill(0).map(() => new Array(N).fill(1));
  }

  static ringBell(grid: number[][]): number[][] {
    const fleas: Square[] = [];
    for (let i = 0; i < N * N; i++) {
      const row = Math.floor(i / N);
      for (let k = grid[row][i % N]; k > 0; k--) fleas.push({ row, column: i % N });
    }
    const after = grid.map((line) => line.map(() => 0));
    for (const flea of fleas) {
      const angle = (Validator.quarterTurns() * Math.PI) / 2;
      after[bounce(flea.row, Math.round(Math.sin(angle)))][bounce(flea.column, Math.round(Math.cos(angle)))]++;
    }
    return after;
  }

  static countUnoccupied(grid: number[][]): number {
    return grid.reduce((sum, line) => sum + line.filter((n) => n === 0).length, 0);
  }

  static findMostFleas(grid: number[][]): MostFleas {
    const all = grid.flatMap((line, row) => line.map((n, column) => ({ n, row, column })));
    all.sort((a, b) => b.n - a.n);
    const fleas = all[0].n;
    return { fleas, squares: all.filter((s) => s.n === fleas).map(({ row, column }) => ({ row, column })) };
  }

  static playRound(rings: number): void {
    let grid = FleaProject.createGrid();
    for (let ring = 1; ring <= rings; ring++) grid = FleaProject.ringBell(grid);
    const { fleas, squares } = FleaProject.findMostFleas(grid);
    console.log(`Unoccupied ......... ${FleaProject.countUnoccupied(grid)}`);
    console.log(`Most fleas ......... ${fleas}`);
    console.table(squares);
  }
}
