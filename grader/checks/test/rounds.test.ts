import { describe, expect, test } from "vitest";
import {
  conversation,
  decimals,
  integers,
  oneOf,
  playsAgain,
  refusesInvalid,
  shows,
  startsAfresh,
} from "../src";
import { askNumber, askWithin, troubleWith } from "./pretend";

describe("the largest of three", () => {
  const game = conversation({ a: integers(1, 99), b: integers(1, 99), c: integers(1, 99) });
  const checks = [shows(game, { name: "largest", value: ({ a, b, c }) => Math.max(a, b, c) })];
  const largest = (show, pauseAfter) =>
    function* ({ print }) {
      const numbers = [];
      for (const which of ["first", "second", "third"]) {
        numbers.push(yield* askNumber(print, `The ${which} number? `));
        if (which === pauseAfter) {
          print("Noted. Go on");
          yield;
        }
      }
      print(show(...numbers));
    };
  const echoing = (answer) => (a, b, c) => `Of ${a}, ${b} and ${c} it is ${answer(a, b, c)}.`;

  test("passes beside echoes, and with a pause between the questions", async () => {
    expect(await troubleWith(checks, largest(echoing(Math.max), "first"))).toBe("");
  });

  test("passes with other wording and further numbers in each branch", async () => {
    const show = (a, b, c) =>
      a >= b && a >= c ? `Winner: ${a}, which was number 1` : `Not number 1 but ${Math.max(b, c)}`;
    expect(await troubleWith(checks, largest(show))).toBe("");
  });

  test("an echo does not stand for the answer", async () => {
    const wrong = echoing((a, b) => Math.max(a, b));
    expect(await troubleWith(checks, largest(wrong))).toBe("largest:fail");
  });
});

describe("a price, round after round", () => {
  const game = conversation({ price: decimals(1, 2000), member: oneOf(["y", "n"]) });
  const cost = { name: "cost", value: ({ price, member }) => price * (member === "y" ? 0.9 : 1) };
  const checks = [
    shows(game, cost),
    playsAgain(game, { yes: ["y", "Yes"] }),
    startsAfresh(game, cost),
  ];
  const till = ({ again = /^y/i, keeps = 0, locale = "en-US", digits = 2 }) =>
    function* ({ print }) {
      let [due, takings] = [0, 0];
      do {
        const price = yield* askNumber(print, "Price: ");
        print("Member? (y/n) ");
        due = keeps * due + price * ((yield) === "y" ? 0.9 : 1);
        takings += due;
        const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
        print(`Pay €${due.toLocaleString(locale, options)}\nSales: ${Math.round(takings)}\nMore? `);
      } while (again.test(yield));
    };

  test.each([
    ["", {}],
    ["", { locale: "de-DE" }],
    ["", { locale: "fr-FR", digits: 1 }],
    ["cost:fail", { digits: 0 }],
    ["play-again:fail", { again: /^y$/ }],
    ["play-again:fail", { again: /./ }],
    ["play-again:fail fresh-round:skip", { again: /^$/ }],
    ["fresh-round:fail", { keeps: 1 }],
  ])("has the trouble %j with %o", async (trouble, ways) => {
    expect(await troubleWith(checks, till(ways))).toBe(trouble);
  });
});

test("a refused value that still counts is a failure", async () => {
  const game = conversation({ mark: integers(1, 10) });
  const marks = (counts) =>
    function* ({ print }) {
      let [total, mark] = [0, 0];
      while (!(mark >= 1 && mark <= 10)) {
        mark = yield* askWithin(print, "Mark? ", 0, 9999);
        if (counts || mark <= 10) total += mark;
      }
      print(`Total ${total}`);
    };
  expect(await troubleWith([refusesInvalid(game)], marks(false))).toBe("");
  expect(await troubleWith([refusesInvalid(game)], marks(true))).toBe("asks-again:fail");
});

test("a question that a program leaves out does not put the answers out of step", async () => {
  const game = conversation({
    kind: oneOf(["box", "bar"]),
    width: integers(2, 9),
    length: integers(11, 99),
  });
  const size = ({ kind, width, length }) => (kind === "box" ? width : 1) * length;
  function* shapes({ print }) {
    print("Kind? ");
    const width = (yield) === "box" ? yield* askNumber(print, "Width? ") : 1;
    print(`Size ${width * (yield* askNumber(print, "Length? "))}`);
  }
  expect(await troubleWith([shows(game, { name: "size", value: size })], shapes)).toBe("");
});
