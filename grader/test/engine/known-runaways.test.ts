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
        async ({ player }) => {
          const text = player({ text: program.prompt, events: [], typed: 0 });
          if (text !== "loop")
            return { events: [], ending: { kind: text ? "finished" : "waiting" } };
          program.waitedFor += 1;
          const events = [{ kind: "input", text }, ...(draws ? [{ kind: "draws" }] : [])];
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
  ["it drew dice", { draws: true }, {}, "?"],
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
