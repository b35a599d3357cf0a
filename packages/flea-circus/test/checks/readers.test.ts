import { describe, expect, it } from "vitest";
import { FRESH, fullest, transposed, unoccupied } from "../../checks/grid/grid";
import { answersTo, offersToQuit } from "../../checks/menu/wording";
import { gridOf } from "../../checks/methods/generators";
import { showsDate } from "../../checks/readers/date";
import { keptGrids } from "../../checks/readers/kept-grids";
import { readResults } from "../../checks/readers/results";
import { readSquares } from "../../checks/readers/squares";
import { trustedGrid } from "../../checks/readers/trusted-grid";
import { walk } from "./walks";

const read = (text) => readResults(text.split("\n"));

describe("dates", () => {
  const today = new Date(Date.UTC(2031, 2, 14, 11, 47));
  it.each([
    "March 14, 2031",
    "Friday the 14th of March",
    "Fri Mar 14 11:47:52 UTC 2031",
    "3/14/31",
    "14.03.2031",
    "2031-03-14T11:47:52.120Z",
    "03/14/2031 11:47",
    "20310314",
    "14 mars 2031",
    "Month: 3\nDay: 14\nYear: 2031",
  ])("reads %j", (text) => expect(showsDate(text, today)).toBe(true));

  it.each(["2/14/2031", "47/14/2031", "March 14, 2019", "3/14/131", "March 2031", "14 April 2031"])(
    "refuses %j",
    (text) => expect(showsDate(text, today)).toBe(false),
  );
});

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
    expect(readSquares(read(text), grid)).toEqual({ missing: [], extra: [] });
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

describe("prompts", () => {
  it.each([
    ["1. Play\n2. Exit\nChoice: ", "1", "2"],
    ["(Q)uit or (P)lay? ", "P", "Q"],
    ["Press 5 to start or 9 to stop", "5", "9"],
    ["A - quit\nB - ring the bell\n> ", "B", "A"],
    ["Another round? (yes/no) ", "yes", "no"],
  ])("try the right answer to %j first", (text, play, quit) => {
    expect([answersTo(text, "play")[0], answersTo(text, "quit")[0]]).toEqual([play, quit]);
  });

  it("excuse only the quit value that is offered", () => {
    const prompt = "Rings, 1 to 100,000 (-1 to quit): ";
    expect(["-1", "0", "100001", "abc"].filter((line) => offersToQuit(prompt, line))).toEqual([
      "-1",
    ]);
  });
});
