// The computer guesses the number that the user is thinking of.
const readline = require("readline");

const MAX = 100;
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

// Asks a question, and gives the answer in lower case.
function ask(question) {
  return new Promise((resolve) => {
    rl.question(question, (answer) => resolve(answer.trim().toLowerCase()));
  });
}

// Explains the rules.
function intro() {
  console.log(`Think of a number from 1 to ${MAX}. Answer h (higher), l (lower) or correct.`);
}

// Plays one game.
async function playGame() {
  let low = 1;
  let high = MAX;
  while (low <= high) {
    const guess = Math.floor((low + high) / 2);
    const answer = await ask(`My guess: ${guess}\n`);
    if (answer === "correct") return;
    if (answer === "h") low = guess + 1;
    if (answer === "l") high = guess - 1;
  }
}

(async () => {
  intro();
  let again;
  do {
    await playGame();
    again = await ask("Do you want to play again? ");
  } while (again.startsWith("y"));
  rl.close();
})();
