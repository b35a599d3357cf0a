import { javaLanguage } from "@funfair/runners/java/language";
import { expect, it, onTestFinished } from "vitest";
import { withJava } from "../support/needs";
import { inMain, play, sourceOf } from "./java/support";
import { sharedHarness } from "./typescript/support";

const COUNTING = Array.from({ length: 900 }, (_, at) => at);
const typescript = sharedHarness({ watchable: true });

function listsIn({ events }) {
  return events
    .flatMap((event) => (event.kind === "memory" ? event.lists : []))
    .map(({ values }) => values);
}

withJava("watching Java", () => {
  it("sees wiped grids, objects that point to each other and copies, only when asked", async () => {
    const program = inMain(
      `int[][] grid = new int[30][30];
       List<Cell> cells = new Cells();
       Cell[] all = new Cell[900];
       for (int i = 0; i < 900; i++) { grid[i / 30][i % 30] = i; all[i] = new Cell(); all[i].mark = -i; all[i].all = all; cells.add(all[i]); }
       int[] copy = Arrays.stream(all).mapToInt(cell -> 2 * -cell.mark).toArray();
       Math.random();
       for (int i = 0; i < 900; i++) all[i].next = all[899 - i];
       for (int[] row : grid) Arrays.fill(row, 0);
       System.out.print("done");`,
      "static class Cell { int mark; Cell next; Cell[] all; } static class Cells extends ArrayList<Cell> {}",
    );
    const options = { confinement: { name: "guard" }, forbiddenImports: [], watchable: true };
    const { runner } = await javaLanguage.build(await sourceOf(program), options);
    onTestFinished(() => runner.close());
    const watched = await play(runner, { watch: true });
    const unwatched = await play(runner);
    for (const times of [1, -1, 2]) {
      expect(listsIn(watched)).toContainEqual(COUNTING.map((at) => times * at || 0));
    }
    expect(listsIn(unwatched)).toEqual([]);
    expect([watched.text, watched.steps]).toEqual(["done", unwatched.steps]);
  });
});

it("sees a TypeScript program's grids and objects as they were when it began to print", async () => {
  const { run } = typescript;
  const program = `
    const grid = Array.from({ length: 30 }, (_, r) => Array.from({ length: 30 }, (_, c) => 30 * r + c));
    const cells = [] as { mark: number; all: unknown }[];
    for (let i = 0; i < 900; i++) cells.push({ mark: 2 * i, all: cells });
    Math.random();
    console.log("done");
    for (const row of grid) row.fill(0);
    process.exit(0);`;
  const lists = listsIn(await run(program, { watch: true }));
  expect(lists).toContainEqual(COUNTING);
  expect(lists).toContainEqual(COUNTING.map((at) => 2 * at));
  expect(listsIn(await run(program))).toEqual([]);
});
