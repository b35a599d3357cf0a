// I guess the number that you think of
import readline from "readline";
const MAX = 100;
const rl = readline.createInterface({ input: process.stdin });

// intro text
function intro() {
  console.info("Think of a whole number up to " + MAX + ". Hints: h higher, l lower, correct.");
}

// next line that the user types
async function readLine() {
  const next = await lines.next();
  return next.value.trim();
}

// plays one game
async function playGame() {
  let low = 1;
  let high = MAX;
  while (low <= high) {
    const guess = Math.trunc((low + high) / 2);
    console.log("My guess:", guess);
    const line = await readLine();
    if (line == "correct") return;
    if (line == "h") low = guess + 1;
    else high = guess - 1;
  }
}

const lines = rl[Symbol.asyncIterator]();
intro();
await playGame();
console.log("Want to play again?");
while ((await readLine()).toLowerCase()[0] == "y") {
  await playGame();
  console.log("Want to play again?");
}
process.exit(0);
