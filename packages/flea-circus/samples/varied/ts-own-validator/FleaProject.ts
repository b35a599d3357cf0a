import { println } from "@funfair/basics";
import { Validator } from "./Validator";

export type MostFleas = { fleas: number; squares: { row: number; column: number }[] };

export class FleaProject {
    static readonly ROWS = 30;
    static readonly COLUMNS = 30;

    static createGrid(): number[][] {
        const grid: number[][] = [];
        for (let r = 0; r < FleaProject.ROWS; r++) grid.push(new Array(FleaProject.COLUMNS).fill(1));
        return grid;
    }

    static ringBell(grid: number[][]): number[][] {
        const next: number[][] = grid.map((row) => row.map(() => 0));
        for (let r = 0; r < FleaProject.ROWS; r++) {
            for (let c = 0; c < FleaProject.COLUMNS; c++) {
                if (grid[r][c] === 0) continue;
                const options: number[][] = [];
                if (r > 0) options.push([r - 1, c]);
                if (c > 0) options.push([r, c - 1]);
                if (r < FleaProject.ROWS - 1) options.push([r + 1, c]);
                if (c < FleaProject.COLUMNS - 1) options.push([r, c + 1]);
                for (let f = 0; f < grid[r][c]; f++) {
                    const to = options[Validator.below(options.length)];
                    next[to[0]][to[1]]++;
                }
            }
        }
        return next;
    }

    static countUnoccupied(grid: number[][]): number {
        return grid.flat().filter((n) => n === 0).length;
    }

    static findMostFleas(grid: number[][]): MostFleas {
        const result: MostFleas = { fleas: Math.max(...grid.flat()), squares: [] };
        grid.forEach((line, row) => line.forEach((n, column) => {
            if (n === result.fleas) result.squares.push({ row, column });
        }));
        return result;
    }

    static playRound(rings: number): void {
        let grid = FleaProject.createGrid();
        for (let i = 1; i <= rings; i++) grid = FleaProject.ringBell(grid);
        const most = FleaProject.findMostFleas(grid);
        println("Empty squares ....... " + FleaProject.countUnoccupied(grid));
        println("Largest pile ........ " + most.fleas + " fleas");
        println("Found at ............ " + most.squares.map((s) => `R${s.row + 1} C${s.column + 1}`).join(", "));
    }
}
