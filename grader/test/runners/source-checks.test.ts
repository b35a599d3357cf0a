import { CallGraph, style } from "@funfair/checks";
import { pythonLanguage } from "@funfair/runners/python/language";
import { language } from "@funfair/runners/typescript/language";
import { expect, test } from "vitest";

async function sourceOf(kind, text) {
  const reader = kind === "py" ? pythonLanguage : language;
  const files = await reader.readSource([{ path: `main.${kind}`, name: "main", text }]);
  expect(files[0].problems).toEqual([]);
  return { entry: files[0], files, unused: [] };
}

/** A test for each program, that the check gives it this status. */
function judges(check, cases) {
  test.each(cases)(`${check.id} gives %s to the %s program %j`, async (status, kind, text) => {
    expect(check.read({ source: await sourceOf(kind, text) }).status).toBe(status);
  });
}

const PROMPT = 'const prompt = require("prompt-sync")();';
const READLINE = 'const rl = require("readline").createInterface({ input: process.stdin });';

judges(style.privateFields(), [
  ["fail", "js", "class Tank { constructor() { this.level = 0; } }"],
  ["fail", "js", "function Tank() { this.level = 0; }"],
  ["review", "js", "class Tank { constructor() { this._level = 0; } }"],
  [
    "pass",
    "js",
    "class Tank { static MOST = 9; #n; constructor() { this.n = 0; } set n(n) { this.#n = n; } }",
  ],
  ["pass", "js", 'class Leak extends Error { constructor() { super(); this.name = "Leak"; } }'],
  ["pass", "py", "class Leak(ValueError):\n  def __init__(self, litres): self.litres = litres"],
  ["pass", "py", "@dataclass\nclass Tank:\n  size: InitVar[int]\n  _level: int = 0"],
]);

judges(style.constants(), [
  ["pass", "py", 'RATE = Decimal("0.15")\nprint(RATE)'],
  ["fail", "py", "price = float(input())\nTIP = price * 0.15\nprint(TIP)"],
  ["pass", "js", "function main() { const tipRate = 15 / 100; console.log(tipRate); }"],
  ["pass", "js", "var RATE = 0.15; console.log(RATE);"],
  ["fail", "js", "var RATE = 0.15; RATE += 1; console.log(RATE);"],
  [
    "fail",
    "js",
    "const out = process.stdout, lines = [], money = new Intl.NumberFormat().format; out.write(money(lines));",
  ],
  ["pass", "js", "class Bill { static RATE = 0.15; } console.log(Bill.RATE);"],
  [
    "fail",
    "js",
    `${PROMPT} const price = ask(); const tip = price * 0.15; console.log(tip); function ask() { return prompt(); }`,
  ],
]);

judges(style.arrays({ least: 2, lasting: true }), [
  [
    "fail",
    "py",
    'prizes = [0] * 20\ndef show():\n  row = []\n  row.append("$")\n  print(" ".join(row))',
  ],
  ["fail", "py", "def deal():\n  deck = [0] * 20\n  return deck\nprizes = deal()"],
  ["pass", "py", "def blank(value): return [value] * 20\nprizes = blank(0)\npopped = blank(False)"],
  [
    "pass",
    "py",
    "def main():\n  prizes, popped = [0] * 20, [False] * 20\n  popped[int(input())] = prizes[0]",
  ],
  [
    "fail",
    "js",
    "const prizes = []; function show() { const row = prizes.map(String); console.log(row.join()); }",
  ],
  ["fail", "js", "function deal() { const deck = []; return deck; } const prizes = deal();"],
  ["pass", "js", "function deal() { const prizes = [], popped = []; return { prizes, popped }; }"],
  [
    "pass",
    "js",
    "function blank() { return Array(20); } const prizes = blank(), popped = blank();",
  ],
  [
    "pass",
    "js",
    `function make() { let prizes, popped; function reset() { prizes = []; popped = []; } return { reset, pop: (i) => popped[i] = prizes[i] }; } make();`,
  ],
  [
    "pass",
    "js",
    `function make(prizes = [], popped = []) { return { pop: (i) => popped[i] = prizes[i] }; } make();`,
  ],
  [
    "pass",
    "js",
    `const Game = class { constructor() { [this.prizes, this.popped] = [Array(20).fill(0), Array(20).fill(false)]; } }; new Game();`,
  ],
  [
    "pass",
    "js",
    `function play(prizes, popped) { popped[prompt()] = prizes[0]; } play(Array(20).fill(0), Array(20).fill(false));`,
  ],
  [
    "pass",
    "js",
    `const Game = class { constructor(prizes, popped) { this.prizes = prizes; this.popped = popped; } }; new Game(Array(20).fill(0), Array(20).fill(false));`,
  ],
  [
    "pass",
    "js",
    `async function main() { const prizes = Array(20).fill(0); const popped = Array(20).fill(false); for await (const line of rl) { popped[line] = prizes[line]; } } main();`,
  ],
  [
    "pass",
    "js",
    `function* game() { const prizes = Array(20).fill(0); const popped = Array(20).fill(false); while (true) { const line = yield; popped[line] = prizes[line]; } } game();`,
  ],
  [
    "pass",
    "js",
    `function game(read) { const prizes = Array(20).fill(0); const popped = Array(20).fill(false); while (true) { const line = read(); popped[line] = prizes[line]; } } game(prompt);`,
  ],
  [
    "pass",
    "js",
    `function step(s, i) { return { prizes: [...s.prizes], popped: s.popped.with(i, true) }; }`,
  ],
  [
    "pass",
    "js",
    `function deal() { return [Array(20).fill(0), Array(20).fill(false)]; } const [prizes, popped] = deal();`,
  ],
  [
    "pass",
    "js",
    `const blank = async () => Array(20); const prizes = await blank(), popped = await blank();`,
  ],
  [
    "pass",
    "js",
    `const prizes = Object.seal(Array(20).fill(0)), popped = Object.seal(Array(20).fill(false));`,
  ],
  [
    "fail",
    "js",
    "const prizes = []; async function show() { const row = prizes.map(String); for (const cell of row) await type(cell); }",
  ],
  [
    "fail",
    "js",
    "function shuffle(deck) { return deck; } const prizes = Array(20), popped = new Set(Array(0)); shuffle(prizes);",
  ],
]);

judges(style.comments({ top: true }), [
  ["pass", "js", `${PROMPT}\n// A guessing game.\n\nconst MAX = 100;`],
  ["review", "js", `${PROMPT}\n// The highest number.\nconst MAX = 100;`],
  [
    "pass",
    "js",
    "// A game.\nlet n;\n// Shows.\nfunction show() {\n  let at;\n  const cell = (n) => n;\n}",
  ],
  ["fail", "js", "// A game.\nlet n;\nconst cell = (n) => n;"],
  ["review", "py", "import random\n\n# The highest number.\nMAX = 100"],
  ["pass", "py", "import random\n# A guessing game.\n# By Ann.\nMAX = 100"],
  ["pass", "py", '"""A game."""\n@cache\n# Shows the title.\ndef show(): print(f"{TITLE:=^30}")'],
]);

judges(style.avoids(), [
  [
    "pass",
    "js",
    `${READLINE} function ask(then) { rl.question("", then); } ask((line) => rl.close());`,
  ],
  ["fail", "js", "function twice(act) { act(); act(); } twice(() => console.log());"],
  ["fail", "py", "class Bounds: pass\nprint(Bounds())"],
  ["pass", "js", "class Main { play() {} } new Main().play();"],
  ["fail", "py", 'HINTS = "h", "l"'],
]);

test.each([
  ["py", "import sys\ndef play():\n  for line in sys.stdin: pass"],
  ["py", "from sys import stdin\ndef play():\n  while next(stdin): pass"],
  ["py", "import sys\nread = sys.stdin.readline\ndef play():\n  while read(): pass"],
  ["js", `${READLINE} async function play() { for await (const line of rl); }`],
  ["js", `${READLINE} async function play() { while (await once(rl, "line")); }`],
  [
    "js",
    `${READLINE} function play() { rl.question("", function take() { rl.question("", take); }); }`,
  ],
  [
    "js",
    `${READLINE} let waiting; rl.on("line", (line) => waiting(line)); async function play() { while (await new Promise((done) => { waiting = done; })); }`,
  ],
])("play reads answer after answer in the %s program %j", async (kind, text) => {
  expect(new CallGraph(await sourceOf(kind, text)).readsRepeatedly("play")).toBe(true);
});

test("a function that is put by for a listener is handed lines", async () => {
  const source = await sourceOf(
    "js",
    `${READLINE} function hint(line) {} let take = hint; rl.on("line", (line) => take(line));`,
  );
  expect(new CallGraph(source).isHandedLines(source.entry.methods[0])).toBe(true);
});
