/**
 * Guess: the computer finds your number.
 */
const { createInterface } = require("node:readline");
const rl = createInterface(process.stdin, process.stdout);
const MAX = 100;

/** Asks a question and waits for the line. */
function ask(q) {
  return new Promise((resolve) => rl.question(q, resolve));
}

/** Pauses for effect. */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Introduces the game. */
async function introduce() {
  console.log(`Hi! Choose a number from 1 to ${MAX}; I will guess. Reply h, l or correct.`);
  await sleep(1500);
}

/** Plays one game. */
async function playRound() {
  let low = 1;
  let high = MAX;
  let answer;
  do {
    console.log("Thinking...");
    await sleep(500);
    const guess = Math.round((low + high) / 2);
    answer = await ask(`Is it ${guess}? `);
    if (answer === "h") low = guess + 1;
    if (answer === "l") high = guess - 1;
  } while (answer !== "correct");
}

/** Runs the games. */
async function main() {
  await introduce();
  let more = "y";
  while (more.toLowerCase().startsWith("y")) {
    await playRound();
    more = await ask("Play again? ");
  }
  rl.close();
}

main().catch(console.error);
