import { describe, expect, test } from "vitest";
import { range } from "../src";
import { unroundedCopy } from "../src/declared";
import { caseReader } from "../src/declared/given";
import { sampleCases } from "../src/declared/sample";
import { judgeBy, reading } from "./declared";

const int = (low, high) => ({ int: [low, high] });
const kind = (n) => (n < 10 ? "underweight" : n < 20 ? "normal" : "overweight");
const table = (head, row, opening) => (deposit, years) => [
  head,
  ...(opening ? [opening(deposit)] : []),
  ...range(1, years).map((year) => row(year, 7 * year + deposit, deposit * 3 ** year)),
];
const plainRow = (...all) => all.join(" ");
const swappedRow = (year, interest, balance) => plainRow(year, balance, interest);
const HEAD = "Year Interest Balance";

/** Each task has its check, its reference, and programs by the status that they should get. */
const TASKS = {
  hyphens: {
    check: { type: [int(1, 40)] },
    reference: (n) => `Area: ${n * 3}\nGain: ${n - 20}`,
    pass: {
      "after a colon": (n) => `Area:-${n * 3}\nGain:-${n - 20}`,
      "before a real sign": (n) => `Area -${n * 3}\nGain -${n - 20}`,
    },
    review: { "a hyphen or a sign": (n) => `Area -${n * 3}\nGain ${n - 20}` },
    fail: {
      "a sign after a space": (n) => `Area: ${-n * 3}\nGain: ${n - 20}`,
      "a sign in a sentence": (n) => `Area is ${-n * 3}\nGain is ${n - 20}`,
      "a sign that varies": (n) => `Area:${n * 3}\nGain:${20 - n}`,
      "a lost sign": (n) => `Area:-${n * 3}\nGain:-${Math.abs(n - 20)}`,
    },
  },
  refusals: {
    check: { type: [int(-9, 30)] },
    reference: (n) => (n < 0 ? "Invalid" : `Area: ${n * 3}`),
    pass: {
      "numbers in the refusal": (n) => (n < 0 ? `${n} is ${-n} below 0` : `Area ${n * 3}`),
      "a fixed result": (n) => (n < 0 ? "Invalid\nArea 0" : `Area ${n * 3}`),
    },
    fail: {
      "no refusal": (n) => `Area ${n * 3}`,
      "a result after it": (n) => [n < 0 ? "Invalid" : "", `Area ${n * 3}`],
      "0 / 0": (n) => `Area ${n < 0 ? Number.NaN : n * 3}`,
    },
  },
  categories: {
    check: { type: [int(1, 30)], same: [{ phrases: ["underweight", "normal", "overweight"] }] },
    reference: kind,
    pass: {
      "a legend": (n) => [kind(n), "Underweight: below 10", "Normal: below 20"],
      "said twice": (n) => `${kind(n)}, and being ${kind(n)} matters`,
      "broken words": (n) => kind(n).replace("weight", "-weight"),
    },
    fail: {
      "a legend alone": () => ["underweight", "normal", "overweight"],
      "no last else": (n) => [n < 20 ? kind(n) : "", "overweight"],
      "two categories": (n) => [kind(n), n < 10 ? "normal" : ""],
    },
  },
  tables: {
    check: { type: [int(100, 900), int(1, 6)] },
    reference: table(HEAD, plainRow),
    pass: {
      "columns in another order": table("Year | Closing balance | Interest", swappedRow),
      sentences: table("", (y, i, b) => `After year ${y} you have ${b} (earned ${i})`),
      "an opening row": table(HEAD, plainRow, (deposit) => `0 0 ${deposit}`),
    },
    fail: {
      "columns under the wrong headings": table(HEAD, swappedRow),
      "swapped with no headings": table("", swappedRow),
      "a row 0 that is worked out": table(HEAD, plainRow, (deposit) => `0 ${deposit} 0`),
    },
  },
  "a label that spans a count": {
    check: { type: [int(2, 40)] },
    reference: (n) => `Count: ${n + 1}\nAverage: ${n * 3}`,
    pass: { right: (n) => `The average of the ${n + 1} marks is ${n * 3}` },
    fail: { swapped: (n) => `The average of the ${n * 3} marks is ${n + 1}` },
  },
};

describe.each(Object.entries(TASKS))("%s", (_, { check, reference, ...programs }) => {
  const judging = judgeBy(check, reading(check.type.length, reference));
  const rows = Object.entries(programs).flatMap(([status, named]) =>
    Object.entries(named).map(([name, show]) => [name, status, show]),
  );
  test.each(rows)("%s: %s", async (_, status, show) => {
    const verdict = await (await judging)(reading(check.type.length, show));
    expect(verdict.status, verdict.message).toBe(status);
  });
});

test("a name question is passed where the first line makes no difference", async () => {
  const adding = (asksName) =>
    function* ({ print }) {
      if (asksName) {
        print("Your name: ");
        yield;
      }
      let [total, refused] = [0, 0];
      for (let mark = 0; mark !== -1; mark = Number(yield)) {
        if (mark > 100) refused += 1;
        else total += mark;
        print("Mark: ");
      }
      print(`Total ${total}, refused ${refused}`);
    };
  const judge = await judgeBy({ type: [int(101, 150), int(1, 99), -1] }, adding(false));
  expect((await judge(adding(true))).status).toBe("pass");
});

test.each([
  ["(int) (f(x) * 100 + 0.5) / 100.0", "(f(x) * 100 ) / 100.0"],
  ["math.floor(x*100+.5)/100", "(x*100)/100"],
  ["x.setScale(2, RoundingMode.HALF_UP)", "x.setScale(10, RoundingMode.HALF_UP)"],
  ["x.divide(y, 2, RoundingMode.HALF_EVEN)", "x.divide(y, 10, RoundingMode.HALF_EVEN)"],
  ['x.quantize(Decimal("0.01"), ROUND_HALF_UP)', 'x.quantize(Decimal("1e-10"), ROUND_HALF_UP)'],
  ["NumberFormat.getCurrencyInstance()", 'new java.text.DecimalFormat("0.0000000000")'],
  ["x.setScale(2, RoundingMode.DOWN)", undefined],
  ["(int) (x * 100) + f(y + 0.5)", undefined],
])("the copy of %s that rounds less", async (text, copy) => {
  const edited = async (edits) =>
    edits
      .toSorted((a, b) => b.start - a.start)
      .reduce((all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end), text);
  expect(await unroundedCopy({ edited }, [{ path: "It", text }])).toBe(copy);
});

test("some sequences end with a second instance, which shows a static field", () => {
  const calls = { fill: [int(1, 9)], getLevel: [] };
  const check = { id: "it", object: { class: "Tank", new: [int(1, 9)], calls } };
  const { draws } = sampleCases(check, { seed: 1, count: 10, written: [] });
  const endings = draws.map((draw) =>
    caseReader(check)(draw)
      .calls.slice(-3)
      .map(({ on, keep, method }) => `${on ?? keep}.${method}`),
  );
  expect(endings).toContainEqual(["b.new", "a.getLevel", "b.getLevel"]);
});
