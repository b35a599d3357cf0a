/** Tasks from across a first course whose answers are numbers, worded in ways that once misled. */
import { describe, expect, test } from "vitest";
import { range, sum } from "../src";
import { caseReader } from "../src/declared/given";
import { sampleCases } from "../src/declared/sample";
import { judgeBy, reading } from "./declared";

const int = (low, high) => ({ int: [low, high] });
const clock = (s) => [Math.floor(s / 3600), Math.floor(s / 60) % 60, s % 60];
const padded = (s) =>
  clock(s)
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
const coins = (cents) => [Math.floor(cents / 25), Math.floor((cents % 25) / 10), (cents % 25) % 10];
const COINS = ["quarter", "dime", "cent"];
const namedCoins = (least) => (cents) =>
  coins(cents).flatMap((n, at) => (n >= least ? `${n} ${COINS[at]}${n > 1 ? "s" : ""}` : []));
const gcd = (a, b) => (b ? gcd(b, a % b) : a);
const overtime = (hours) => Math.max(0, hours - 40) * 15;
const growth = (heading) => (years) => [
  heading,
  ...range(1, years).map((year) => `${year} ${year * 7} ${3 ** year}`),
];

const yearly = (years) => range(1, years).map((year) => `Year ${year}: ${year * 7}`);

const TASKS = {
  change: {
    type: [int(0, 99)],
    reference: (cents) => coins(cents).map((n, at) => `${COINS[at]}s: ${n}`),
    pass: {
      "no zeros": namedCoins(1),
      "coins named by their worth": (cents) =>
        coins(cents).map((n, at) => `${[25, 10, 1][at]} cent coins: ${n}`),
    },
    fail: { "no ones either": namedCoins(2) },
  },
  overtime: {
    type: [int(1, 60)],
    reference: (hours) => `Overtime pay: ${overtime(hours)}`,
    pass: {
      "a zero in words": (hours) => (hours > 40 ? `Extra: ${overtime(hours)}` : "No overtime"),
    },
    fail: { "nothing for a zero": (hours) => (hours > 40 ? `Extra: ${overtime(hours)}` : "") },
  },
  clock: {
    type: [int(0, 80000)],
    reference: padded,
    pass: {
      "after an arrow": (s) => `${s} -> ${padded(s)}`,
      "after an echo": (s) => `${s} ${padded(s)}`,
    },
    fail: { "no leading zeros": (s) => clock(s).join(":") },
  },
  abbreviations: {
    type: [int(1, 60)],
    reference: (n) => `GCD: ${gcd(n, 24)}\nLCM: ${(24 * n) / gcd(n, 24)}`,
    pass: {
      "in full": (n) =>
        `Greatest common divisor ${gcd(n, 24)}\nLeast common multiple ${(24 * n) / gcd(n, 24)}`,
    },
    fail: {
      swapped: (n) =>
        `Least common multiple ${gcd(n, 24)}\nGreatest common divisor ${(24 * n) / gcd(n, 24)}`,
    },
  },
  subtotal: {
    type: [int(1, 60)],
    reference: (n) => `Subtotal: ${n * 4}\nTotal: ${n * 5}`,
    pass: { "called a total": (n) => `Total: ${n * 4}\nAmount due: ${n * 5}` },
    fail: { swapped: (n) => `Total: ${n * 4}\nSubtotal: ${n * 5}` },
  },
  "a result after its working": {
    type: [int(2, 12)],
    reference: (n) => `Years: ${n * 2}\nBalance: ${n * 14}`,
    pass: { "the balance in the last row": (n) => [...yearly(n * 2), `It took ${n * 2} years`] },
    fail: { "a year too many at the end": (n) => [...yearly(n * 2), `It took ${n * 2 + 1} years`] },
  },
  "a column and its total": {
    type: [int(1, 8)],
    reference: (n) => [...growth("Year Loss Value")(n), `Total lost: ${n * n + 50}`],
    pass: {
      "one name for both": (n) => [...growth("Year Lost Worth")(n), `You lose ${n * n + 50}`],
    },
  },
  "one row": {
    type: [int(1, 60)],
    reference: (n) => `Fuel: ${n * 2}\nTotal: ${n * 2 + 9}`,
    pass: { "under headings": (n) => `Total\tFuel\n$${n * 2 + 9}\t$${n * 2}` },
    fail: { "under each other's headings": (n) => `Fuel\tTotal\n$${n * 2 + 9}\t$${n * 2}` },
  },
  table: {
    type: [int(1, 8)],
    reference: growth("Year Interest Balance"),
    pass: { "other headings": growth("Yr Earned Savings") },
    fail: { "headings swapped": growth("Year Balance Interest") },
  },
};

describe.each(Object.entries(TASKS))("%s", (_, { type, reference, ...programs }) => {
  const judging = judgeBy({ type }, reading(1, reference));
  const rows = Object.entries(programs).flatMap(([status, named]) =>
    Object.entries(named).map(([name, show]) => [name, status, show]),
  );
  test.each(rows)("%s: %s", async (_, status, show) => {
    const verdict = await (await judging)(reading(1, show));
    expect(verdict.status, verdict.message).toBe(status);
  });
});

test("a menu may show its result again, but must show it, and no other", async () => {
  const bank = (refusal, fee = 0) =>
    function* ({ print }) {
      for (let balance = 100; ; ) {
        print("1) Deposit 2) Withdraw 3) Quit: ");
        const choice = Number(yield);
        if (choice === 3) return;
        print("Amount: ");
        const change = Number(yield) * (choice === 1 ? 1 : -1);
        if (balance + change < 0) print(`Refused\n${refusal(balance, change)}\n`);
        else {
          balance += change - fee;
          print(`Balance: ${balance}\n`);
        }
      }
    };
  const step = { "one-of": [{ lines: [1, int(1, 90)] }, { lines: [2, int(1, 190)] }] };
  const judge = await judgeBy(
    { type: [{ repeat: [1, 5], of: [step] }, 3] },
    bank(() => ""),
  );
  const status = async (...how) => (await judge(bank(...how))).status;
  expect(await status((balance) => `Balance: ${balance}`)).toBe("pass");
  expect(await status((balance, change) => `Balance: ${balance + change}`)).toBe("fail");
  expect(await status(() => "", 1)).toBe("fail");
});

test("a menu with results of two kinds may show either of them again", async () => {
  const shop = (refusal) =>
    function* ({ print }) {
      for (let stock = 30, takings = 0; ; ) {
        print("1) Sell 2) Takings 3) Quit: ");
        const choice = Number(yield);
        if (choice === 3) return;
        if (choice === 2) {
          print(`Takings: ${takings}\n`);
          continue;
        }
        print("How many? ");
        const wanted = Number(yield);
        if (wanted > stock) print(`Refused\n${refusal(stock, wanted)}\n`);
        else {
          [stock, takings] = [stock - wanted, takings + 7 * wanted];
          print(`Left: ${stock}\n`);
        }
      }
    };
  const step = { "one-of": [{ lines: [1, int(1, 35)] }, 2] };
  const judge = await judgeBy(
    { type: [{ repeat: [1, 6], of: [step] }, 3] },
    shop(() => ""),
  );
  expect((await judge(shop((stock) => `Left: ${stock}`))).status).toBe("pass");
  expect((await judge(shop((stock, wanted) => `Left: ${stock - wanted}`))).status).toBe("fail");
});

test("a second result in the same words goes to review, and a loop's working does not", async () => {
  const showing = (lines) =>
    function* ({ print }) {
      print(lines(Number(yield)).join("\n"));
    };
  const cost = (kg) => (kg <= 2 ? 4.05 : 8 + kg);
  const judge = await judgeBy(
    { type: [int(1, 25)] },
    showing((kg) => [`Price: ${cost(kg).toFixed(2)}`]),
  );
  const status = async (lines) => (await judge(showing(lines))).status;
  const twice = (kg) => [kg <= 2 ? "It costs 4.05" : "", `It costs ${8 + kg}`];
  expect(await status(twice)).toBe("review");
  const steps = (kg) => Array.from({ length: kg }, (_, at) => `It costs ${cost(at + 1)}`);
  expect(await status(steps)).toBe("pass");
  const inWords = (kg) => [`${Math.floor(cost(kg))} dollars and ${kg <= 2 ? 5 : 0} cents`];
  expect(await status(inWords)).toBe("pass");
});

test("a right running total does not excuse a wrong result", async () => {
  const adding = (running, result) =>
    function* ({ print }) {
      let total = 0;
      for (let mark = Number(yield); mark !== -1; mark = Number(yield)) {
        total += mark;
        print(running(total));
      }
      print(result(total));
    };
  const type = [{ repeat: [1, 5], of: [int(1, 90)] }, -1];
  const judge = await judgeBy(
    { type },
    adding(
      () => "",
      (total) => `Total: ${total}`,
    ),
  );
  const status = async (result) => (await judge(adding((it) => `So far ${it}\n`, result))).status;
  expect(await status((total) => `Total: ${total}`)).toBe("pass");
  expect(await status((total) => `Total: ${total - 1}`)).toBe("fail");
});

test("the number of a question is no answer, though a refusal holds it back", async () => {
  const adding = (prompt) =>
    function* ({ print }) {
      const marks = [];
      while (marks.length < 3) {
        print(prompt(marks.length + 1));
        const mark = Number(yield);
        if (mark <= 100) marks.push(mark);
      }
      print(`Total: ${sum(marks)}`);
    };
  const refused = { repeat: [0, 2], of: [101] };
  const type = [int(0, 100), refused, int(0, 100), refused, int(0, 100)];
  const judge = await judgeBy(
    { type },
    adding((number) => `Mark ${number}: `),
  );
  expect((await judge(adding(() => "Next: "))).status).toBe("pass");
});

test("a text is not compared on a half, which languages round in different ways", async () => {
  const eighth = (show) => reading(1, (n) => `Average ${show(n / 8)}`);
  const unrounded = eighth((x) => x.toFixed(10));
  const check = { type: [int(1, 400)], same: ["exact"] };
  const judge = await judgeBy(
    check,
    eighth((x) => x.toFixed(1)),
    { unrounded },
  );
  expect((await judge(eighth((x) => (x - 1e-9).toFixed(1)))).status).toBe("pass");
  expect((await judge(eighth((x) => (Math.floor(x * 10) / 10).toFixed(1)))).status).toBe("fail");
});

test("the cases have palindromes, sorted lists, short numbers and the square of a prime", () => {
  const linesOf = (type) => {
    const check = { id: "it", type };
    const { draws } = sampleCases(check, { seed: 1, count: 100, written: [] });
    return draws.map((draw) => caseReader(check)(draw).lines.flat());
  };
  const words = linesOf([{ word: [5, 9] }]).flat();
  expect(words.some((word) => word === [...word].reverse().join(""))).toBe(true);
  const lists = linesOf([{ repeat: [8, 9], of: [int(1, 999)] }]).map((list) => list.map(Number));
  const rising = (list) => sum(list.map((it, at) => Number(it > list[at - 1]))) === list.length - 1;
  expect(lists.some(rising)).toBe(true);
  const records = linesOf([{ repeat: [2, 6], of: [[{ word: [6, 9] }, int(1, 9)]] }]);
  const names = records.map((all) => all.filter((_, at) => at % 2 === 0));
  expect(names.filter((all) => new Set(all).size < all.length)).toEqual([]);
  const numbers = linesOf([int(10, 1e9)]).flat();
  expect(numbers).toContain("25");
  expect(numbers.some(({ length }) => length === 4 || length === 5)).toBe(true);
});
