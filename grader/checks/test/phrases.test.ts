import { describe, expect, test } from "vitest";
import { range } from "../src";
import { judgeBy, reading } from "./declared";

const int = (low, high) => ({ int: [low, high] });
const isLeap = (year) => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
const kind = (n) => (n < 10 ? "underweight" : n < 20 ? "normal" : "overweight");
const grade = (n) => (n >= 90 ? "A" : n >= 80 ? "B" : n >= 70 ? "C" : "F");
const divisors = (n) => range(2, n - 1).filter((each) => n % each === 0);
const fizz = (n) => (n % 3 ? "" : "Fizz") + (n % 5 ? "" : "Buzz") || n;
const parity = (n) => (n % 2 ? "odd" : "even");

/** Each task has its lines, its phrases, its reference, and programs by the status that they get. */
const TASKS = {
  "leap years": {
    type: [int(1890, 1920)],
    phrases: ["leap year", "not a leap year"],
    reference: (y) => `${y} is ${isLeap(y) ? "a" : "not a"} leap year`,
    pass: {
      "isn't": (y) => `${y} ${isLeap(y) ? "is" : "isn't"} a leap year`,
      "no article": (y) => (isLeap(y) ? "Leap year" : "NOT leap-year"),
      "in quotes": (y) => `${y} is ${isLeap(y) ? "a" : "not a"} 'leap year'`,
      "the next one": (y) =>
        isLeap(y) ? "A leap year" : `Not a leap year. The next leap year is ${y + 4 - (y % 4)}.`,
      "a heading and thanks": (y) => [
        "Leap year result",
        isLeap(y) ? "leap year" : "not a leap year",
        "Thanks for using the leap year checker",
      ],
      "a reason for centuries": (y) => [
        isLeap(y) ? "leap year" : "not a leap year",
        y % 100 ? "" : "A century is a leap year only if 400 divides it",
      ],
    },
    fail: {
      "no rule for centuries": (y) =>
        `${y % 4 ? "Not a" : "A"} leap year. Every leap year has 366 days.`,
      "both verdicts": (y) => [
        y % 4 ? "" : `The year ${y} is a leap year`,
        isLeap(y) ? "" : `The year ${y} is not a leap year`,
      ],
      "turned round": (y) => `${y} ${isLeap(y) ? "isn't" : "is"} a leap year`,
      "a question alone": (y) => `Is ${y} a leap year or not a leap year?`,
    },
  },
  "a denial that the reference words otherwise": {
    type: [int(1, 30)],
    phrases: ["square", "not square"],
    reference: (n) => `${n} is ${n ** 0.5 % 1 ? "not a" : "a"} square`,
    pass: { "as the author did": (n) => (n ** 0.5 % 1 ? "Not square" : "Square") },
    fail: { "nothing for the others": (n) => (n ** 0.5 % 1 ? "Done" : "Square") },
  },
  "a phrase whose denial is not named": {
    type: [int(1890, 1920)],
    phrases: ["leap year"],
    reference: (y) => `${y} is ${isLeap(y) ? "a" : "not a"} leap year`,
    pass: { "other words": (y) => (isLeap(y) ? "A leap year" : "A common year") },
    fail: { "no rule for centuries": (y) => `${y % 4 ? "Not a" : "A"} leap year` },
  },
  categories: {
    type: [int(1, 30)],
    phrases: ["underweight", "normal", "overweight"],
    reference: kind,
    pass: {
      advice: (n) =>
        `You are ${kind(n)}${kind(n) === "normal" ? "" : ", so aim for a normal weight"}`,
      "a short hint": (n) => [kind(n), kind(n) === "normal" ? "" : "Normal: 10 to 19"],
      "a warning": (n) => [
        `You are ${kind(n)}`,
        n === 19 ? "Careful, you are close to overweight" : "",
      ],
      "a question": (n) => `Underweight, normal or overweight: ${kind(n)}`,
    },
    fail: {
      "a boundary, with advice": (n) => `You are ${kind(n - 1)}. A normal index is 10 to 19.`,
      "ranges that overlap": (n) => [
        `Your weight class is ${kind(n)}`,
        n === 20 ? "Your weight class is normal" : "",
      ],
      "a gap, with a legend": (n) => [n === 20 ? "" : kind(n), "underweight < normal < overweight"],
    },
  },
  grades: {
    type: [int(60, 100)],
    phrases: ["A", "B", "C", "F"],
    reference: (n) => `Grade: ${grade(n)}`,
    pass: {
      "the word a": (n) =>
        `A score of ${n} earns ${n >= 90 ? "an" : "a"} ${grade(n)}. Have a nice day!`,
    },
    fail: { "a boundary": (n) => `A score of ${n} earns a ${grade(n === 90 ? 89 : n)}.` },
  },
  "a check of refusals alone": {
    type: [int(101, 130)],
    phrases: ["invalid", "A", "B"],
    reference: () => "Invalid",
    pass: {
      "the word a": () => "Invalid: a mark is at most 100",
      "said twice": () => "Invalid mark. All above 100 are invalid.",
    },
    fail: {
      "a grade too": () => "Invalid\nYour grade is A",
      "a grade in a sentence": () => "Invalid\nYou got an A today",
    },
  },
  primes: {
    type: [int(2, 40)],
    phrases: ["prime", "not prime"],
    reference: (n) => (divisors(n).length ? "not prime" : "prime"),
    pass: {
      factors: (n) =>
        divisors(n).length
          ? `${n} is not a prime number. Smallest prime factor: ${divisors(n)[0]}`
          : `${n} is a prime number`,
    },
    fail: {
      "no break": (n) =>
        divisors(n).length ? divisors(n).map((it) => `not prime: ${it} divides it`) : "prime",
    },
  },
  fizzbuzz: {
    type: [int(1, 35)],
    phrases: ["Fizz", "Buzz", "FizzBuzz"],
    reference: (n) => range(1, n).map(fizz),
    pass: {
      "a heading and a summary": (n) => [
        `FizzBuzz up to ${n}:`,
        range(1, n).map(fizz).join(", "),
        `Fizz count: ${Math.floor(n / 3)}`,
      ],
    },
    fail: {
      "from 0": (n) => `Result: ${range(0, n).map(fizz).join(" ")}`,
      "from 0, in lines": (n) => range(0, n).map(fizz),
      "one too few": (n) => ["FizzBuzz!", ...range(1, n - 1).map(fizz)],
      "Fizz as well": (n) =>
        range(1, n).flatMap((it) => (it % 15 ? fizz(it) : ["FizzBuzz", "Fizz"])),
    },
  },
};

describe.each(Object.entries(TASKS))("%s", (_, { type, phrases, reference, ...programs }) => {
  const judging = judgeBy({ type, same: [{ phrases }] }, reading(1, reference));
  const rows = Object.entries(programs).flatMap(([status, named]) =>
    Object.entries(named).map(([name, show]) => [name, status, show]),
  );
  test.each(rows)("%s: %s", async (_, status, show) => {
    const verdict = await (await judging)(reading(1, show));
    expect(verdict.status, verdict.message).toBe(status);
  });
});

/** A program that replies to each number until 0. */
const looping = (prompt, reply, farewell = "") =>
  function* ({ print }) {
    for (;;) {
      print(prompt);
      const number = Number(yield);
      if (number === 0) return print(farewell);
      print(`${reply(number)}\n`);
    }
  };
const UNTIL_ZERO = [{ repeat: [0, 4], of: [int(1, 9)] }, 0];

test("a phrase in a prompt that comes again and again is no answer, on either side", async () => {
  const check = { type: UNTIL_ZERO, same: [{ phrases: ["even", "odd"] }] };
  const judge = await judgeBy(check, looping("Odd or even? ", parity));
  expect((await judge(looping("Number: ", parity))).status).toBe("pass");
  expect((await judge(looping("Even or odd test\n> ", parity, "Even: 1, odd: 2"))).status).toBe(
    "pass",
  );
  expect((await judge(looping("Even or odd? ", (n) => parity(n % 7)))).status).toBe("fail");
});

test("a phrase that was typed may be echoed, and the reference's heading is not required", async () => {
  const warmer = (show) =>
    function* ({ print }) {
      const [word, change] = [yield, Number(yield)];
      print(show(word, change > 5 ? "hot" : change < -5 ? "cold" : word));
    };
  const type = [{ "one-of": ["cold", "mild", "hot"] }, int(-9, 9)];
  const reference = warmer((_, now) => `How hot is it?\nIt is ${now}`);
  const judge = await judgeBy({ type, same: [{ phrases: ["cold", "mild", "hot"] }] }, reference);
  expect((await judge(warmer((was, now) => `Before: ${was}\nNow: ${now}`))).status).toBe("pass");
  expect((await judge(warmer((was) => `Before: ${was}\nNow: ${was}`))).status).toBe("fail");
});

test("with free prompts, the replies of a loop are compared", async () => {
  const check = { type: UNTIL_ZERO, same: ["exact"], prompts: "free" };
  const stars = (n) => "*".repeat(n);
  const judge = await judgeBy(check, looping("Size: ", stars, "Bye"));
  expect((await judge(looping("How many?\n", stars, "Bye"))).status).toBe("pass");
  expect((await judge(looping("Size: ", (n) => stars(n + 1), "Bye"))).status).toBe("fail");
});

test("with free prompts, a closing pause is not part of the text", async () => {
  const stars = (more, pause) =>
    function* ({ print }) {
      print(`${"*".repeat(Number(yield) + more)}\n${pause}`);
      if (pause) yield;
    };
  const judge = await judgeBy(
    { type: [int(1, 9)], same: ["exact"], prompts: "free" },
    stars(0, ""),
  );
  expect((await judge(stars(0, "Press Enter to exit"))).status).toBe("pass");
  expect((await judge(stars(1, "Press Enter to exit"))).status).toBe("fail");
});
