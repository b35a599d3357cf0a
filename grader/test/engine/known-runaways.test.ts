import { KnownRunaways } from "@funfair/engine/known-runaways";
import { expect, it } from "vitest";

/** A program that asks once, and runs away on "loop". It counts the runaways that it really had. */
function looper({ draws = false } = {}) {
  const runaways = new KnownRunaways();
  const program = {
    waitedFor: 0,
    prompt: "?",
    async endingOn(line, options = {}) {
      const { ending } = await runaways.run(
        { ...options, player: () => line },
        100,
        async ({ player }) => {
          const text = player({ text: program.prompt, events: [], typed: 0 });
          if (text !== "loop")
            return { events: [], ending: { kind: text ? "finished" : "waiting" } };
          program.waitedFor += 1;
          const events = [
            { kind: "output", text: program.prompt },
            { kind: "input", text },
            ...(draws ? [{ kind: "draws" }] : []),
          ];
          return { events, ending: { kind: "limit", detail: "steps" } };
        },
      );
      return ending.kind;
    },
  };
  return program;
}

it("waits for a runaway once, and still plays other dialogues", async () => {
  const program = looper();
  const endings = [];
  for (const line of ["loop", "stop", "loop"]) endings.push(await program.endingOn(line));
  expect(endings).toEqual(["limit", "finished", "limit"]);
  expect(program.waitedFor).toBe(1);
});

it.each([
  ["it drew other dice", { draws: true }, { dice: { seed: 2 } }, "?"],
  ["its dice were loaded", {}, { dice: { seed: 1, load: {} } }, "?"],
  ["it had other steps", {}, { steps: 5 }, "?"],
  ["its clock was set to another day", {}, { clock: 0 }, "?"],
  ["the program printed something else", {}, {}, "!"],
])("plays a runaway again when %s", async (_, habits, options, prompt) => {
  const program = looper(habits);
  await program.endingOn("loop", options);
  program.prompt = prompt;
  await program.endingOn("loop");
  expect(program.waitedFor).toBe(2);
});

/** A program that reads every line up to "loop", and then meets a limit. */
function reader(detail, { drew = false, whole = true } = {}) {
  const runaways = new KnownRunaways();
  const program = {
    runs: 0,
    async endingOn(lines, seed = 1, usualSteps = 100) {
      const { ending } = await runaways.run({ lines, dice: { seed } }, usualSteps, async () => {
        program.runs += 1;
        const read = lines.slice(0, lines.indexOf("loop") + 1);
        if (read.length === 0) return { events: [], ending: { kind: "waiting" } };
        const events = [
          ...read.map((text) => ({ kind: "input", text })),
          ...(drew ? [{ kind: "draws" }] : []),
        ];
        return { events: whole ? events : [], ending: { kind: "limit", detail } };
      });
      return ending.kind;
    },
  };
  return program;
}

it("knows a runaway by the lines that it read, whatever lines follow", async () => {
  const program = reader("steps");
  await program.endingOn(["a", "loop", "b"]);
  expect([await program.endingOn(["a", "loop", "c"], 2), program.runs]).toEqual(["limit", 1]);
  expect(await program.endingOn(["a"])).toBe("waiting");
  await program.endingOn(["a", "loop"], 1, 200);
  expect(program.runs).toBe(3);
});

it.each([
  ["drew dice", "steps", { drew: true }],
  ["lost its transcript", "memory", { whole: false }],
])("reuses a runaway that %s only for the same lines and dice", async (_, detail, habits) => {
  const program = reader(detail, habits);
  await program.endingOn(["loop"]);
  expect([await program.endingOn(["loop", "more"]), program.runs]).toEqual(["limit", 1]);
  expect(await program.endingOn(["stop"])).toBe("waiting");
  await program.endingOn(["loop"], 2);
  expect(program.runs).toBe(3);
});
