import { Judge } from "@funfair/engine/judge";
import { Meter } from "@funfair/engine/metered-program";

/**
 * A program made of a generator, for tests that need no runner. Its body is given `print`,
 * `roll` and the date as `today`, and `yield` reads a line.
 */
export function pretend(body) {
  async function run({ lines = [], player, dice = { seed: 1 }, clock = 0 } = {}) {
    const events = [];
    let [text, typed, state] = ["", 0, dice.seed];
    const print = (more) => {
      text += more;
      events.push({ kind: "output", text: more });
    };
    const roll = (sides) => {
      state = (state + 0x9e3779b9) | 0;
      const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      events.push({ kind: "draws", count: 1, seeded: 0, bounds: [sides] });
      return 1 + ((Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 8) % sides);
    };
    const ended = (kind, detail) => ({ events, ending: { kind, detail }, steps: 1 });
    const running = body({ print, roll, today: new Date(clock).toISOString().slice(0, 10) });
    try {
      for (let line; !running.next(line).done; typed++) {
        line = lines[typed] ?? player?.({ text, typed, events: [] });
        if (line === undefined) return ended("waiting");
        events.push({ kind: "input", text: line });
        text = "";
      }
    } catch (error) {
      return ended("crashed", error.message);
    }
    return ended("finished");
  }
  return { run, edited: async () => undefined };
}

/** Prints a prompt and reads a number, which crashes on anything else. */
export function* askNumber(print, prompt) {
  print(prompt);
  let line = "";
  while (line === "") line = yield;
  if (Number.isNaN(Number(line))) throw new Error("InputMismatchException");
  return Number(line);
}

/** Prints a prompt until it gets a whole number within the bounds. */
export function* askWithin(print, prompt, min, max) {
  for (;;) {
    print(prompt);
    const line = yield;
    if (/^\d+$/.test(line) && line >= min && line <= max) return Number(line);
  }
}

/** The verdicts of some checks on a pretended program, by id. */
export async function verdictsOf(checks, body) {
  const given = { source: { files: [] }, language: "pretend", options: {} };
  const judge = new Judge(given, pretend(body), new Meter(), 7);
  const verdicts = {};
  for (const check of checks) verdicts[check.id] = await judge.judge(check);
  return verdicts;
}

/** The checks that a pretended program does not pass, each with its status. */
export async function troubleWith(checks, body) {
  return Object.entries(await verdictsOf(checks, body))
    .filter(([, { status }]) => status !== "pass")
    .map(([id, { status }]) => `${id}:${status}`)
    .join(" ");
}
