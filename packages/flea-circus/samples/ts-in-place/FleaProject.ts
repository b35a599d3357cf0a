import { below } from "./Validator";

const SIDE = 30;
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

export const createGrid = () => Array.from({ length: SIDE }, () => Array(SIDE).fill(1) as number[]);

export function ringBell(grid: number[][]): number[][] {
  const before = grid.map((row) => [...row]);
  before.forEach((row, r) =>
    row.forEach((fleas, c) => {
      while (fleas > 0) {
        const [dr, dc] = STEPS[below(4)];
        if (grid[r + dr]?.[c + dc] === undefined) continue;
        grid[r][c]--;
        grid[r + dr][c + dc]++;
        fleas--;
      }
    }),
  );
  return grid;
}

export const countUnoccupied = (grid: number[][]) => grid.flat().filter((n) => !n).length;

export function findMostFleas(grid: number[][]) {
  const fleas = Math.max(...grid.flat());
  const squares = grid.flatMap((row, r) => row.flatMap((n, c) => (n === fleas ? [{ row: r, column: c }] : [])));
  return { fleas, squares: squares.reverse() };
}

export function playRound(rings: number): void {
  const grid = createGrid();
  for (let i = 0; i < rings; i++) ringBell(grid);
  console.log(grid.map((row) => row.join("")).join("\n"));
  console.log({ empty: countUnoccupied(grid), ...findMostFleas(grid) });
}
