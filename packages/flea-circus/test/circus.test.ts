import { Random } from "@funfair/basics";
import { setHost } from "@funfair/basics/host";
import { afterEach, describe, expect, it, vi } from "vitest";
import { FinalProgram } from "../src/FinalProgram";
import { FleaProject } from "../src/FleaProject";

/** Gives the program seeded dice and typed lines, and keeps what it prints and draws. */
function stage(lines: string[] = []) {
  const dice = new Random(213);
  const seen = { text: "", draws: 0 };
  setHost({
    write: (text) => {
      seen.text += text;
    },
    readLine: () => lines.shift() ?? null,
    random: (bound) => {
      seen.draws++;
      return dice.nextInt(bound);
    },
    sleep() {},
    draw() {},
  });
  return seen;
}

const emptyGrid = () => FleaProject.createGrid().map((row) => row.fill(0));

afterEach(() => {
  setHost(undefined);
  vi.useRealTimers();
});

describe("the simulation", () => {
  it.each([
    { rings: 1, mean: 282.585069, deviation: 8.869, rounds: 1000 },
    { rings: 2, mean: 304.053879, deviation: 9.242, rounds: 500 },
    { rings: 5, mean: 319.989067, deviation: 9.32, rounds: 200 },
    { rings: 10, mean: 325.694193, deviation: 9.345, rounds: 200 },
    { rings: 50, mean: 330.721154, deviation: 9.364, rounds: 100 },
    { rings: 500, mean: 332.169959, deviation: 9.37, rounds: 10 },
  ])("leaves $mean squares empty on average after $rings", ({ rings, mean, deviation, rounds }) => {
    stage();
    let sum = 0;
    for (let round = 0; round < rounds; round++) {
      let grid = FleaProject.createGrid();
      for (let ring = 0; ring < rings; ring++) grid = FleaProject.ringBell(grid);
      sum += FleaProject.countUnoccupied(grid);
    }
    expect(Math.abs(sum / rounds - mean)).toBeLessThan((4 * deviation) / Math.sqrt(rounds));
  });

  it("sends a corner's fleas to its two neighbours, with a draw each", () => {
    const seen = stage();
    const grid = emptyGrid();
    grid[29][0] = 100;
    const after = FleaProject.ringBell(grid);
    expect(after[28][0] + after[29][1]).toBe(100);
    expect(Math.min(after[28][0], after[29][1])).toBeGreaterThan(30);
    expect(seen.draws).toBeGreaterThanOrEqual(100);
    expect(after[29][0]).toBe(0);
  });

  it("finds every square that ties for the most fleas", () => {
    const grid = emptyGrid();
    grid[0][1] = 2;
    grid[4][29] = 3;
    grid[29][4] = 3;
    expect(FleaProject.countUnoccupied(grid)).toBe(897);
    expect(FleaProject.findMostFleas(grid)).toEqual({
      fleas: 3,
      squares: [
        { row: 4, column: 29 },
        { row: 29, column: 4 },
      ],
    });
  });
});

describe("the menu", () => {
  it("dates every showing, refuses bad rings, plays one round and says goodbye", () => {
    vi.useFakeTimers({ now: new Date(2031, 2, 14, 12) });
    const seen = stage(["1", "0", "100001", "2.5", "many", "2", "2"]);
    FinalProgram.main();
    expect(seen.text.match(/March 14, 2031/g)).toHaveLength(2);
    expect(seen.text.match(/How many rings \(1 to 100,000\)\? /g)).toHaveLength(5);
    expect(seen.text.match(/Unoccupied squares: \d+/g)).toHaveLength(1);
    expect(Math.floor(seen.draws / 900)).toBe(2);
    expect(seen.text).toMatch(/Thank You for Playing\n$/);
  });
});
