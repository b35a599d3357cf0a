// The computer guesses; you give hints
import { createInterface } from "node:readline";
const MAX = 100;
let low, high, guess;

// Explains the rules
function explain() {
  console.log(`Think of a number between 1 and ${MAX}. Then answer h, l or correct.`);
}

// Makes a guess
function say() {
  guess = Math.floor((low + high) / 2);
  console.log(`My guess: ${guess}`);
}

// Starts a game
function startGame() {
  low = 1;
  high = MAX;
  say();
}

explain();
startGame();
let over = false;
for await (const line of createInterface({ input: process.stdin })) {
  if (over) {
    if (!line.toUpperCase().startsWith("Y")) break;
    over = false;
    startGame();
  } else if (line === "correct") {
    over = true;
    console.log("Play again?");
  } else {
    if (line === "h") low = guess + 1;
    else high = guess - 1;
    say();
  }
}
process.exit();
