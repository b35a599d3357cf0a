import { type Balloon, grid, label, rows, type Style, symbol } from "./puppet";

const marks =
  (money: string, peruna: string, frog: string) =>
  (balloon: Balloon): string =>
    balloon.open ? { $: money, P: peruna, F: frog }[symbol(balloon)] : `${balloon.number}`;
const amounts = (write: (amount: number) => string) => (balloon: Balloon) =>
  balloon.open && typeof balloon.prize === "number" ? write(balloon.prize) : label(balloon);
const cover = (whole: string) => (balloon: Balloon) => (balloon.open ? symbol(balloon) : whole);
const overSymbols = (whole: string) =>
  rows(10, (row) =>
    [({ number }: Balloon) => `${number}`, cover(whole)]
      .map((cell) => row.map((balloon) => cell(balloon).padStart(4)).join(""))
      .join("\n"),
  );
const numbersOf = (all: Balloon[], open: boolean) =>
  all.flatMap((it) => (it.open === open ? [it.number] : [])).join(" ");

const LEGEND = `Pop 1 of the 20 balloons: 10 hide $100 and 10 hide a P.
$ = money, P = Peruna, F = frog
4 Perunas end the game. Prizes go from $50 to $1,000.
Key: $ / P`;

/** Correct games, each unlike the reference in board, totals and prompts at once. */
export const STYLES: Record<string, Style> = {
  "bars, leading zeros and a legend": {
    intro: LEGEND,
    board: rows(
      4,
      (row) =>
        `|${row.map((it) => (it.open ? ` ${symbol(it)}` : label(it).padStart(2, "0"))).join("|")}|`,
    ),
    totals: (money, perunas) =>
      `($ = money, P = Peruna)\nMony: $${money}.00\nPerrunas: ${perunas}/4`,
    prompt: "Wich baloon do you whant (1 - 20, 0 to quit)? ",
    quit: 0,
  },
  "one line, with the totals first": {
    board: grid((it) => `(${marks("$", "P", "HF")(it)})`, 20, ""),
    totalsFirst: true,
    totals: (money, perunas, turn) =>
      `Turn ${turn}: you have ${money.toLocaleString("en")} dollars and ${perunas} of 4 Peruna${perunas === 1 ? "" : "s"}`,
    prompt: "> ",
    refusal: "No.\n> ",
    again: "Play again? (y/n) ",
  },
  "a number beside each symbol, and lives": {
    board: grid((it) => `${it.number}:${cover("?")(it)}`),
    totals: (money, perunas) => `Bank ${money} | Lives left ${4 - perunas}`,
    opening: [["Press Enter to start popping balloons...", /^/]],
    between: ["Press Enter to continue", /^/],
  },
  "one balloon a line": {
    board: grid((it) => `Balloon ${it.number}) ${cover("")(it)}`, 1),
    totals: (money, perunas) => `$: ${money}\nP: ${perunas}`,
    opening: [
      ["What is your name? ", /./],
      ["Ready? (yes/no) ", /^yes$/],
    ],
    between: ["Pop another balloon? (y/n) ", /^y$/],
  },
  "numbers above symbols, behind a menu": {
    board: overSymbols("O"),
    opening: [["1. Instructions\n2. Play\n3. Quit\nYour choice: ", /^2$/]],
    prompt: "Which balloon?\nYour choice: ",
    totals: (money, perunas) => `MONEY   PERUNAS\n${money}       ${perunas}`,
  },
  "numbers above blanks, and a menu every turn": {
    board: overSymbols(" "),
    between: ["1) Keep popping\n2) Quit\nChoice: ", /^1$/],
    prompt: "Balloon number\nChoice: ",
    message: () => "Pop!",
  },
  "amounts on the board, shown twice": {
    board: grid((it) => `[${amounts((amount) => `$${`${amount}`.padStart(4)}`)(it).padStart(5)}]`),
    boardTwice: true,
    message: ({ prize, number }, money) =>
      prize === "P"
        ? `Balloon ${number}: Peruna`
        : `Balloon ${number}: ${prize}. You have $${money}`,
    totals: (money, perunas) => `You have $${money}\nYou have ${perunas} Perunas`,
  },
  "boxes, colours and emoji": {
    board: (all) =>
      `┌────┬────┐\n${rows(5, (row) => `│ ${row.map((it) => `\u001b[3${it.number % 7}m${it.open ? marks("💰", "🐴", "🐸")(it) : `🎈${it.number}`}\u001b[0m`).join(" │ ")} │\n├────┼────┤`)(all)}`,
    totals: (money, perunas) => `💰 ${money}   🐴 ${perunas} \r`,
  },
  "drawn balloons, stars for the frog and a tally": {
    board: rows(5, (row) =>
      [
        " .--. ".repeat(5),
        row.map((it) => `( ${marks("$", "P", "**")(it).padStart(2)} )`).join(""),
        " '--' ".repeat(5),
        "  |   ".repeat(5),
      ].join("\n"),
    ),
    totals: (money, perunas) => `Winnings: $ ${money}   Strikes: ${"X ".repeat(perunas)}`,
    ending: (money) => `You leave with ${money} bucks.`,
    again: "Another go? ",
  },
  "row captions, a side panel and no prompt": {
    board: rows(
      5,
      (row, at) =>
        `Row ${at + 1}: ${row.map(marks("$", "P", "-1")).join("\t")}${at === 0 ? "   Key: $ is money" : ""}`,
    ),
    prompt: "",
    refusal: "",
  },
  "numbered down the columns, with other counts": {
    board: (all) =>
      grid(
        (it) => `${it.number}${cover("")(it)}`,
        4,
      )(all.map((_, at) => all[(at % 4) * 5 + Math.floor(at / 4)])),
    totals: (money, perunas, turn) =>
      `Popped: ${turn - 1} (${5 * (turn - 1)}%)  Safe pops: ${turn - 1 - perunas}  Left: ${21 - turn}\nCash=${money} Horses=${perunas}`,
  },
  "ragged rows, and words for nothing": {
    board: (all) =>
      all.map((it, at) => `${marks("$", "P", ":(")(it)}${at % 5 === 0 ? "\n" : ", "}`).join(""),
    totals: (money, perunas) =>
      `${money ? `You've won $${money} so far` : "Nothing won yet"}. ${perunas ? `Perunas found: ${perunas}` : "No Perunas yet"}.`,
    message: ({ prize }, money) =>
      typeof prize === "number" ? `From $${money - prize} to $${money}!` : "Oh no!",
    refusal: "Invalid, try again: ",
  },
  "a list right under the totals": {
    board: grid((it) => `No. ${it.number} is ${it.open ? symbol(it) : "whole"}`, 1),
    totalsFirst: true,
    totals: (money, perunas) => `$: ${money}\nP: ${perunas}`,
    refusal: "Pick another balloon and press Enter: ",
  },
  "a list of words right above the totals": {
    board: grid(
      (it) => `${it.number}. ${it.open ? marks("Money", "Peruna", "Frog")(it) : "Whole"}`,
      1,
    ),
  },
  "stars round each symbol, and a list of the choices": {
    board: (all) =>
      `${grid((it) => (it.open ? `*${symbol(it)}*` : label(it)))(all)}\nStill up: ${numbersOf(all, false)}`,
  },
  "a burst before each symbol": {
    board: grid((it) => (it.open ? `💥${symbol(it)}` : `🎈${it.number}`)),
  },
  "one line, above a list of the pops": {
    board: (all) => `[${all.map(label).join(", ")}]\nPopped so far: ${numbersOf(all, true)}`,
  },
  "one line, above a list of the choices": {
    board: (all) => `${all.map(label).join(" ")}\nChoose from ${numbersOf(all, false)}`,
  },
  "words on the board": {
    board: grid((it) => `* ${marks("MONEY", "PERUNA", "Horned Frog")(it)} *`, 2),
    totals: (money, perunas) => `${money}$ won, ${perunas} Perunas, ${4 - perunas} to go`,
    opening: [["Type 'go' to begin: ", /^go$/]],
  },
};

/** Only a see-through board can do without spaces and numbers. */
export const UNSPACED: Style = { intro: LEGEND, board: grid(symbol, 10, "") };
