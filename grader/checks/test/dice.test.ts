import { describe, expect, test } from "vitest";
import {
  allOccur,
  conversation,
  falseAlarmOf,
  integers,
  range,
  refusesInvalid,
  shows,
  sum,
} from "../src";
import { askNumber, askWithin, troubleWith, verdictsOf } from "./pretend";

const SIDES = range(1, 6);
const game = conversation({ dice: integers(1, 6) }).withList("faces", {
  length: ({ dice }) => dice,
  values: SIDES,
});
const checks = [
  shows(game, { name: "total", value: ({ faces }) => sum(faces) }),
  allOccur(game, { id: "faces", seen: ({ faces }) => faces, outcomes: SIDES }),
  refusesInvalid(game, { id: "range" }),
];

const plainly = (faces) => `${faces.join(" ")}\nTotal: ${sum(faces)}\n`;

function dice({ before = [], after = [], show = plainly, ask, sides = 6, more = 0 }) {
  return function* ({ print, roll }) {
    for (const step of before) if ((yield* step(print)) === "quit") return;
    const count = yield* (ask ?? askWithin)(print, "How many dice (1-6)? ", 1, 6);
    const faces = range(1, count + more).map(() => roll(sides));
    for (const step of after) yield* step(print);
    print(show(faces));
  };
}

const pause = (prompt) =>
  function* (print) {
    print(prompt);
    yield;
  };

function* name(print) {
  print("Who is playing? ");
  print(`Hello, ${yield}!\n`);
}

function* menu(print) {
  const choice = yield* askWithin(print, "1) Play\n2) Quit\n> ", 1, 2);
  return choice === 2 && "quit";
}

function* ready(print) {
  print("Ready? (y/n) ");
  return (yield) !== "y" && "quit";
}

describe("a correct program passes", () => {
  test.each(
    Object.entries({
      plain: {},
      "in bold": { show: (faces) => `${faces.join(" ")}\nTotal: \x1b[1m${sum(faces)}\x1b[0m` },
      "that begins with Press Enter": { before: [pause("Press Enter to begin")] },
      "that pauses in another language": { before: [pause("Drücke die Eingabetaste")] },
      "that pauses with no prompt": { before: [pause("")] },
      "that pauses before its results": { after: [pause("Weiter mit Eingabe")] },
      "that asks for a name": { before: [name] },
      "that asks for a name and then pauses": { before: [name, pause("[Enter]  go")] },
      "with a menu": { before: [menu] },
      "that asks whether the user is ready": { before: [ready] },
      "that echoes its input": { show: (faces) => `Rolling ${faces.length}\n${plainly(faces)}` },
      "with the total first": { show: (faces) => `Total ${sum(faces)} from ${faces.join(", ")}` },
      "with bare lines": { show: (faces) => [sum(faces), ...faces].join("\n") },
      "with numbered dice and running totals": {
        show: (faces) =>
          faces.map((f, i) => `Die ${i + 1}: ${f} (${sum(faces.slice(0, i + 1))})\n`).join(""),
      },
      "with a remark on some rolls": {
        show: (faces) => plainly(faces) + (faces.includes(6) ? "You got a 6!" : ""),
      },
    }),
  )("%s", async (_, ways) => {
    expect(await troubleWith(checks, dice(ways))).toBe("");
  });
});

function* askTwiceAtMost(print, prompt) {
  print(prompt);
  const first = yield;
  if (/^[1-6]$/.test(first)) return Number(first);
  print(prompt);
  return Math.min(6, Number(yield) || 1);
}

describe("a faulty program fails its own check alone", () => {
  test.each([
    ["total", "adds the last face alone", { show: (f) => `${f.join(" ")}\nTotal: ${f.at(-1)}` }],
    ["total", "shows no total", { show: (faces) => faces.join(" ") }],
    ["total", "rolls one die too many", { more: 1 }],
    ["faces", "never rolls a six", { sides: 5 }],
    ["faces", "can roll a seven", { sides: 7, before: [pause("Press Enter")] }],
    ["range", "takes seven dice", { ask: (print, prompt) => askWithin(print, prompt, 1, 7) }],
    ["range", "asks again only once", { ask: askTwiceAtMost }],
    ["range", "checks nothing", { ask: askNumber, before: [name] }],
  ])("%s: it %s", async (id, _, ways) => {
    expect(await troubleWith(checks, dice(ways))).toBe(`${id}:fail`);
  });
});

test("a wrong total is quoted from the smallest case that shows it", async () => {
  const show = (faces) => `${faces.join(" ")}\nTotal: ${sum(faces) + (faces.length > 4 ? 100 : 0)}`;
  const { total } = await verdictsOf(checks, dice({ show }));
  expect(total.message).toMatch(/^The total should be (\d\d), but the program shows 1\1\.$/);
  expect(total.transcript.events).toContainEqual({ kind: "input", text: "5" });
});

test("the checks say how likely they are to fail a correct program", () => {
  expect(falseAlarmOf(checks)).toBe(1e-10);
});
