/** Tasks with several lists, or tables whose shape changes, in the form of `list-tasks.ts`. */
import { range, sum } from "../src";

const int = (low, high) => ({ int: [low, high] });
const counted = { type: [{ repeat: [1, 7], of: [int(1, 60)], count: true }], count: "counted" };
const having = (all, rest) => all.filter((n) => n % 2 === rest).join(" ");
const square = (n) => range(1, n).map((r) => range(1, n).map((c) => r * c));
const hail = (n) => (n === 1 ? [1] : [n, ...hail(n % 2 ? 3 * n + 1 : n / 2)]);
const grade = (score) => (score > 40 ? "A" : score > 20 ? "B" : "C");
const miles = (km) => km * 0.621371;
const stepped = (from, step) => range(0, 3 + (from % 3)).map((row) => from + row * step);
const bothWays = (n) =>
  range(1, n).map(
    (km) => `${km} ${miles(km).toFixed(2)} ${5 * km + 5} ${((5 * km + 5) / miles(1)).toFixed(2)}`,
  );

export const TABLE_TASKS = {
  "two conversions": {
    type: [int(1, 9)],
    reference: (n) => ["Km Miles | Miles Km", ...bothWays(n)],
    right: { "no break after the heading": (n) => `Km Miles Miles Km${bothWays(n).join("\n")}` },
    wrong: { "and a row too many": (n) => `Km Miles Miles Km${bothWays(n + 1).join("\n")}` },
  },
  "a function's values": {
    type: [int(1, 9), int(2, 6)],
    reference: (from, step) => [
      "Km  Miles",
      ...stepped(from, step).map((km) => `${km}  ${miles(km)}`),
    ],
    right: {
      "on its side": (from, step) => [
        `Km: ${stepped(from, step).join(" ")}`,
        `Miles: ${stepped(from, step).map(miles).join(" ")}`,
      ],
    },
    wrong: {
      "on its side, with swapped labels": (from, step) => [
        `Miles: ${stepped(from, step).join(" ")}`,
        `Km: ${stepped(from, step).map(miles).join(" ")}`,
      ],
    },
  },
  "two lists": {
    ...counted,
    reference: (all) => `Even: ${having(all, 0)}\nOdd: ${having(all, 1)}`,
    right: {
      "headings, odd first": (all) => [
        "Odd numbers",
        having(all, 1),
        "Even numbers",
        having(all, 0),
      ],
      "only those that have items": (all) => [
        having(all, 0) && `Evens [${having(all, 0)}]`,
        having(all, 1) ? `Odds [${having(all, 1)}]` : "No odds",
      ],
    },
    wrong: { swapped: (all) => `Even: ${having(all, 1)}\nOdd: ${having(all, 0)}` },
  },
  "a square of any size": {
    type: [int(1, 9)],
    reference: (n) => square(n).map((row) => row.join(" ")),
    right: {
      "with headings": (n) => [
        `* | ${range(1, n).join(" ")}`,
        ...square(n).map((row) => `${row[0]} | ${row.join(" ")}`),
      ],
      "as sums": (n) =>
        square(n).map((row) => row.map((it, at) => `${row[0]}x${at + 1}=${it}`).join(" ")),
      "named rows": (n) => square(n).map((row) => `Row ${row[0]}: ${row.join(", ")}`),
    },
    wrong: { "one too large": (n) => square(n + 1).map((row) => row.join(" ")) },
  },
  "a sequence and its length": {
    type: [int(2, 26)],
    reference: (n) => `${hail(n).join(" -> ")}\nSteps: ${hail(n).length - 1}`,
    right: {
      "one line": (n) => `${hail(n).join(", ")} (${hail(n).length - 1} steps)`,
      "wording by row": (n) => [
        `Start at ${n}`,
        ...hail(n)
          .slice(1)
          .map((it) => `${it % 2 ? "Odd" : "Even"}: ${it}`),
        `Took ${hail(n).length - 1}`,
      ],
    },
    wrong: { "the start counted": (n) => `${hail(n).join(" ")}\nSteps: ${hail(n).length}` },
  },
  "rows with a grade, and an average": {
    ...counted,
    reference: (all) => [
      ...all.map((n, at) => `Student ${at + 1} scored ${n} and gets grade ${grade(n)}`),
      `Average ${sum(all) / all.length}`,
    ],
    right: { "the average alone": (all) => `Mean: ${(sum(all) / all.length).toFixed(2)}` },
    wrong: { "whole division": (all) => `Average ${Math.floor(sum(all) / all.length)}` },
  },
  "a conversion for each value": {
    ...counted,
    reference: (all) => all.map((km) => `${km} km is ${miles(km)} miles`),
    right: {
      "results alone": (all) => all.map((km) => miles(km).toFixed(2)).join(" "),
      "in pairs on one line": (all) => all.map((km) => `${km}: ${miles(km)}`).join(", "),
      "with a total": (all) => [
        ...all.map((km) => `Miles ${miles(km)}`),
        `Total miles ${miles(sum(all))}`,
      ],
    },
    wrong: { "the last left out": (all) => all.slice(0, -1).map(miles) },
  },
  "a countdown": {
    type: [int(1, 20)],
    reference: (n) => [...range(1, n).reverse(), "Lift off"],
    right: {
      dots: (n) => `From ${n}\n${range(1, n).reverse().join("... ")}...`,
      "dots alone": (n) => range(1, n).reverse().join("..."),
    },
    wrong: {
      "to 0": (n) => range(0, n).reverse(),
      "to 0, with a word": (n) => `${range(0, n).reverse().join(", ")} go`,
    },
  },
  "two values swapped": {
    type: [int(1, 99), int(1, 99)],
    reference: (a, b) => `Before: x = ${a}, y = ${b}\nAfter: x = ${b}, y = ${a}`,
    right: { "after alone": (a, b) => `Now x is ${b} and y is ${a}` },
    wrong: { "not swapped": (a, b) => `Before: x = ${a}, y = ${b}\nAfter: x = ${a}, y = ${b}` },
  },
  arithmetic: {
    type: [int(1, 99), int(1, 99)],
    reference: (a, b) => [
      `${a} + ${b} = ${a + b}`,
      `${a} - ${b} = ${a - b}`,
      `${a} * ${b} = ${a * b}`,
      `${a} / ${b} = ${a / b}`,
    ],
    right: {
      "labelled, in another order": (a, b) =>
        `Product ${a * b}\nSum ${a + b}\nQuotient ${(a / b).toFixed(2)}\nDifference ${a - b}`,
    },
    wrong: {
      "turned round": (a, b) =>
        `${a} + ${b} = ${a + b}, ${a} - ${b} = ${b - a}, ${a * b}, ${a / b}`,
      "whole division": (a, b) => [a + b, a - b, a * b, Math.floor(a / b)],
    },
  },
};
