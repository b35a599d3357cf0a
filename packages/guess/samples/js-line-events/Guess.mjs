// A guessing game that is driven by the lines that come in.
import readline from "node:readline";

const MAX = 100;
let low, high, guess, playing;

// Explains the rules.
function intro() {
  console.log(`Think of a number from 1 to ${MAX}. Type h, l or correct.`);
}

// Shows the next guess.
function showGuess() {
  guess = Math.floor((low + high) / 2);
  console.log(`My guess: ${guess}`);
}

// Starts a game.
function startGame() {
  low = 1;
  high = MAX;
  playing = true;
  showGuess();
}

const rl = readline.createInterface({ input: process.stdin });
intro();
startGame();
rl.on("line", (line) => {
  if (!playing) {
    if (/^y/i.test(line)) startGame();
    else rl.close();
  } else if (line === "correct") {
    playing = false;
    console.log("Do you want to play again?");
  } else {
    if (line === "h") low = guess + 1;
    if (line === "l") high = guess - 1;
    showGuess();
  }
}).on("close", () => console.log("Goodbye!"));
