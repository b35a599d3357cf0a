import { describe, expect, it } from "vitest";
import { FRESH, fullest, gridOf, toRows, transposed, unoccupied } from "../../checks/grid/grid";
import { keptGrids } from "../../checks/readers/kept-grids";
import { readResults } from "../../checks/readers/results";
import { readSquares, written } from "../../checks/readers/squares";
import { trustedGrid } from "../../checks/readers/trusted-grid";
import { walk } from "./walks";

const read = (text) => readResults(text.split("\n"));

describe("the fullest squares", () => {
  const grid = gridOf([97, 97, 97, 97, 97, 612, 612, 612, 612, 612, 40, 40, 40, 40]);
  it.each([
    "(3, 7) and (20, 12)",
    "Column 8, row 4\nColumn 13, row 21",
    "Squares 98, 613 have 5",
    "Row 3 has 5 fleas in column 7\nRow 20 has 5 fleas in column 12",
    "Rows: [3, 20]\nColumns: [7, 12]",
    "The most is at [3][7].\nIt ties with row 20, column 12.",
    "Top three:\n3,7: 5\n20,12: 5\n1,10: 4",
    "Fullest:\n(3,7)\n(20,12)\nEmpty:\n(0,0)\n(0,1)",
  ])("are found in %j", (text) => {
    expect(readSquares(read(text), grid)).toMatchObject({ missing: [], extra: [] });
  });

  it("names a tie that is left out in the program's own counting, whatever a map shows", () => {
    const tied = gridOf([0, 0, 31, 31, 97, 97, 612, 612]);
    const map = toRows(tied).map((row, at) => `Row ${at + 1}: ${row.join(" ")}`);
    const { missing, notation } = readSquares(
      read(`${map.join("\n")}\nAt (1,1) (2,2) (4,8)`),
      tied,
    );
    expect(missing.map((square) => written(square, notation))).toEqual(["(21, 13)"]);
  });

  it("shows a tie that is left out, and a square that does not belong", () => {
    expect(readSquares(read("Most: (3, 7)"), grid).missing).toEqual([612]);
    expect(readSquares(read("Most: (1, 10) (3, 7) (20, 12)"), grid).extra).toEqual([40]);
  });
});

describe("the grid in memory", () => {
  const [, , before, grid] = walk(5, 3);
  const places = grid.flatMap((fleas, square) => new Array(fleas).fill(square));
  const rows = places.map((square) => Math.floor(square / 30));
  const columns = places.map((square) => square % 30);
  const padded = (side, edge) =>
    Array.from({ length: side * side }, (_, at) => {
      const [row, column] = [Math.floor(at / side) - edge, (at % side) - edge];
      return Math.min(row, column) < 0 || Math.max(row, column) > 29 ? 0 : grid[row * 30 + column];
    });
  const results = read(`${unoccupied(grid)} empty\nFullest: ${fullest(grid).squares.join(" ")}`);

  it.each(
    Object.entries({
      "counts beside the ring before": [before, grid],
      "a border": [padded(32, 1)],
      "counting from 1": [padded(31, 1)],
      "a history": [[...FRESH, ...before, ...grid]],
      "rows and columns from 1": [rows, columns].map((axis) => axis.map((place) => place + 1)),
      "interleaved places": [rows.flatMap((row, flea) => [row, columns[flea]])],
      "square numbers after an unused slot": [[0, ...places.map((square) => square + 1)]],
      "a sorted copy": [grid.toSorted(), grid],
    }),
  )("is found with %s", (_, lists) => {
    expect([grid, transposed(grid)]).toContainEqual(trustedGrid(keptGrids(lists), results));
  });

  it("is not trusted when it matches no result, or when a rival matches too", () => {
    expect(trustedGrid([before], results)).toBeUndefined();
    const both = read(`${unoccupied(grid)} or ${unoccupied(before)}`);
    expect(trustedGrid([before, grid], both)).toBeUndefined();
  });
});
