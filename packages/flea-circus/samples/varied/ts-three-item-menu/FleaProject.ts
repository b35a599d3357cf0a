import { println } from "@funfair/basics";
import { Validator } from "@funfair/validator";
export interface Square { row: number; column: number }
export interface MostFleas { fleas: number; squares: Square[] }
const SIZE = 30;
const START = 1;
export class FleaProject {
  static createGrid(): number[][] { return Array.from({ length: SIZE }, () => new Array(SIZE).fill(START)); }
  static ringBell(grid: number[][]): number[][] {
    const next: number[][] = grid.map((row) => row.map(() => 0));
    for (let r = 0; r < SIZE; r++) for (let c = 0; c < SIZE; c++) {
      const ways: number[][] = [];
      if (r > 0) ways.push([r - 1, c]);
      if (c > 0) ways.push([r, c - 1]);
      if (r < SIZE - 1) ways.push([r + 1, c]);
      if (c < SIZE - 1) ways.push([r, c + 1]);
      for (let f = 0; f < grid[r][c]; f++) {
        const to = ways[Validator.getRandomIntWithinRange(0, ways.length - 1)];
        next[to[0]][to[1]]++;
      }
    }
    return next;
  }
  static countUnoccupied(grid: number[][]): number { let n = 0; for (const v of grid.flat()) if (v === 0) n++; return n; }
  static findMostFleas(grid: number[][]): MostFleas {
    const fleas = Math.max(...grid.flat());
    const squares: Square[] = [];
    grid.forEach((line, row) => line.forEach((v, column) => { if (v === fleas) squares.push({ row, column }); }));
    return { fleas, squares };
  }
  static playRound(rings: number): void {
    let g = FleaProject.createGrid();
    for (let i = 0; i < rings; i++) g = FleaProject.ringBell(g);
    const top = FleaProject.findMostFleas(g);
    println(`The bell rang ${rings.toLocaleString()} time(s), leaving ${FleaProject.countUnoccupied(g)} squares empty.`);
    println(`${top.squares.length} square(s) share the record of ${top.fleas}: ` + top.squares.map((s) => `R${s.row + 1}C${s.column + 1}`).join(", "));
  }
}
