import { Judge } from "@funfair/engine/judge";
import { Meter } from "@funfair/engine/metered-program";
import { describe, expect, test } from "vitest";
import { askingMethod, promptsAgain, randomMethod, returnsFirstValid } from "../src";
import { pretend } from "./pretend";

/** The checks that a pretended method does not pass, each with its message. */
async function complaints(checks, method) {
  async function run({ calls: [{ times = 1 }], ...options }) {
    const returns = [];
    const transcript = await pretend(function* (tools) {
      while (returns.length < times) returns.push({ kind: "return", value: yield* method(tools) });
    }).run(options);
    return { ...transcript, events: [...transcript.events, ...returns] };
  }
  const given = { source: { files: [] }, language: "pretend", options: {} };
  const judge = new Judge(given, { run }, new Meter(), 7);
  const found = [];
  for (const check of checks) {
    const { status, message } = await judge.judge(check);
    if (status !== "pass") found.push(`${check.id} ${status}: ${message}`);
  }
  return found;
}

describe("a method that asks, with a prompt of its own", () => {
  const good = [0, 7].map((value) => ({ line: `${value}`, value }));
  const bad = [{ line: "-1", why: "is negative" }];
  const ages = askingMethod("ages", [{ method: "readAge", args: [], good, bad, spare: "9" }]);
  const checks = [returnsFirstValid(ages), promptsAgain([ages], "ages")];
  const readAge = ({ least = 0, prompt = "Hello.\nAge? ", refusal = "Too low. Age? " }) =>
    function* ({ print }) {
      for (print(prompt); ; print(refusal)) {
        const age = Number(yield);
        if (age >= least) return age;
      }
    };

  test.each([
    [{}, []],
    [{ least: -1 }, ['ages fail: readAge() should refuse "-1", which is negative, and ask again.']],
    [{ least: 1 }, ['ages fail: For "0", readAge() should return 0, but it went on reading.']],
    [{ prompt: "" }, ["reprompt fail: readAge() should print a prompt before it reads."]],
    [{ refusal: "Age? " }, [expect.stringMatching(/^reprompt fail: .* say what was wrong/)]],
    [{ refusal: "Too low." }, [expect.stringMatching(/^reprompt fail: .* the prompt again/)]],
  ])("with %o", async (ways, expected) => {
    expect(await complaints(checks, readAge(ways))).toEqual(expected);
  });
});

describe("a method that rolls a die", () => {
  const checks = randomMethod({ calls: [{ method: "roll", args: [], min: 1, max: 6 }] });

  test.each([
    ["is right", (roll) => roll(6), []],
    ["misses an end", (roll) => roll(5), [/^random-range fail: .* roll\(\) never returned 6/]],
    ["overshoots", (roll) => roll(7), [/^random-range fail: roll\(\) returned 7/]],
    ["adds two draws", (roll) => roll(3) + roll(4) - 1, [/^random-uniform fail/]],
  ])("%s", async (_, result, expected) => {
    function* method({ roll }) {
      yield* [];
      return result(roll);
    }
    expect(await complaints(checks, method)).toEqual(
      expected.map((it) => expect.stringMatching(it)),
    );
  });
});
