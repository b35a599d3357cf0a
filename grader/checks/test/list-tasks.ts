/** Tasks whose answer is a list or a table, each with a reference and right and wrong ways to show it. */
import { range } from "../src";

const int = (low, high) => ({ int: [low, high] });
const counted = { type: [{ repeat: [1, 8], of: [int(-50, 500)], count: true }], count: "counted" };
const sorted = (all) => all.toSorted((a, b) => a - b);
const odd = (last) => range(1, last).filter((n) => n % 2);
const grid = (rows, columns) => range(1, rows).map((r) => range(1, columns).map((c) => r * c));
const fibonacci = (n) =>
  range(0, n - 1).map((at) => Math.round(((1 + 5 ** 0.5) / 2) ** at / 5 ** 0.5));
const wrapped = (all, width) =>
  range(0, Math.ceil(all.length / width) - 1).map((row) =>
    all.slice(row * width, (row + 1) * width).join(" "),
  );
const primes = (n) =>
  range(2, 300)
    .filter((p) => range(2, p - 1).every((d) => p % d))
    .slice(0, n);
const fizz = (n) => range(1, n).map((i) => (i % 3 ? "" : "Fizz") + (i % 5 ? "" : "Buzz") || i);
const factors = (n, d = 2) =>
  n === 1 ? [] : n % d ? factors(n, d + 1) : [d, ...factors(n / d, d)];
const years = (n, sum) => range(1, n).map((year) => [year, sum * 1.05 ** year]);
const transposed = (all) => range(0, 2).map((c) => range(0, 2).map((r) => all[3 * r + c]));

const tally = (all) => range(1, 4).map((stars) => [stars, all.filter((it) => it === stars).length]);

export const LIST_TASKS = {
  tally: {
    type: [{ repeat: [1, 9], of: [int(1, 4)], count: true }],
    count: "counted",
    reference: (all) => tally(all).map(([stars, votes]) => `${stars} stars: ${votes}`),
    right: {
      "a zero in words": (all) =>
        tally(all).map(([stars, votes]) => `Rating ${stars} was given by ${votes || "no"} guests`),
    },
    wrong: {
      "a one in those words": (all) =>
        tally(all).map(
          ([stars, votes]) => `Rating ${stars} was given by ${votes > 1 ? votes : "no"} guests`,
        ),
    },
  },
  sorted: {
    ...counted,
    reference: (all) => `Sorted: ${sorted(all).join(" ")}`,
    right: {
      "as an array, after the input": (all) => `[${all.join(", ")}]\n[${sorted(all).join(", ")}]`,
      "a count after the bracket": (all) => `[${sorted(all).join(", ")}], ${all.length} in all`,
      "one a line": (all) => sorted(all),
      "one a line, after the input": (all) => [...all, ...sorted(all)],
      numbered: (all) => [
        `Your ${all.length} numbers:`,
        ...sorted(all).map((n, at) => `a[${at}] = ${n}`),
      ],
      "one statement, twice": (all) => [
        "Before",
        ...all.map((n) => `item ${n}`),
        "After",
        ...sorted(all).map((n) => `item ${n}`),
      ],
      "commas alone": (all) => sorted(all).join(","),
      "and before the last": (all) =>
        `${sorted(all)
          .join(", ")
          .replace(/, (?=[^,]*$)/, " and ")}. Smallest: ${Math.min(...all)}`,
      bars: (all) => `| ${sorted(all).join(" | ")} |`,
    },
    wrong: {
      "as text": (all) => all.toSorted().join(" "),
      descending: (all) => `${all.join(" ")}\n${sorted(all).reverse().join(" ")}`,
      "repeats lost": (all) => [...new Set(sorted(all))].join(" "),
      "a 0 in front": (all) => [0, ...sorted(all)].join(" "),
    },
  },
  "ten numbers backwards": {
    type: [{ repeat: [10, 10], of: [int(0, 999)], "one-line": true }],
    count: 10,
    reference: (...all) => all.toReversed().join(" "),
    right: {
      "after the input": (...all) =>
        `You entered: ${all.join(" ")}\nReversed: ${all.toReversed().join(" ")}`,
      "one a line": (...all) => all.toReversed(),
    },
    wrong: {
      "digit by digit": (...all) => [...all.join(" ")].reverse().join(""),
      "not reversed": (...all) => all.join(" "),
      "the first left out": (...all) => all.slice(1).reverse().join(" "),
    },
  },
  "three numbers in order": {
    type: [int(1, 99), int(1, 99), int(1, 99)],
    reference: (...all) => sorted(all).join(" "),
    right: {
      "less than": (...all) => `${sorted(all).join(" <= ")}`,
      labelled: (...all) =>
        ["Low", "Middle", "High"].map((name, at) => `${name}: ${sorted(all)[at]}`),
    },
    wrong: { descending: (...all) => sorted(all).reverse().join(" ") },
  },
  "a table with no input": {
    type: [],
    reference: () => [
      "Table for 1 to 199",
      "Kilograms  Pounds",
      "-----",
      ...odd(199).map((kg) => `${kg}  ${(kg * 2.2).toFixed(1)}`),
    ],
    source: "printf 199",
    right: {
      "tabs and raw fractions": () => odd(199).map((kg) => `${kg}\t${kg * 2.2}`),
      sentences: () => odd(199).map((kg) => `${kg} kg = ${(kg * 2.2).toFixed(2)} lb`),
      "a further column": () => odd(199).map((kg, at) => `${at + 1}. | ${kg} | ${kg * 2.2} |`),
    },
    wrong: {
      "once too often": () => odd(201).map((kg) => `${kg} ${kg * 2.2}`),
      "once too few": () => odd(197).map((kg) => `${kg} ${kg * 2.2}`),
      "every number": () => range(1, 199).map((kg) => `${kg} ${kg * 2.2}`),
      "columns swapped": () => odd(199).map((kg) => `${kg * 2.2} ${kg}`),
    },
  },
  "a grid": {
    type: [],
    reference: () => grid(9, 9).map((row) => row.join("\t")),
    right: {
      "with headings": () => [
        `  ${range(1, 9).join(" ")}`,
        "---",
        ...grid(9, 9).map((row) => `${row[0]} | ${row.join(" ")}`),
      ],
      "with bare headings": () => [
        range(1, 9).join(" "),
        ...grid(9, 9).map((row) => `${row[0]} ${row.join(" ")}`),
      ],
    },
    wrong: {
      "a column too many": () => grid(9, 10).map((row) => row.join(" ")),
      "a row too many": () => grid(10, 9).map((row) => row.join(" ")),
    },
  },
  "a times table": {
    type: [int(2, 30)],
    reference: (n) => range(1, 10).map((i) => `${n} x ${i} = ${n * i}`),
    right: {
      "turned round": (n) => [
        `Table of ${n}`,
        ...range(1, 10).map((i) => `${i} times ${n} is ${n * i}`),
      ],
      "products alone": (n) =>
        range(1, 10)
          .map((i) => n * i)
          .join(", "),
    },
    wrong: {
      "from 0": (n) => range(0, 10).map((i) => `${n} x ${i} = ${n * i}`),
      "to 11": (n) => range(1, 11).map((i) => `${n} x ${i} = ${n * i}`),
    },
  },
  Fibonacci: {
    type: [int(0, 20)],
    reference: (n) => `The first ${n} terms:\n${fibonacci(n).join(" ")}`,
    right: {
      numbered: (n) => fibonacci(n).map((term, at) => `Term ${at + 1}: ${term}`),
      "numbered on one line": (n) =>
        fibonacci(n)
          .map((term, at) => `F(${at}) = ${term}`)
          .join(", "),
      "on the line of the count": (n) => `Series of ${n}: ${fibonacci(n).join(", ")}`,
    },
    wrong: {
      "two terms at least": (n) => fibonacci(Math.max(2, n)).join(" "),
      "one term at least": (n) => fibonacci(Math.max(1, n)).join(" "),
    },
  },
  "primes, ten a line": {
    type: [],
    source: "50",
    reference: () => ["The first 50 primes", ...wrapped(primes(50), 10)],
    right: {
      "eight a line": () => wrapped(primes(50), 8),
      "one line": () => `Primes: ${primes(50).join(", ")}`,
    },
    wrong: { "51": () => wrapped(primes(51), 10), "with 1": () => wrapped([1, ...primes(49)], 10) },
  },
  FizzBuzz: {
    type: [int(1, 40)],
    reference: fizz,
    right: { "one line": (n) => fizz(n).join(" ") },
    wrong: { "once too few": (n) => fizz(n - 1), "every number": (n) => range(1, n) },
  },
  factors: {
    type: [int(2, 500)],
    reference: (n) => `${n} = ${factors(n).join(" x ")}`,
    right: { plain: (n) => `The factors of ${n} are ${factors(n).join(", ")}` },
    wrong: { "each once": (n) => [...new Set(factors(n))].join(" ") },
  },
  "a balance by year, and the interest": {
    type: [int(1, 9), int(100, 900)],
    source: "toFixed",
    reference: (n, sum) => [
      ...years(n, sum).map(([y, b]) => `Year ${y}: $${b.toFixed(2)}`),
      `Interest: ${(sum * 1.05 ** n - sum).toFixed(2)}`,
    ],
    right: {
      "a table": (n, sum) => [
        `Earned ${sum * 1.05 ** n - sum}`,
        "Year Start End",
        ...years(n, sum).map(([y, b]) => `${y} ${b / 1.05} ${b}`),
      ],
      bare: (n, sum) => [...years(n, sum).map(([, b]) => b), sum * 1.05 ** n - sum],
      "a block a year": (n, sum) => [
        ...years(n, sum).map(([y, b]) => `After ${y} year${y > 1 ? "s" : ""}\n  balance ${b}`),
        `Gain ${sum * 1.05 ** n - sum}`,
      ],
    },
    wrong: {
      "a year too many": (n, sum) => [
        ...years(n + 1, sum).map(([y, b]) => `Year ${y}: ${b}`),
        `Interest: ${sum * 1.05 ** n - sum}`,
      ],
    },
  },
  "counting up": {
    type: [int(1, 30)],
    reference: (n) => `Counting to ${n}:\n${range(1, n).join(" ")}`,
    right: { "one a line": (n) => range(1, n) },
    wrong: { "from 0": (n) => range(0, n), "once too few": (n) => range(1, n - 1) },
  },
  "a matrix transposed": {
    type: [{ repeat: [3, 3], of: [[int(0, 99), int(0, 99), int(0, 99)]] }],
    count: 9,
    reference: (...all) => [
      "Original",
      ...wrapped(all, 3),
      "Transposed",
      ...wrapped(transposed(all).flat(), 3),
    ],
    right: { "as arrays": (...all) => transposed(all).map((row) => `[${row.join(", ")}]`) },
    wrong: { unchanged: (...all) => wrapped(all, 3) },
  },
  "the sums of columns": {
    type: [{ repeat: [3, 3], of: [[decimal(), decimal(), decimal()]] }],
    count: 9,
    reference: (...all) =>
      transposed(all).map(([a, b, c], at) => `Sum of column ${at} is ${a + b + c}`),
    right: {
      "from 1": (...all) => [
        ...wrapped(all, 3),
        ...transposed(all).map(([a, b, c], at) => `Column ${at + 1}: ${(a + b + c).toFixed(1)}`),
      ],
      "in words": (...all) =>
        transposed(all).map(([a, b, c], at) => `${["First", "Second", "Third"][at]}: ${a + b + c}`),
    },
    wrong: {
      rows: (...all) => [0, 3, 6].map((at) => `Sum ${all[at] + all[at + 1] + all[at + 2]}`),
    },
  },
};

function decimal() {
  return { decimal: [0, 9], places: 1 };
}
