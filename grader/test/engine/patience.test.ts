import { Meter, meteredProgram } from "@funfair/engine/metered-program";
import { expect, it } from "vitest";

/**
 * A program whose typed lines each describe a loop, as "steps draws-a-step line-of-source". It notes
 * the steps that each try took.
 */
function looper() {
  const tries = [];
  const runner = {
    async run({ lines, limits }, player) {
      const events = [];
      let steps = 0;
      for (let at = 0; ; at++) {
        const text = lines[at] ?? player?.({ text: "", events: [], typed: at });
        if (text === undefined) break;
        const [needed, rate, line] = text.split(" ").map(Number);
        const taken = Math.min(needed, limits.steps);
        steps += taken;
        events.push({ kind: "input", text });
        if (rate > 0) events.push({ kind: "draws", count: taken * rate });
        if (taken === needed) continue;
        tries.push(steps);
        const place = { file: "Main", line };
        return { events, steps, ending: { kind: "limit", detail: "steps", place } };
      }
      tries.push(steps);
      return { events, steps, ending: { kind: "waiting" } };
    },
  };
  const program = meteredProgram(runner, [], new Meter());
  let seed = 0;
  async function play(lines, options = {}) {
    tries.length = 0;
    const unread = [...lines];
    const player = () => unread.shift();
    const { ending, events } = await program.run({ player, dice: { seed: seed++ }, ...options });
    const typed = events.filter(({ kind }) => kind === "input").map(({ text }) => text);
    return { ending: ending.kind, steps: tries.reduce((sum, each) => sum + each), typed };
  }
  return play;
}

const ENDLESS_DRAWS = "Infinity 1 7";

it.each([
  ["counts to 2,000 million", ["2e9 0 1"], {}],
  ["draws 100 million numbers", ["1e8 1 1"], {}],
  ["draws for long, and later counts for longer", ["5e7 1 1", "1e9 0 2"], {}],
  ["draws as many numbers as its check allows", ["5e8 1 1"], { stopAfter: { draws: 1e9 } }],
])("waits for a slow program that %s", async (_, lines, options) => {
  expect(await looper()(lines, options)).toMatchObject({ ending: "waiting", typed: lines });
});

it("waits once for a loop that draws without end, and only briefly under other dice", async () => {
  const play = looper();
  const first = await play([ENDLESS_DRAWS]);
  expect(first.ending).toBe("limit");
  expect(first.steps).toBeLessThan(1.5e8);
  expect(await play([ENDLESS_DRAWS])).toMatchObject({ ending: "limit", steps: 30_000 });
});

it.each([
  ["on another line", ["5 0 1", "1e6 1 8"], {}],
  ["that draws little", ["1e6 0.001 7"], {}],
  ["whose check bounds its draws", ["1e6 1 7"], { stopAfter: { draws: 2e6 } }],
  ["under loaded dice", ["1e6 1 7"], { dice: { seed: 9, load: { draws: 1e6 } } }],
])("still waits after that for a long loop %s", async (_, lines, options) => {
  const play = looper();
  await play([ENDLESS_DRAWS]);
  expect(await play(lines, options)).toMatchObject({ ending: "waiting", typed: lines });
});

it("still waits on that line for as long as the program has needed before", async () => {
  const play = looper();
  await play(["1e5 1 7"]);
  await play([ENDLESS_DRAWS]);
  expect((await play(["1e6 1 7"])).ending).toBe("waiting");
});
