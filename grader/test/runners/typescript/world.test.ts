import { describe, expect, it } from "vitest";
import { BASICS, sharedHarness } from "./support";

const node = sharedHarness();

describe("dice", () => {
  const ROLLS = `${BASICS} print(JSON.stringify(Array.from({ length: 6000 }, () => new Random().nextInt(6))));`;
  const rolls = async (dice) => JSON.parse((await node.run(ROLLS, { dice })).text);

  it("follow their seed, and are fair", async () => {
    const first = await rolls({ seed: 1 });
    expect(await rolls({ seed: 1 })).toEqual(first);
    expect(await rolls({ seed: 2 })).not.toEqual(first);
    const tally = [0, 1, 2, 3, 4, 5].map((face) => first.filter((it) => it === face).length);
    expect(Math.min(...tally)).toBeGreaterThan(900);
    expect(tally.reduce((a, b) => a + b)).toBe(6000);
  });

  it("are loaded for just the draws asked", async () => {
    const all = await rolls({ seed: 1, load: { toward: 1, strength: 1, after: 50, draws: 50 } });
    const faces = (from) => new Set(all.slice(from, from + 50));
    expect([faces(0).size, [...faces(50)], faces(100).size]).toEqual([6, [5], 6]);
  });

  it.each([
    [0, "1 true"],
    [1, "4 true"],
  ])("loaded toward %i keep a fraction within its bounds", async (toward, expected) => {
    const dice = { seed: 1, load: { toward, strength: 1, draws: 9 } };
    const run = await node.run(
      "console.log(Math.floor(Math.random() * 4 + 1), Math.random() > 0)",
      { dice },
    );
    expect(run.text.trim()).toBe(expected);
  });

  it("leave a student's seed alone, and count its draws apart", async () => {
    const run = await node.run(
      `${BASICS} Math.random(); Math.random(); print(new Random(42).nextInt(100));`,
    );
    expect(run.events).toEqual([
      { kind: "draws", count: 3, seeded: 1, bounds: [0, 100] },
      { kind: "output", text: "30" },
    ]);
  });
});

it("sets the clock, in UTC, and moves it on", async () => {
  const { text } = await node.run(`const start = performance.now(); const end = Date.now() + 50;
    while (Date.now() < end);
    console.log(new Date().getHours(), new Date().toLocaleDateString(), new Intl.DateTimeFormat("en-US").format(),
      Date().slice(0, 15), new Date(0).getFullYear(), new Date() instanceof Date, performance.now() - start > 49);`);
  expect(text).toBe("4 2/3/2031 2/3/2031 Mon Feb 03 2031 1970 true true\n");
});

it("formats console output as Node does", async () => {
  const { text } = await node.run(
    'console.log("%d of %s", 1, "two", { a: [1] }); console.log(); console.table([[7]]);',
  );
  expect(text).toMatch(/^1 of two \{ a: \[ 1 \] \}\n\n┌.*│ +0 +│ 7 │/s);
});

describe("an endless animation", () => {
  const ANIMATION = `import { Color, DrawingPanel } from "./DrawingPanel";
    const panel = new DrawingPanel(80, 60); const g = panel.getGraphics(); g.setColor(Color.RED);
    for (;;) { g.fillOval(1, 2, 3, 4); panel.sleep(100); Math.random(); }`;

  it("is recorded until enough has been seen", async () => {
    const { events, ending } = await node.run(ANIMATION, { stopAfter: { sleeps: 2 } });
    expect(events[0].calls.at(-1)).toEqual({
      op: "fillOval",
      args: [1, 2, 3, 4],
      color: "#ff0000",
    });
    expect(events.map(({ kind }) => kind)).toEqual([
      "drawing",
      "sleep",
      "draws",
      "drawing",
      "sleep",
    ]);
    expect(ending).toEqual({ kind: "stopped" });
  });

  it.each([
    [{ draws: 1 }, 3],
    [{ drawCalls: 1 }, 1],
  ])("stops after %o", async (stopAfter, length) => {
    expect(await node.run(ANIMATION, { stopAfter })).toMatchObject({
      events: { length },
      ending: { kind: "stopped" },
    });
  });

  it("otherwise reaches the limit on output", async () => {
    expect((await node.run(ANIMATION)).ending).toMatchObject({ kind: "limit", detail: "output" });
  });
});
