/** Tasks with single answers, each with a reference and right and wrong ways to show them. */
const int = (low, high) => ({ int: [low, high] });
const decimal = (low, high, places = 1) => ({ decimal: [low, high], places });
const area = (r) => r * r * Number(Math.PI.toFixed(5));
const bmi = (kg, m) => kg / (m * m);
const kind = (index) => (index < 18.5 ? "underweight" : index < 25 ? "normal" : "overweight");
const coins = (cents) => [Math.floor(cents / 25), Math.floor((cents % 25) / 10), (cents % 25) % 10];
const tipped = (digits) => (bill) =>
  `Tip: $${(bill * 0.15).toFixed(digits)}\nTotal: $${(bill * 1.15).toFixed(digits)}`;
const cents = (amount) => Math.round(amount * 100 + 1e-6) / 100;
const named = (names) => (amount) =>
  coins(amount).flatMap((n, at) => (n > 0 ? `${n} ${names[at][n > 1 ? 1 : 0]}` : []));

const split = (minutes) => [
  Math.floor(minutes / 1440),
  Math.floor(minutes / 60) % 24,
  minutes % 60,
];
const fromLargest = ([days, hours, minutes]) =>
  `Up for ${days ? `${days} days ` : ""}${days || hours ? `${hours} hours ` : ""}${minutes} minutes`;

export const NUMBER_TASKS = {
  duration: {
    type: [int(0, 4000)],
    reference: (m) => `Days: ${split(m)[0]}\nHours: ${split(m)[1]}\nMinutes: ${split(m)[2]}`,
    right: { "leading zeros left out": (m) => fromLargest(split(m)) },
    wrong: { "hours not reduced": (m) => fromLargest(split(m).with(1, Math.floor(m / 60))) },
  },
  point: {
    type: [int(-20, 20), int(1, 30)],
    reference: (a, b) => `The lines meet at x = ${a * 3}, y = ${a - b}`,
    right: {
      "no space before a sign": (a, b) => `They cross when x is${a * 3}and y is${a - b}`,
      "one label before both": (a, b) => `The two lines meet at ${a * 3}, ${a - b}`,
    },
    wrong: {
      "a lost sign": (a, b) => `x is${a * 3}and y is${Math.abs(a - b)}`,
      "labels swapped": (a, b) => `y is${a * 3}and x is${a - b}`,
    },
  },
  "top two": {
    type: [int(1, 20), int(1, 30)],
    reference: (a, b) => `Highest score: ${a + 2 * b}\nSecond highest score: ${a + b}`,
    right: {
      respectively: (a, b) =>
        `The highest and second highest scores are ${a + 2 * b} and ${a + b}.`,
      "an ordinal": (a, b) => `The highest is ${a + 2 * b} and the 2nd highest is ${a + b}.`,
    },
    wrong: { swapped: (a, b) => `The highest is ${a + b} and the 2nd highest is ${a + 2 * b}.` },
  },
  season: {
    type: [int(1, 20), int(1, 30)],
    reference: (a, b) => `Wins: ${a + b}\nDraws: ${a * b}\nLosses: ${3 * a}`,
    right: { "other forms": (a, b) => `Won: ${a + b}  Lost: ${3 * a}  Tied: ${a * b}` },
    wrong: { "those swapped": (a, b) => `Won: ${a + b}  Drawn: ${3 * a}  Lost: ${a * b}` },
  },
  cylinder: {
    type: [decimal(1, 20), decimal(1, 30)],
    reference: (r, l) => `The area is ${area(r)}\nThe volume is ${area(r) * l}`,
    right: {
      "Math.PI, rounded": (r, l) =>
        `area=${(r * r * Math.PI).toFixed(2)}, vol=${(r * r * Math.PI * l).toFixed(1)}`,
      floats: (r, l) => `Area : ${Math.fround(area(r))}\nVolume : ${Math.fround(area(r) * l)}`,
      "echoes, in another order": (r, l) =>
        `The volume of a cylinder of radius ${r} and length ${l} is ${area(r) * l} cm^3, and its base has area ${area(r)} cm^2`,
      "a title above bare lines": (r, l) => `Area of a cylinder\n${area(r)}\n${area(r) * l}`,
      "only the first labelled": (r, l) => `Area: ${area(r)}\n${area(r) * l}`,
      "no labels": (r, l) => `${area(r)} ${area(r) * l}`,
      "units after": (r, l) => `${area(r)} area ${area(r) * l} volume`,
      "a table": (r, l) => `Radius\tLength\tArea\tVolume\n${r}\t${l}\t${area(r)}\t${area(r) * l}`,
      "labels above": (r, l) => `Volume:\n${area(r) * l}\nArea:\n${area(r)}`,
      "colour and separators": (r, l) =>
        `Aera \x1b[1m${area(r).toLocaleString("en")}\x1b[0m Volumn ${(area(r) * l).toLocaleString("en")}`,
      "decimal commas": (r, l) =>
        `Fläche ${area(r).toLocaleString("de")}\nVolumen ${(area(r) * l).toLocaleString("de")}`,
      "digits cut off": (r, l) =>
        `Area ${Math.floor(area(r) * 100) / 100}\nVolume ${Math.floor(area(r) * l * 100) / 100}`,
    },
    wrong: {
      "labels swapped": (r, l) => `The volume is ${area(r)}\nThe area is ${area(r) * l}`,
      "labels swapped on one line": (r, l) =>
        `Cylinder volume: ${area(r)}, base area: ${area(r) * l}`,
      "one label for both": (r, l) => `Area: ${area(r)}\nArea: ${area(r) * l}`,
      "two digits swapped": (r, l) => `Area ${r * r * 3.14519}\nVolume ${r * r * 3.14519 * l}`,
      "the second formula": (r, l) => `Area ${area(r)}\nVolume ${area(r) + l}`,
      "whole numbers": (r, l) => `Area ${Math.round(area(r))}\nVolume ${Math.round(area(r) * l)}`,
      "the handout's example": () => "The area is 95.0331\nThe volume is 1140.4",
    },
  },
  tip: {
    type: [decimal(1, 200, 2)],
    source: "toFixed(2)",
    reference: tipped(2),
    unrounded: tipped(10),
    right: {
      "halves up": (bill) => `Gratuity ${cents(bill * 0.15)} and amount due ${cents(bill * 1.15)}`,
      "halves down": (bill) =>
        `Tip ${cents(bill * 0.15 - 1e-7)}\nTotal with tip ${cents(bill * 1.15 - 1e-7)}`,
      unrounded: (bill) => `Total bill ${bill}\n15% tip ${bill * 0.15}\nGrand total ${bill * 1.15}`,
    },
    wrong: {
      "cents cut off": (bill) =>
        `Tip ${Math.floor(bill * 15) / 100}\nTotal ${Math.floor(bill * 115) / 100}`,
      "one decimal": tipped(1),
      "a cent over": (bill) => `Tip ${cents(bill * 0.15)}\nTotal ${cents(bill * 1.15 + 0.01)}`,
    },
  },
  "an index with a category": {
    type: [int(40, 120), decimal(1.4, 2, 2)],
    reference: (kg, m) =>
      `BMI is ${bmi(kg, m)}\nYou are ${kind(bmi(kg, m))}${bmi(kg, m) >= 25 ? " (25 or more)" : ""}`,
    right: {
      "a wrong label on the only answer": (kg, m) => `Weight: ${bmi(kg, m).toFixed(3)}`,
      "wording that branches": (kg, m) =>
        ({
          underweight: `Below 18.5: ${bmi(kg, m)}`,
          normal: `${bmi(kg, m)} lies between 18.5 and 25`,
          overweight: `Sorry.\nOver 25, at ${bmi(kg, m)}, by ${bmi(kg, m) - 25}`,
        })[kind(bmi(kg, m))],
    },
    wrong: { "not squared": (kg, m) => `BMI is ${kg / m}` },
  },
  "the largest of three": {
    type: [int(-20, 20), int(-20, 20), int(-20, 20)],
    reference: (a, b, c) => `Of ${a}, ${b} and ${c}, the largest is ${Math.max(a, b, c)}`,
    right: {
      bare: (...all) => Math.max(...all),
      "wording that branches": (a, b, c) =>
        a >= b && a >= c
          ? `First wins: ${a}`
          : b >= c
            ? `${b} (the 2nd) wins`
            : `It is the last, ${c}`,
    },
    wrong: {
      "echoes alone": (a, b, c) => `You typed ${a}, ${b} and ${c}`,
      "the smallest, after echoes": (a, b, c) => `Of ${a}, ${b} and ${c}: ${Math.min(a, b, c)}`,
      "a tie": (a, b, c) => `Largest: ${a > b && a > c ? a : b > a && b > c ? b : c}`,
    },
  },
  "the largest, from a reference that branches": {
    type: [int(1, 99), int(1, 99)],
    reference: (a, b) => (a > b ? `The first wins with ${a}` : `${b} is no smaller`),
    right: { plain: (a, b) => `Max ${Math.max(a, b)}` },
    wrong: { "echoes alone": (a, b) => `${a} and ${b}` },
  },
  "a price for each branch": {
    type: [int(0, 100)],
    source: "12 65",
    reference: (age) => (age < 12 ? "Child: $5" : age < 65 ? "Adult: $9" : "Senior: $6"),
    right: { plain: (age) => `At ${age} you pay ${age < 12 ? 5 : age < 65 ? 9 : 6}.00` },
    wrong: { "a boundary": (age) => `You pay ${age < 12 ? 5 : age <= 65 ? 9 : 6}` },
  },
  "a refusal that names its range": {
    type: [int(-3, 15)],
    reference: (n) => (n < 1 || n > 12 ? `${n} is not between 1 and 12` : `That is ${n * 30} days`),
    right: { "another refusal": (n) => (n < 1 || n > 12 ? "Invalid" : `Days: ${n * 30}`) },
    wrong: { "31 days": (n) => `That is ${n * 31} days` },
  },
  "change, without the coins that are not needed": {
    type: [int(1, 99)],
    reference: named([
      ["quarter", "quarters"],
      ["dime", "dimes"],
      ["penny", "pennies"],
    ]),
    right: {
      "every coin": (n) => `Quarters: ${coins(n)[0]} Dimes: ${coins(n)[1]} Pennies: ${coins(n)[2]}`,
    },
    wrong: {
      swapped: named([
        ["dime", "dimes"],
        ["quarter", "quarters"],
        ["penny", "pennies"],
      ]),
    },
  },
  "a time": {
    type: [int(0, 86399)],
    reference: (s) =>
      `${s} seconds is ${Math.floor(s / 3600)} hours, ${Math.floor(s / 60) % 60} minutes and ${s % 60} seconds`,
    right: {
      "as a clock": (s) => new Date(s * 1000).toISOString().slice(11, 19),
      "labels first": (s) =>
        `Hours: ${Math.floor(s / 3600)} Minutes: ${Math.floor(s / 60) % 60} Seconds: ${s % 60}`,
      "without commas": (s) =>
        `${Math.floor(s / 3600)} hours ${Math.floor(s / 60) % 60} minutes ${s % 60} seconds`,
      "labels first, without colons": (s) =>
        `hours ${Math.floor(s / 3600)} minutes ${Math.floor(s / 60) % 60} seconds ${s % 60} in all`,
    },
    wrong: { "all the minutes": (s) => `${Math.floor(s / 3600)}:${Math.floor(s / 60)}:${s % 60}` },
  },
  statistics: {
    type: [{ repeat: [1, 7], of: [int(0, 100)], count: true }],
    count: "counted",
    reference: (all) =>
      `You entered ${all.join(" ")}\nTotal: ${all.reduce((a, b) => a + b)}\nLargest: ${Math.max(...all)}\nSmallest: ${Math.min(...all)}`,
    right: {
      synonyms: (all) =>
        `Total numbers: ${all.length}\nMin ${Math.min(...all)}, max ${Math.max(...all)}, sum ${all.reduce((a, b) => a + b)}`,
    },
    wrong: {
      "synonyms swapped": (all) =>
        `Max ${Math.min(...all)}, min ${Math.max(...all)}, sum ${all.reduce((a, b) => a + b)}`,
      "a minimum from 0": (all) =>
        `Min ${Math.min(0, ...all)}, max ${Math.max(...all)}, sum ${all.reduce((a, b) => a + b)}`,
    },
  },
  "no input": {
    type: [],
    source: "1 100",
    reference: () => "The sum of 1 to 100 is 5050",
    right: { bare: () => "Sum: 5050" },
    wrong: { "once too few": () => "The sum of 1 to 100 is 4950" },
  },
  "two roots, one or none": {
    type: [int(-6, 6), int(-6, 6)],
    reference: (b, c) =>
      b * b < 4 * c
        ? "No real roots"
        : b * b === 4 * c
          ? `One root: ${-b / 2}`
          : `The roots are ${(-b + Math.sqrt(b * b - 4 * c)) / 2} and ${(-b - Math.sqrt(b * b - 4 * c)) / 2}`,
    right: {
      numbered: (b, c) =>
        b * b < 4 * c
          ? "0 roots"
          : `r1 = ${(-b + Math.sqrt(b * b - 4 * c)) / 2}\nr2 = ${(-b - Math.sqrt(b * b - 4 * c)) / 2}`,
    },
    wrong: {
      "a sign": (b, c) =>
        `${(b + Math.sqrt(b * b - 4 * c)) / 2} ${(b - Math.sqrt(b * b - 4 * c)) / 2}`,
    },
  },
};
