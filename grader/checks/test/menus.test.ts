import { describe, expect, test } from "vitest";
import { answersTo, canQuit, Menu, offersToQuit, showsDate, showsToday, takesRange } from "../src";
import { askNumber, askWithin, troubleWith } from "./pretend";

const menu = new Menu({ noun: "rolls", charges: "range", fewDraws: 1 });
const checks = [takesRange(menu, { most: 50 }), canQuit(menu, { farewell: "Good bye" })];

const rolling = ({ ask, farewell = "GOOD BYE!", heading = () => {} }) =>
  function* ({ print, roll }) {
    print("Press Enter to begin");
    yield;
    for (let round = 0; ; round++) {
      heading(print, round);
      print("r) Roll\nx) Leave\nChoice: ");
      const choice = yield;
      if (choice === "x") return print(farewell);
      if (choice !== "r") continue;
      const rolls = yield* ask(print);
      for (let each = 0; each < 2 * rolls; each++) roll(6);
      print("Rolled.\n");
    }
  };
const upTo = (most) => (print) => askWithin(print, "Wie oft? ", 1, most);
const alwaysFive = function* () {
  yield* [];
  return 5;
};

describe("a menu of rounds", () => {
  test("passes behind a pause, with letters for options and a question in other words", async () => {
    expect(await troubleWith(checks, rolling({ ask: upTo(50) }))).toBe("");
  });

  test.each([
    ["refuses its limit", { ask: upTo(49) }, "range:fail"],
    ["crashes on a word", { ask: (print) => askNumber(print, "How many? ") }, "range:fail"],
    ["never asks for the number", { ask: alwaysFive }, "range:fail"],
    ["ends in other words", { ask: upTo(50), farewell: "Bye" }, "exit:fail"],
  ])("costs one check where it %s", async (_, settings, trouble) => {
    expect(await troubleWith(checks, rolling(settings))).toBe(trouble);
  });

  test("fails a date that is written out, and so ignores the clock", async () => {
    const heading = (print) => print("14 March 2031\n");
    const program = rolling({ ask: upTo(50), heading });
    expect(await troubleWith([showsToday(menu)], program)).toBe("heading:fail");
  });
});

describe("which prompt is the menu", () => {
  /** Opens with a choice, of which 2 may quit, and after a round only asks about another. */
  const opening = ({ choice, quits, headingAt }) =>
    function* ({ print, roll, today }) {
      if (headingAt === "start") print(`${today}\n`);
      if ((yield* askWithin(print, choice, 1, 2)) === 2 && quits) return;
      do {
        if (headingAt === "question") print(`${today}\n`);
        const rolls = yield* askWithin(print, "How many rolls? ", 1, 50);
        for (let each = 0; each < 2 * rolls; each++) roll(6);
        print("Another round? (y/n) ");
      } while ((yield) === "y");
    };

  test.each([
    ["1. Roll\n2. Go home\n", true, "start", ""],
    ["1. Red dice\n2. Blue dice\n", false, "start", "heading:fail"],
    ["1. Sound\n2. No sound\n", false, "question", ""],
    ["1. Roll\n2. Quit\n", true, "question", "heading:fail"],
  ])("goes by what the options of %j do", async (choice, quits, headingAt, trouble) => {
    const program = opening({ choice, quits, headingAt });
    expect(await troubleWith([showsToday(menu)], program)).toBe(trouble);
  });
});

describe("dates", () => {
  const today = new Date(Date.UTC(2031, 2, 14, 11, 47));
  test.each([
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

  test.each([
    "2/14/2031",
    "47/14/2031",
    "March 14, 2019",
    "3/14/131",
    "March 2031",
    "14 April 2031",
  ])("refuses %j", (text) => expect(showsDate(text, today)).toBe(false));
});

describe("prompts", () => {
  test.each([
    ["1. Play\n2. Exit\nChoice: ", "1", "2"],
    ["(Q)uit or (P)lay? ", "P", "Q"],
    ["Press 5 to start or 9 to stop", "5", "9"],
    ["A - quit\nB - play\n> ", "B", "A"],
    ["Another round? (yes/no) ", "yes", "no"],
  ])("try the right answer to %j first", (text, play, quit) => {
    expect([answersTo(text, "play")[0], answersTo(text, "quit")[0]]).toEqual([play, quit]);
  });

  test("excuse only the quit value that is offered", () => {
    const prompt = "Rings, 1 to 100,000 (-1 to quit): ";
    expect(["-1", "0", "100001", "abc"].filter((line) => offersToQuit(prompt, line))).toEqual([
      "-1",
    ]);
  });
});
